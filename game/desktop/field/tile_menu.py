"""The small menu over a tile: which role to deploy, or whether to drop something."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from components.actions import Action
from components.views import View
from game.desktop.core.control import Control
from game.desktop.field.action_controls import option_name
from game.desktop.field.drawing.field_stage import FieldStage
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import CREAM, GOLD
from game.desktop.render.text_fitting import centred, clipped
from game.desktop.ui.buttons import draw_plate
from game.desktop.ui.scroll_list import ScrollList, ScrollPosition
from game.desktop.ui.theme import SMALL_BUTTON, Gap
from game.desktop.ui.widget import Ui, Widget
from game.rounds.field_art import action_picture
from game.rounds.move_picker import MovePicker
from game.rounds.notes import action_about, option_label
from resources.controls import DIRECTIONS, Intent

HEIGHT, GAP = 84, 10  # of a button that says what its action does, and around it
_TALL, _SHORTEST_EXPLAINED = 118, 68  # with a third line of words, and with only one
_WIDTH, _PICTURE, _HEADING = 340, 56, 38
_WORDS_WIDTH = _WIDTH - _PICTURE - 26
_WIDER = 130  # what the largest text adds to a button's width
_SCROLL_BAR = SMALL_BUTTON.height + Gap.MEDIUM
_MOST_IN_ONE_COLUMN, _MOST_AT_ONCE, _SCROLLING_ROWS = 4, 14, 6


class MenuScroll(ScrollPosition):
    """Keeps the focused option of a long menu on screen, however the focus came to it."""

    def __init__(self) -> None:
        super().__init__()
        self.shown, self._followed = _SCROLLING_ROWS, ""

    def follow(self, focus: str, options: Sequence[str], columns: int) -> None:
        """Only a focus that has moved is followed, so that the wheel can scroll away from it."""
        if focus != self._followed and focus in options:
            self.show_row(options.index(focus) // columns)
        self._followed = focus


class TileMenu(Widget):
    """Has a button for each action in the picker's menu. It floats by the cursor, in its box."""

    def __init__(
        self,
        stage: FieldStage,
        picker: MovePicker,
        play: Callable[[Action], object],
        set_focus: Callable[[str], None],
        scroll: MenuScroll | None = None,
    ) -> None:
        self._stage, self._actions, self._cursor = stage, picker.menu, picker.cursor
        self._play, self._set_focus = play, set_focus
        self._scroll = scroll or MenuScroll()

    def draw(self, ui: Ui, box: Box) -> None:
        canvas, view = ui.canvas, self._stage.view
        count = len(self._actions)
        scrolls = count > _MOST_AT_ONCE
        # Beside a scroll bar, two columns have no room for the largest text.
        narrow = count <= _MOST_IN_ONE_COLUMN or (scrolls and canvas.largest_text)
        columns = 1 if narrow else 2
        rows = _SCROLLING_ROWS if scrolls else math.ceil(count / columns)
        extra = _WIDER * canvas.largest_text
        width = min(box.w, columns * (_WIDTH + extra + GAP) + GAP + scrolls * _SCROLL_BAR)
        abouts = (action_about(view, action) for action in self._actions)
        room = _WORDS_WIDTH + extra
        deepest = max((canvas.height(about, room, 16) for about in abouts), default=0) + _HEADING
        pitch = (HEIGHT if deepest <= HEIGHT else max(_TALL, math.ceil(deepest))) + GAP
        menu = self._by_the_cursor(width, min(box.h, rows * pitch + GAP), box)

        canvas.layer()
        canvas.cover(menu)
        canvas.panel(menu, edge=GOLD, radius=20)
        if scrolls:
            self._draw_list(ui, menu.inset(GAP), columns)
            return
        for number, cell in zip(
            range(count), menu.inset(GAP).cells(columns, rows, GAP), strict=False
        ):
            self._option(number).draw(ui, cell)

    def _draw_list(self, ui: Ui, box: Box, columns: int) -> None:
        height = (box.h + GAP) // _SCROLLING_ROWS - GAP
        count = len(self._actions)
        self._scroll.follow(ui.focus, [option_name(number) for number in range(count)], columns)
        rows = ScrollList(
            self._scroll, count, self._option, columns=columns, row_height=height, gap=GAP
        )
        rows.draw(ui, box)

    def _option(self, number: int) -> Widget:
        press, nudge = partial(self._play, self._actions[number]), partial(self._nudge, number)
        return _MenuOption(self._stage, self._actions[number], number, press, nudge)

    def _by_the_cursor(self, width: float, height: float, within: Box) -> Box:
        """Find a place above the cursor's tile, or else below it, or else beside it."""
        square = self._stage.grid.square(self._cursor)
        left, top = square.cx - width / 2, square.y - height - 14
        if top <= within.y:
            top = square.bottom + 10
        if top + height > within.bottom:
            left = square.right + 10 if square.cx <= within.cx else square.x - 10 - width
        return Box(left, top, width, height).kept_in(within)

    def _nudge(self, number: int, direction: Intent) -> bool:
        """The arrows go round the menu, and never leave it."""
        across, down = DIRECTIONS[direction]
        self._set_focus(option_name((number + across + down) % len(self._actions)))
        return True


@dataclass(slots=True)
class _MenuOption(Widget):
    """Is the button for one action."""

    stage: FieldStage
    action: Action
    number: int
    press: Callable[[], object]
    nudge: Callable[[Intent], bool]

    def draw(self, ui: Ui, box: Box) -> None:
        view = self.stage.view
        draw_plate(ui, option_name(self.number), Control(box, self.press, self.nudge, careful=True))
        _draw_face(ui.canvas, box, view, self.action, self.stage.colours[view.to_move or 0])


def _draw_face(canvas: Canvas, cell: Box, view: View, action: Action, colour: int) -> None:
    """Draw an action's picture and name, and say what it does if there is room."""
    size = round(min(_PICTURE, cell.h * 0.7))
    canvas.art(
        action_picture(view, action), cell.x + 8 + size / 2, cell.cy + size / 10, size, colour
    )
    x, width = cell.x + size + 18, cell.w - size - 26
    about = action_about(view, action) if cell.h >= _SHORTEST_EXPLAINED else ""
    label = clipped(option_label(view, action), width, canvas.last_resort)
    canvas.text(label, x, cell.y + 19 if about else cell.cy, 19, width, GOLD)
    if about:
        centred(canvas, about, Box(x, cell.y + 32, width, cell.h - _HEADING), 16, CREAM)
