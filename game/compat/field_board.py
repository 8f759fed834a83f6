"""The board and its helpers, as they were when each held a scene or the app."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from components.actions import Action
from components.lobby import Person
from components.views import Story, View
from components.world import PUBLIC
from game.compat.drawn_controls import draw
from game.desktop.core.app import App
from game.desktop.core.scene import Scene
from game.desktop.field.board_scene import board_hooks
from game.desktop.field.board_widget import BoardWidget
from game.desktop.field.drawing.field_stage import FieldStage
from game.desktop.field.drawing.ground import draw_coordinates
from game.desktop.field.hint_adviser import HintAdviser
from game.desktop.field.panels.mod_actions import ModActionButtons
from game.desktop.field.tile_menu import TileMenu
from game.desktop.learn import illustration
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.ui.theme import Gap
from game.desktop.ui.widget import Ui, Widget
from game.desktop.ui.widget_scene import ui_for
from game.rounds.history import RoundHistory
from game.rounds.move_picker import MovePicker
from game.rounds.notes import Note
from levels.rulebook import RulebookFigure

Play = Callable[[Action], object]


class Arena(BoardWidget):
    """A board that holds its scene, and draws itself on a canvas."""

    __slots__ = ("_scene",)

    def __init__(
        self,
        scene: Scene,
        box: Box,
        bout: RoundHistory,
        view: View,
        seats: Sequence[Person],
        play: Play = lambda action: None,
        *,
        mute: bool = False,
    ) -> None:
        super().__init__(board_hooks(scene, mute=mute), bout, view, seats, play, box=box)
        self._scene = scene

    def draw(  # type: ignore[override]
        self, canvas: Canvas, stories: Sequence[Story] = (), *, live: bool = True
    ) -> None:
        before = self._stories, self._live, self._coordinates
        self._stories, self._live, self._coordinates = stories, live, live
        try:
            super().draw(ui_for(self._scene, canvas), self.stage.grid.box)
        finally:  # a scene's own board may share this state
            self._stories, self._live, self._coordinates = before


def arena_of(scene: Scene, board: BoardWidget) -> Arena:
    """Make an arena that shares all of a board's state."""
    arena = object.__new__(Arena)
    arena.__dict__ = board.__dict__
    arena._scene = scene
    return arena


class ArenaAsBoard(Widget):
    """Is the `board` of a scene that was given an arena, and passes every call on to that arena."""

    __slots__ = ("_arena", "_shown")
    rigid = True

    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        self._shown: tuple[Sequence[Story], bool] = ((), False)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._arena, name)

    def __setattr__(self, name: str, value: object) -> None:
        if name in self.__slots__:
            super().__setattr__(name, value)
        else:
            setattr(self._arena, name, value)

    def show(
        self,
        view: View,
        actions: Sequence[Action] = (),
        stories: Sequence[Story] = (),
        *,
        live: bool = True,
    ) -> None:
        self._shown = (stories, live)
        self._arena.show(view, actions)

    def width(self, ui: Ui) -> float:
        return self._arena.width(ui)

    def height(self, ui: Ui, width: float) -> float:
        return self._arena.height(ui, width)

    def draw(self, ui: Ui, box: Box) -> None:
        """An arena stays in the box that it was made with."""
        stories, live = self._shown
        self._arena.draw(ui.canvas, stories, live=live)
        if not live:
            draw_coordinates(ui.canvas, self._arena.stage.grid)


class Illustration(illustration.Illustration):
    """A picture of the rulebook that is given its scene and its place."""

    def __init__(self, scene: Scene, box: Box, plate: RulebookFigure) -> None:
        super().__init__(board_hooks(scene, mute=True), plate)
        self.board.stage.move_to(box)
        self.arena = arena_of(scene, self.board)


class Adviser(HintAdviser):
    """An adviser that finds the party through the app, and points at the move itself."""

    def __init__(self, app: App, board: BoardWidget) -> None:
        super().__init__(app.worker, board.history, app.games.party.session.round_name, self._point)
        self._app, self._board = app, board

    def ask(self) -> None:
        self._app.games.party.look(True)
        super().ask()

    def notes(self) -> Iterator[Note]:
        if self._board.picker.actions and self._app.games.party.viewer is not PUBLIC:
            yield from super().notes()

    def _point(self, action: Action) -> None:
        party = self._app.games.party
        self._board.show(self._board.history.view(party.viewer), party.actions())
        self._board.point_out(action)
        self._app.request_redraw()


class Specials(ModActionButtons):
    """Buttons that draw themselves at the top of a column."""

    def __init__(self, scene: Scene, board: BoardWidget, play: Play) -> None:
        super().__init__(play)
        self._scene, self._board = scene, board

    def draw(self, canvas: Canvas, column: Box) -> Box:
        buttons = self.layout(self._board.picker.specials, self._board.stage, self._scene.focus)
        if buttons is None:
            return column
        draw(buttons, self._scene, canvas, column)
        used = buttons.height(ui_for(self._scene, canvas), column.w) + Gap.SMALL
        return column._replace(y=column.y + used, h=column.h - used)


def draw_popover(
    scene: Scene, canvas: Canvas, stage: FieldStage, picker: MovePicker, play: Play
) -> None:
    menu = TileMenu(stage, picker, play, board_hooks(scene).set_focus)
    draw(menu, scene, canvas, stage.grid.box)
