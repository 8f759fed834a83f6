"""Celebrates a Shroom that has just been finished, and offers a game with it."""

from collections.abc import Callable
from functools import partial

from components.table.pieces import Shroom
from game.desktop.core.app import App
from game.desktop.figures.fireworks import Fireworks
from game.desktop.table.setup.setup_scene import TableSetupScene
from game.desktop.ui.backdrop import Backdrop
from game.desktop.ui.buttons import Button
from game.desktop.ui.containers import Column, Grid
from game.desktop.ui.spacing import Align, Expand, Margin, Sized, Widening
from game.desktop.ui.text import Text
from game.desktop.ui.theme import BIG_BUTTON, LEAD, TITLE, Gap, Width
from game.desktop.ui.widget import Widget
from game.desktop.workshop.base_scene import WorkshopBaseScene
from game.desktop.workshop.shroom.shroom_pictures import CheeringShroom
from game.formats.table.games import game_of, games_on_offer
from resources.creature_words import creature_name
from resources.table_art import colour_of
from resources.words import say


class ShroomFinishedScene(WorkshopBaseScene):
    """Shows the Shroom jumping under fireworks. It takes the editor's place over the gallery."""

    def __init__(self, app: App, shroom: Shroom, open_editor: Callable[[], object]) -> None:
        super().__init__(app)
        self._shroom, self._open_editor, self._fireworks = shroom, open_editor, Fireworks()
        self.focus = "play"

    def update(self, seconds: float) -> None:
        if not self.app.settings.reduced_motion:
            self._fireworks.update(seconds, self.age, colour_of(self._shroom))
            self.app.request_redraw()

    def layout(self) -> Widget:
        shroom = self._shroom
        label = say("shroom.finished.play")
        play = Button("play", label, self._play, "play", lit=True, style=BIG_BUTTON)
        others = [
            Button("back", say("shroom.finished.leave"), self.back, "left"),
            Button("export", say("workshop.export"), partial(self.export_card, shroom), "picture"),
            Button("edit", say("shroom.finished.edit"), self._edit, "undo"),
        ]
        content = Column(
            Text(say("shroom.finished.title", name=shroom.name), TITLE, 0.5),
            Text(say("shroom.finished.about", creature=creature_name(shroom.creature)), LEAD, 0.5),
            Expand(CheeringShroom(shroom, self._fireworks, self.age)),
            Align(Sized(play, width=Width.LIST)),
            Grid(others),
        )
        page = Align(Widening(content, Width.WIDE), y=None)
        return Backdrop("scene/table", Margin(page, Gap.LARGE, top=Gap.HUGE))

    def _play(self) -> None:
        games = games_on_offer().items()
        picking = next(name for name, text in games if game_of(text).setup.shroomiez)
        self.app.stack.pop()
        self.app.stack.push(TableSetupScene(self.app, picking, self._shroom))

    def _edit(self) -> None:
        self.app.stack.pop()
        self._open_editor()
