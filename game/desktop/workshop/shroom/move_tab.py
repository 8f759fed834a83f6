"""The Move tab of Build-a-Shroom's Picture page moves, sizes, turns and flips the parts."""

import math
from collections.abc import Callable
from functools import partial

from components.table.pieces import Shroom
from components.table.shroom_looks import Placement
from game.desktop.ui.buttons import Button, PlateButton
from game.desktop.ui.containers import Column, Grid, Row
from game.desktop.ui.spacing import Expand, Margin
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import EXPLANATION, NOTE, SMALL_BUTTON, Gap
from game.desktop.ui.widget import Widget
from game.desktop.workshop.shroom.move_area import MoveArea
from game.desktop.workshop.shroom.mover import Mover
from game.desktop.workshop.shroom.shroom_pictures import LonePart
from game.storage.undo_history import UndoHistory
from game.workshop import placing
from game.workshop.placing import TURN_STEP
from resources.words import say

Change = Callable[[Shroom, str], Shroom]  # it is given the chosen part's place

SMALLEST_GRID = 3  # tiles across and down


def move_tab(mode_tabs: Widget, history: UndoHistory[Shroom], mover: Mover) -> Widget:
    if mover.chosen:
        hint = Text(say("shroom.mover.hint"), NOTE)
        tiles = Expand(_part_tiles(history.now, mover))
        tools: Widget = Column(hint, tiles, _buttons(history, mover.chosen), gap=Gap.SMALL)
    else:
        tools = Paragraph(say("shroom.mover.empty"), EXPLANATION, 0.5, middle=True)
    paper = Margin(MoveArea(history.now, mover), across=Gap.MEDIUM)
    return Row(Expand(Column(mode_tabs, Expand(tools))), paper, gap=Gap.LARGE)


def _part_tiles(shroom: Shroom, mover: Mover) -> Widget:
    # By name, so that a tile stays where it is when its part comes to the front.
    names = {it.place: it.name for it in sorted(placing.movable(shroom), key=lambda it: it.name)}
    tiles = []
    for place, name in names.items():
        press, face = partial(mover.choose, place), LonePart(name, shroom)
        lit = place == mover.chosen
        tiles.append(PlateButton(f"choose {place}", press, face, lit=lit, padding=Gap.SMALL))
    columns = max(SMALLEST_GRID, math.ceil(math.sqrt(len(tiles))))
    return Grid(tiles, columns, rows=SMALLEST_GRID, gap=Gap.TINY)


def _buttons(history: UndoHistory[Shroom], place: str) -> Widget:
    now = placing.placement(history.now, place)

    def apply(change: Change) -> None:
        history.change(change(history.now, place))

    def button(name: str, label: str, icon: str, change: Change | None) -> Widget:
        press = partial(apply, change) if change else None
        lit = name == "front" and now.front
        return Button(name, label, press, icon, lit=lit, style=SMALL_BUTTON)

    smaller, bigger = (partial(placing.resized, bigger=it) for it in (False, True))
    left, right = (partial(placing.turned, degrees=it) for it in (-TURN_STEP, TURN_STEP))
    put_back = None if now == Placement(place) else placing.put_back
    reset = _reset_all if history.now.placements else None
    buttons = [
        button("smaller", say("shroom.mover.smaller"), "minus", smaller),
        button("bigger", say("shroom.mover.bigger"), "plus", bigger),
        button("turn left", say("shroom.mover.turn"), "turn-left", left),
        button("turn right", say("shroom.mover.turn"), "turn-right", right),
        button("flip", say("shroom.mover.flip"), "flip", placing.flipped),
        button("front", say("shroom.mover.front"), "in-front", placing.with_front_toggled),
        button("put back", say("shroom.mover.put_back"), "", put_back),
        button("reset", say("shroom.mover.reset"), "", reset),
    ]
    return Grid(buttons, columns=2, gap=Gap.SMALL)


def _reset_all(shroom: Shroom, place: str) -> Shroom:
    return placing.all_put_back(shroom)
