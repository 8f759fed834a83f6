"""Lays out the buttons that answer a question, a page at a time if there are many."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from game.desktop.core.control import Control
from game.desktop.figures.portraits import gang_mark
from game.desktop.render.boxes import Box
from game.desktop.render.colours import CREAM, NIGHT, WHITE, blend, gang_colour
from game.desktop.table.answer_picker import AnswerButton
from game.desktop.ui.buttons import Press, focus_ring
from game.desktop.ui.containers import Grid
from game.desktop.ui.cut_button import CutButton
from game.desktop.ui.spacing import Align, Sized
from game.desktop.ui.theme import BIG_BUTTON, BUTTON_RADIUS, SMALL_BUTTON, Gap
from game.desktop.ui.widget import Ui, Widget
from resources.words import say

MORE = "more"  # the name of the button that turns the page
BUTTON_WIDTH = 216
_WIDEST, _NARROWEST, _NUMBER_WIDTH = 290, 170, 58
_LOWEST = SMALL_BUTTON.height + Gap.SMALL  # a row of buttons, with its gap
_SHARE_BESIDE_HAND = 0.62  # the most of the tray that the buttons may take from a hand


class ButtonGrid(NamedTuple):
    """Says how the buttons are arranged, and how large each one is."""

    columns: int
    rows: int
    width: int  # of one button
    height: int

    @property
    def whole_width(self) -> int:
        return self.columns * (self.width + Gap.SMALL)


def page_of(
    buttons: Mapping[str, AnswerButton], page: int, turn: Press, box: Box, *, beside_hand: bool
) -> dict[str, AnswerButton]:
    """Return all the buttons if they fit, or else a page of them and one that turns the page.

    The last page is filled up from the one before, so that the button to turn it never moves.
    """
    most_rows, most_columns, _ = _limits(buttons, box, beside_hand)
    if len(buttons) <= most_rows * most_columns:
        return dict(buttons)
    each = most_rows * most_columns - 1
    pages = math.ceil(len(buttons) / each)
    first = min(page % pages * each, len(buttons) - each)
    more = AnswerButton(say("felt.ask.more", page=page % pages + 1, pages=pages), turn, "right")
    return dict(list(buttons.items())[first : first + each]) | {MORE: more}


def _limits(
    buttons: Mapping[str, AnswerButton], box: Box, beside_hand: bool
) -> tuple[int, int, int]:
    """Return the most rows and the most columns that fit, and a button's least width."""
    least = _NUMBER_WIDTH if _are_numbers(buttons) else BUTTON_WIDTH if beside_hand else _NARROWEST
    room = (box.w + Gap.SMALL) * (_SHARE_BESIDE_HAND if beside_hand else 1)
    return max(1, int((box.h + Gap.SMALL) // _LOWEST)), int(room // (least + Gap.SMALL)), least


def button_grid(buttons: Mapping[str, AnswerButton], box: Box, *, beside_hand: bool) -> ButtonGrid:
    """Fit a page of buttons in a box, in few columns beside a hand and otherwise in few rows."""
    count, numbers, room = max(1, len(buttons)), _are_numbers(buttons), box.w + Gap.SMALL
    most_rows, most_columns, least = _limits(buttons, box, beside_hand)
    rows = math.ceil(count / (math.ceil(count / most_rows) if beside_hand else most_columns))
    columns = math.ceil(count / rows)
    widest = least if beside_hand else BIG_BUTTON.height * 1.4 if numbers else _WIDEST
    width = math.floor(min(widest, room / columns - Gap.SMALL))
    height = math.floor(min(BIG_BUTTON.height, (box.h + Gap.SMALL) / rows - Gap.SMALL))
    return ButtonGrid(columns, rows, width, height)


def answer_buttons(buttons: Mapping[str, AnswerButton], grid: ButtonGrid, across: float) -> Widget:
    """`across` places them in their box: 0.5 in the middle, or 1 on the right."""
    numbers = _are_numbers(buttons)

    def cell(name: str) -> Widget:
        label, press, icon, lit, colour = buttons[name]
        large = lit or numbers or grid.height == BIG_BUTTON.height
        style = (BIG_BUTTON if large else SMALL_BUTTON._replace(text_size=20))._replace(
            height=grid.height
        )
        words = "" if numbers and icon else label  # among numbers, there is room only for an icon
        button = CutButton(name, words, press, icon, lit=lit, style=style)
        face = button if colour is None else _ColourButton(name, label, press, colour)
        return Sized(face, width=grid.width, height=grid.height)

    return Align(Grid(map(cell, buttons), grid.columns, gap=Gap.SMALL), x=across)


def hand_box_beside(buttons: Mapping[str, AnswerButton], area: Box) -> Box:
    """Return the part of the tray's `area` that the buttons leave for the hand."""
    grid = button_grid(buttons, area, beside_hand=True) if buttons else None
    return area._replace(w=area.w - grid.whole_width) if grid else area


def _are_numbers(buttons: Mapping[str, AnswerButton]) -> bool:
    """Say whether these are numbers to pick from, perhaps with a way to cancel."""
    labels = [button.label for button in buttons.values() if not button.icon]
    return bool(labels) and all(label.isdigit() and len(label) < 3 for label in labels)


class _ColourButton(Widget):
    """Shows a colour to name, with the shape that goes with it."""

    def __init__(self, name: str, label: str, press: Press, colour: int) -> None:
        self._name, self._label, self._press, self._colour = name, label, press, colour

    def draw(self, ui: Ui, box: Box) -> None:
        focused, tint = ui.add(self._name, Control(box, self._press)), gang_colour(self._colour)
        fill = blend(blend(tint, NIGHT, 0.55), WHITE, 0.12 * focused)
        ui.canvas.panel(box, fill, tint, radius=BUTTON_RADIUS, line=4)
        gang_mark(ui.canvas, self._colour, box.x + 36, box.cy, min(44, box.h - 12))
        ui.canvas.text(self._label, box.x + 68, box.cy, 26, box.w - 76, CREAM)
        if focused:
            focus_ring(ui.canvas, box, ui.time)
