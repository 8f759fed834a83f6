"""Lists every unfinished party, solo game and table, to go on with or to delete."""

import math
from functools import partial

from components.lobby import SEATS
from game.desktop.core.app import App
from game.desktop.menus.changed_mods import offer_to_go_on
from game.desktop.menus.saved_game_row import saved_game_row
from game.desktop.solo.continuing import scene_to_continue
from game.desktop.table.table_scene import TableScene
from game.desktop.ui.buttons import Button, PlateButton, back_button
from game.desktop.ui.containers import Column, Row
from game.desktop.ui.panels import MenuPage
from game.desktop.ui.scroll_list import ScrollList, ScrollPosition
from game.desktop.ui.spacing import Align, Expand, Spacer
from game.desktop.ui.theme import Gap, Height
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene
from game.storage.saved_games import BIN, SavedGame, SaveSlot
from resources.grammar import with_commas
from resources.words import say

LOOK_AGAIN_SECONDS = 2
DELETE_GUARD_SECONDS = 1.2


class SavedGamesScene(WidgetScene):
    """Shows the saves with the one last played first. A deleted one can be brought back."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._saves = app.store.games
        self._listed = self._saves.listed()
        self._since_looking = 0.0
        self._deleted_at = -math.inf  # the scene's age at the time
        self._scroll = ScrollPosition()

    def update(self, seconds: float) -> None:
        """Files may come and go meanwhile, as when a sync service brings one."""
        self._since_looking += seconds
        if self._since_looking >= LOOK_AGAIN_SECONDS:
            self._look_again()

    def leave(self) -> None:
        self._since_looking, self._deleted_at = LOOK_AGAIN_SECONDS, -math.inf

    def layout(self) -> Widget:
        rows = ScrollList(self._scroll, len(self._listed), self._row, row_height=Height.CARD)
        undelete = Button("undelete", say("workshop.undelete"), self._undelete, "undo", lit=True)
        footer = Row(
            back_button(self.back), Spacer(), undelete if self._saves.can_undelete else None
        )
        about = say("saves.about" if self._listed else "saves.none")
        return MenuPage(say("saves.title"), about, Column(Expand(rows), footer))

    def _row(self, number: int) -> Widget:
        saved = self._listed[number]
        home_made = tuple(self.app.store.creations.shroomiez.values())
        face, press = saved_game_row(saved, home_made), partial(self._open, saved)
        delete = partial(self._delete, saved)
        return Row(
            Expand(PlateButton(f"save {number}", press, face, padding=Gap.SMALL)),
            Align(Button(f"delete {number}", say("workshop.delete"), delete, "close")),
            gap=Gap.SMALL,
        )

    def _look_again(self) -> None:
        self._listed, self._since_looking = self._saves.listed(), 0

    def _open(self, saved: SavedGame) -> None:
        if continue_game(self.app, saved):
            self.focus, self._scroll = "save 0", ScrollPosition()
        else:
            self._look_again()  # a damaged save has been set aside

    def _delete(self, saved: SavedGame) -> None:
        """The next row slides under the pointer, so a second click must not delete that too."""
        if self.age - self._deleted_at < DELETE_GUARD_SECONDS:
            return
        self._deleted_at = self.age
        players = (
            with_commas(it.name for it in saved.summary.players[:SEATS]) if saved.summary else ""
        )
        folder = self.app.store.folder.path / BIN
        self.app.notices.show(say("saves.deleted", players=players or saved.name, folder=folder))
        self.app.games.delete(saved)
        self._look_again()
        self.focus = "undelete"

    def _undelete(self) -> None:
        self._saves.undelete()
        self._look_again()


def continue_game(app: App, saved: SavedGame, *, asking: bool = True) -> bool:
    """Open a saved game on its own screen. If not, a notice or a question has said why."""
    if not app.games.open(saved):
        if saved.can_open and saved.summary and saved.summary.changed_mods:
            offer_to_go_on(app, saved, partial(continue_game, app), asking=asking)
        return False
    table = app.games.table if saved.slot is SaveSlot.TABLE else None
    app.stack.push(scene_to_continue(app) if table is None else TableScene(app, table))
    app.phones.come_back()
    return True
