"""The board and its helpers, as they were when each held a scene or the app."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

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
from game.desktop.field.hint_adviser import HintAdviser
from game.desktop.field.move_picker import MovePicker
from game.desktop.field.panels.mod_actions import ModActionButtons
from game.desktop.field.tile_menu import TileMenu
from game.desktop.learn import illustration
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.ui.theme import Gap
from game.desktop.ui.widget_scene import ui_for
from game.rounds.history import RoundHistory
from game.rounds.notes import Note
from levels.rulebook import RulebookFigure

Board = TypeVar("Board", bound=BoardWidget)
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
        self._stories, self._live, self._coordinates = stories, live, live
        super().draw(ui_for(self._scene, canvas), self.stage.grid.box)


def _same_board(kind: type[Board], board: BoardWidget) -> Board:
    """Make an object of another class that shares all of a board's state."""
    other = object.__new__(kind)
    other.__dict__ = board.__dict__
    return other


def arena_of(scene: Scene, board: BoardWidget) -> Arena:
    arena = _same_board(Arena, board)
    arena._scene = scene
    return arena


def board_of(arena: Arena) -> BoardWidget:
    return _same_board(BoardWidget, arena)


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
