"""The first screen, from which every part of the game is opened."""

from collections.abc import Callable
from functools import partial

from game import VERSION
from game.base.running_mods import running
from game.desktop.core.app import App
from game.desktop.menus import destinations
from game.desktop.menus.submenu_scene import AloneScene, MoreScene
from game.desktop.menus.title_art import CardsAndDie, Logo, LoneBot, TitleBackdrop, TwoShroomiez
from game.desktop.render.colours import CREAM
from game.desktop.ui.buttons import Button, PlateButton
from game.desktop.ui.containers import Column, Grid, Overlay, Row
from game.desktop.ui.pictures import Art
from game.desktop.ui.spacing import Align, Expand, Margin, Sized, Spacer
from game.desktop.ui.text import Text
from game.desktop.ui.theme import (
    BIG_BUTTON,
    BODY,
    COMPACT_BUTTON,
    SUBHEADING,
    Gap,
    Height,
    PictureSize,
    Width,
)
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene
from resources.words import say

LOOK_AGAIN_SECONDS = 2


class TitleScene(WidgetScene):
    """Lights one first choice: to continue, to learn if nothing was ever played, or a party."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._first_choice = ""
        self._since_looking = 0.0
        self._saves_may_have_changed = True
        self._game_left_open: object = None  # the party that was open when the title was left

    def back(self) -> None:
        """Do nothing, since Escape never quits."""

    def update(self, seconds: float) -> None:
        """A save may arrive meanwhile, from a sync service or dropped on the window."""
        self._since_looking += seconds
        if self._since_looking >= LOOK_AGAIN_SECONDS and self._first_choice != "continue":
            self._since_looking, self._saves_may_have_changed = 0, True

    def leave(self) -> None:
        self._saves_may_have_changed = True

    def refocus(self) -> bool:
        """Fall back on the highlighted button, and not on the first."""
        lost = super().refocus()
        if lost:
            self.focus = self._first_choice
        return lost

    def layout(self) -> Widget:
        self._look_for_saves()
        doors = Grid(
            [
                self._door("alone", LoneBot(), _alone),
                self._door("table", CardsAndDie(), destinations.open_table_games),
                self._door("workshop", TwoShroomiez(), destinations.open_workshop),
                self._door("more", Art("menu/signpost", PictureSize.LARGE), _more),
            ]
        )
        menu = Column(
            Column(
                Logo(), Text(say("title.tagline"), SUBHEADING.in_colour(CREAM), 0.5), gap=Gap.NONE
            ),
            self._main_buttons(),
            Sized(doors, height=Height.BOX),
        )
        return Overlay(
            TitleBackdrop(say("title.version", version=VERSION)),
            Margin(Align(Sized(menu, width=Width.DIALOG), y=0), Gap.MEDIUM),
            Margin(Align(self._corner_buttons(), x=None, y=0), Gap.MEDIUM),
        )

    def _look_for_saves(self) -> None:
        """Ask the disk once on each return to this screen, and not on every frame."""
        if self._first_choice and not (self._saves_may_have_changed and self is self.app.stack.top):
            return
        self._saves_may_have_changed = False
        games = self.app.games
        if self.app.store.games.last_played() or games.under_way():
            self._first_choice = "continue"
        else:
            self._first_choice = "play" if self._has_played() else "lessons"
        # Back from a game that has just begun, one press goes on with it.
        party = games.party_so_far if games.under_way() else None
        if party is not None and party is not self._game_left_open:
            self.focus = "continue"
        self._game_left_open = party

    def _has_played(self) -> bool:
        settings = self.app.settings
        traces = settings.lessons_done or settings.puzzles_done or settings.recent_names
        return bool(traces or self.app.store.replay_files())

    def _main_buttons(self) -> Widget:
        big, first = partial(Button, style=BIG_BUTTON), self._first_choice
        words = say("title.afresh" if first == "continue" else "title.play")
        start = partial(destinations.open_party_start, self.app)
        party = big("play", words, start, "people", lit=first == "play")
        if first == "continue":
            return Grid(
                [big(first, say("title.continue"), self._continue, "play", lit=True), party]
            )
        if first == "lessons":
            learn = partial(destinations.open_lessons, self.app)
            return Grid([big(first, say("title.invitation"), learn, "cap", lit=True), party])
        return party

    def _door(self, name: str, picture: Widget, go: Callable[[App], None]) -> Widget:
        face = Column(Expand(picture), Text(say(f"title.{name}"), BODY, 0.5), gap=Gap.NONE)
        return PlateButton(name, partial(go, self.app), face, padding=Gap.SMALL)

    def _corner_buttons(self) -> Widget:
        """Mods change the game, so they have a button here for as long as any is on."""
        small, app = partial(Button, style=COMPACT_BUTTON), self.app
        mods = say("title.mods_on", count=len(running()))
        left = Column(
            small(
                "settings", say("title.settings"), partial(destinations.open_settings, app), "gear"
            ),
            small("mods", mods, partial(destinations.open_mods, app), "plug")
            if running()
            else None,
        )
        return Row(left, Spacer(), Column(small("quit", say("title.quit"), self._quit, "door")))

    def _continue(self) -> None:
        """Go on with the game that was played last."""
        from game.desktop.menus.saved_games_scene import continue_game  # it imports the rules

        self._saves_may_have_changed = True  # a damaged save is set aside
        games = self.app.games
        if saved := self.app.store.games.last_played():
            continue_game(self.app, saved)
        elif (slot := games.under_way()) and games.resume(slot):
            destinations.open_game_under_way(self.app)

    def _quit(self) -> None:
        self.app.request_quit()


def _alone(app: App) -> None:
    app.stack.push(AloneScene(app))


def _more(app: App) -> None:
    app.stack.push(MoreScene(app))
