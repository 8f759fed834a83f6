"""The board fills the screen, and its ladders, snakes and stars are placed by pointing."""

from collections.abc import Callable
from functools import partial

from components.table.games import Board
from game.desktop.core.app import App
from game.desktop.core.control import Control
from game.desktop.figures.boards import BoardFigure
from game.desktop.render.boxes import Box
from game.desktop.render.colours import ALARM, BARK, CREAM, GOLD
from game.desktop.ui.backdrop import Backdrop
from game.desktop.ui.buttons import Button, PlateButton, focus_ring
from game.desktop.ui.containers import Column, Row
from game.desktop.ui.panels import Panel
from game.desktop.ui.pictures import Icon
from game.desktop.ui.spacing import Expand, Margin, Sized
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import LEAD, SUBHEADING, Gap, Height, PictureSize, Width
from game.desktop.ui.widget import Ui, Widget
from game.desktop.workshop.base_scene import WorkshopBaseScene
from game.desktop.workshop.game.draft import GameDraft
from game.desktop.workshop.game.piece_pictures import LibraryPicture
from game.desktop.workshop.game.pieces.rule_button import rule_button
from game.workshop import board_edits, piece_rules
from resources.words import say

TOOLS = ("ladder", "snake", "star", "rubber")
_RING_RADIUS, _RING_LINE = 8, 5


class BoardEditorScene(WorkshopBaseScene):
    """A ladder or a snake takes two presses, one for each end, in either order."""

    def __init__(self, app: App, draft: GameDraft) -> None:
        super().__init__(app)
        self._draft, self._opened_on = draft, draft.history.now
        self.tool = TOOLS[0]
        self.first_end: int | None = None
        self.focus = "space 1"

    def layout(self) -> Widget:
        box = self._draft.game.pieces
        step = "second" if self.first_end is not None else "first"
        advice = say(f"pieces.board.tool.{self.tool}.{step}", space=self.first_end)
        undo = self._undo if self._can_undo() else None
        side = Column(
            *(Sized(self._tool(tool), height=Height.TALL_ROW) for tool in TOOLS),
            Expand(Panel(Paragraph(advice, LEAD.in_colour(GOLD), 0.5, middle=True))),
            self._tools_button(),
            Button("undo", say("workshop.undo"), undo, "undo"),
            Button("back", say("workshop.done"), super().back, "check", lit=True),
            gap=Gap.SMALL,
        )
        board = _PressableBoard(box.track, box.board, self.first_end, self._press_space)
        content = Row(Sized(side, width=Width.SIDEBAR), Expand(board), gap=Gap.LARGE)
        return Backdrop("scene/table", Margin(content, Gap.LARGE))

    def back(self) -> None:
        if self.first_end is None:
            super().back()
        self.first_end = None

    def refocus(self) -> bool:
        """When there is nothing left to undo, the focus goes where a press is harmless."""
        lost = self.focus not in self.controls
        if lost:
            self.focus = f"tool {self.tool}"
        return lost

    def _tool(self, tool: str) -> Widget:
        lit = tool == self.tool
        ink = BARK if lit else CREAM
        picture = (
            Icon("backspace", PictureSize.SMALL, ink) if tool == "rubber" else LibraryPicture(tool)
        )
        label = Text(say(f"pieces.board.tool.{tool}.name"), SUBHEADING.in_colour(ink))
        face = Row(Sized(picture, width=PictureSize.BADGE), Expand(label))
        press = partial(self._take_up, tool)
        return PlateButton(f"tool {tool}", press, face, lit=lit, padding=Gap.SMALL)

    def _tools_button(self) -> Widget | None:
        """The star and the rubber each have one more thing to offer."""
        board = self._draft.game.pieces.board
        if self.tool == "star" and board.star_spaces:
            return rule_button(self._draft, self.open_scene, "board", piece_rules.star_opening())
        if self.tool == "rubber" and board_edits.special_spaces(board):
            clear = partial(self._draft.edit, board_edits.with_board_cleared)
            return Button("clear", say("pieces.board.clear"), clear, "close")
        return None

    def _take_up(self, tool: str) -> None:
        self.tool, self.first_end = tool, None

    def _press_space(self, space: int) -> None:
        edit, first = self._draft.edit, self.first_end
        self.first_end = None
        if self.tool == "rubber":
            edit(partial(board_edits.with_space_cleared, space=space))
        elif not space and self.tool != "snake":
            self.app.notices.show(say("pieces.board.not_the_start"))
        elif self.tool == "star":
            edit(partial(board_edits.with_star_toggled, space=space))
        elif first is None:
            self.first_end = space
        elif first != space:
            start, end = sorted((first, space), reverse=self.tool == "snake")
            edit(partial(board_edits.with_jump, start=start, end=end))

    def _can_undo(self) -> bool:
        """Undo stops where this screen opened, since before that there may have been no board."""
        history = self._draft.history
        return history.now != self._opened_on and self._opened_on in history.past

    def _undo(self) -> None:
        self.first_end = None
        if self._can_undo():
            self._draft.history.undo()


class _PressableBoard(Widget):
    """Draws the board, with a control on each space."""

    def __init__(
        self, track: int, board: Board, marked: int | None, press: Callable[[int], object]
    ) -> None:
        self._track, self._board, self._marked, self._press = track, board, marked, press

    def draw(self, ui: Ui, box: Box) -> None:
        figure = BoardFigure(self._track, self._board, box)
        figure.draw(ui.canvas)
        for space in range(self._track + 1):
            place = figure.space_box(space).rounded()
            if space == self._marked:
                ui.canvas.panel(place, ALARM, ALARM, radius=_RING_RADIUS, alpha=0.45)
                ui.canvas.panel(place, None, ALARM, radius=_RING_RADIUS, line=_RING_LINE)
            if ui.add(f"space {space}", Control(place, partial(self._press, space))):
                # The ring alone would be lost on the pale spaces.
                dark = place.inset(-Gap.TINY)
                ui.canvas.panel(dark, None, BARK, radius=2 * _RING_RADIUS, line=2 * _RING_LINE)
                focus_ring(ui.canvas, place.inset(Gap.TINY), ui.time, _RING_RADIUS)
