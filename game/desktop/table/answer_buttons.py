"""Lays out the buttons that answer a question, in the tray."""

import math
from collections.abc import Mapping

from game.desktop.render.boxes import Box
from game.desktop.table.answer_picker import AnswerButton
from game.desktop.tabletop.table_stage import hand_box_leaving
from game.desktop.ui.containers import Grid
from game.desktop.ui.cut_button import CutButton
from game.desktop.ui.spacing import Align, Margin, Sized
from game.desktop.ui.theme import BIG_BUTTON, COMPACT_BUTTON, SMALL_BUTTON, ButtonStyle, Gap
from game.desktop.ui.widget import Widget

BUTTON_WIDTH = 216
_WIDTH_WITH_NO_HAND = 230
_IN_A_LINE = 3  # buttons in a column beside the hand, or in a row across the tray


def answer_buttons(buttons: Mapping[str, AnswerButton], *, beside_hand: bool) -> Widget:
    """The buttons stand beside the hand if one is showing, and otherwise across the tray."""
    count = max(1, len(buttons))
    columns = _columns_beside_hand(count) if beside_hand else min(_IN_A_LINE, count)
    rows = math.ceil(count / columns)
    width = BUTTON_WIDTH if beside_hand else _WIDTH_WITH_NO_HAND

    def cell(name: str) -> Widget:
        label, press, icon, lit = buttons[name]
        button = CutButton(name, label, press, icon, lit=lit, style=_style(rows, lit=lit))
        return Sized(button, width=width)

    grid = Grid(map(cell, buttons), columns, gap=Gap.SMALL)
    return Margin(Align(grid, x=1 if beside_hand else 0.5), top=-2, bottom=2)


def hand_box_beside(buttons: int) -> Box:
    """Return the part of the tray that this many buttons leave for the hand."""
    return hand_box_leaving(_columns_beside_hand(buttons) * (BUTTON_WIDTH + Gap.SMALL))


def _columns_beside_hand(buttons: int) -> int:
    return math.ceil(buttons / _IN_A_LINE)


def _style(rows: int, *, lit: bool) -> ButtonStyle:
    if rows == 1:
        return BIG_BUTTON if lit else COMPACT_BUTTON._replace(height=BIG_BUTTON.height)
    return COMPACT_BUTTON if rows == 2 else SMALL_BUTTON
