"""The Paint tab of Build-a-Shroom's Picture page has the tools and the pots beside the paper."""

from functools import partial

from components.table.pieces import Shroom
from game.desktop.ui.buttons import Button, PlateButton
from game.desktop.ui.containers import Column, Grid, Row
from game.desktop.ui.spacing import Expand, Margin
from game.desktop.ui.tabs import tabs
from game.desktop.ui.theme import COMPACT_BUTTON, Gap
from game.desktop.ui.widget import Widget
from game.desktop.workshop.shroom.choice_tiles import ink
from game.desktop.workshop.shroom.paint_area import BrushTip, PaintArea, PaintPot
from game.desktop.workshop.shroom.painter import TOOLS, WIDTHS, Painter
from game.storage.undo_history import UndoHistory
from game.workshop.part_painting import wiped
from resources.shroom_paint import PALETTE
from resources.words import say


def paint_tab(mode_tabs: Widget, history: UndoHistory[Shroom], painter: Painter) -> Widget:
    tools = {tool: say(f"shroom.tool.{tool}") for tool in TOOLS}
    widths = [_width_button(painter, width) for width in WIDTHS]
    pots = [_pot_button(painter, index) for index in range(1, len(PALETTE))]  # 0 is no paint
    controls = Column(
        mode_tabs,
        tabs(tools, painter.tool, painter.choose_tool),
        Grid(widths, gap=Gap.SMALL),
        Expand(Margin(Grid(pots, columns=5, gap=Gap.SMALL), down=Gap.SMALL)),
        Grid([_mirror_button(painter), _wipe_button(history)], gap=Gap.SMALL),
    )
    paper = Margin(PaintArea(history.now, painter), across=Gap.MEDIUM)
    return Row(Expand(controls), paper, gap=Gap.LARGE)


def _width_button(painter: Painter, width: int) -> Widget:
    press, lit = partial(painter.choose_width, width), width == painter.width
    tip = BrushTip(width, ink(lit))
    return PlateButton(f"width {width}", press, tip, lit=lit, padding=Gap.SMALL)


def _pot_button(painter: Painter, index: int) -> Widget:
    press, lit = partial(painter.choose_colour, index), index == painter.colour
    return PlateButton(f"pot {index}", press, PaintPot(index), lit=lit)


def _mirror_button(painter: Painter) -> Widget:
    label, press = say("shroom.mirror"), painter.toggle_mirror
    return Button("mirror", label, press, lit=painter.mirror, style=COMPACT_BUTTON)


def _wipe_button(history: UndoHistory[Shroom]) -> Widget:
    clean = wiped(history.now)
    wipe = None if clean == history.now else partial(history.change, clean)
    return Button("wipe", say("shroom.wipe"), wipe, style=COMPACT_BUTTON)
