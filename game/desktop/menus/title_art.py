"""The title screen's drawings: the glade with its mushrooms, the logo, and the buttons' pictures.

`scripts/bake.py` draws these ahead of time at the sizes here, so run it after changing one.
"""

import math

from components.field import LEADER, STUMPLING, TRAPPER
from game.desktop.figures.portraits import idle_face, standing
from game.desktop.figures.shroomiez import draw_shroom
from game.desktop.figures.spots import Spot
from game.desktop.figures.threads import draw_thread
from game.desktop.render.boxes import PAGE, Box
from game.desktop.render.canvas import SMALLEST_TEXT
from game.desktop.render.colours import FADED, GOLD
from game.desktop.render.drifting_spores import drifting_spores
from game.desktop.ui.widget import Ui, Widget
from levels.shroomiez import shroomiez
from resources.figure_layers import figure

# Each mushroom is a role, a colour, and its spot on the backdrop. A thread joins each pair.
MUSHROOM_PAIRS = (
    ((TRAPPER, 2, 470, 620), (STUMPLING, 2, 262, 632)),
    ((STUMPLING, 1, 810, 620), (TRAPPER, 1, 1018, 632)),
    ((STUMPLING, 0, 372, 676), (LEADER, 0, 566, 684)),
    ((TRAPPER, 3, 908, 676), (LEADER, 3, 714, 684)),
)
_TILE, _LEADER_SIZE, _FOLLOWER_SIZE = 128, 150, 120
_SPORES = 40
_LOGO_HEIGHT = 226


class TitleBackdrop(Widget):
    """Fills the whole page with the glade and its mushrooms, with a `footnote` in the corner."""

    def __init__(self, footnote: str) -> None:
        self._footnote = footnote

    def draw(self, ui: Ui, box: Box) -> None:
        canvas = ui.canvas
        canvas.backdrop = "scene/glade"
        for one, other in MUSHROOM_PAIRS:
            (_, colour, x, y), (_, _, other_x, other_y) = one, other
            draw_thread(canvas, _TILE, ((x, y), (other_x, other_y)), colour, 2, ui.time)
            _draw_mushroom(ui, *one)
            _draw_mushroom(ui, *other)
        drifting_spores(canvas, PAGE, ui.time, _SPORES)
        canvas.layer()
        corner_x, corner_y = PAGE.right - 12, PAGE.bottom - 18
        canvas.text(self._footnote, corner_x, corner_y, SMALLEST_TEXT, 200, FADED, align=1)


def _draw_mushroom(ui: Ui, role: str, colour: int, x: float, y: float) -> None:
    """Draw a mushroom that hops now and then. Its `x` keeps it out of step with the others."""
    size = _LEADER_SIZE if role == LEADER else _FOLLOWER_SIZE
    hop = (ui.time * 1.6 + x * 0.37) % 9  # it is in the air while this is below 1
    lift = 130 * hop * (1 - hop) if hop < 1 and ui.lively else 0
    resting_face = "fierce" if role == LEADER else idle_face(ui.time, x)
    layers = figure(role, "happy" if lift else resting_face)
    ui.canvas.art("mushroom/shadow", x, y, size)
    standing(ui.canvas, layers, x, y - lift, size, colour, ui.time * 2 + x)


class Logo(Widget):
    """Shows the game's name, bobbing in a soft light."""

    rigid = True

    def height(self, ui: Ui, width: float) -> float:
        return _LOGO_HEIGHT

    def draw(self, ui: Ui, box: Box) -> None:
        canvas, x, y = ui.canvas, box.cx, box.cy + 9
        canvas.art("fx/glow", x, y + 14, 300, sx=3.4, sy=1.3, tint=GOLD, alpha=0.22, glow=True)
        canvas.art("ui/logo", x, y + 4 * math.sin(ui.time * 0.9))


class LoneBot(Widget):
    """Shows a bot, which stands for playing alone."""

    def draw(self, ui: Ui, box: Box) -> None:
        ui.canvas.art("badge/bot + badge/lamps-hard", box.cx, box.cy + 8, 76)


class CardsAndDie(Widget):
    """Shows a fan of three cards and a die, which stand for the table games."""

    def draw(self, ui: Ui, box: Box) -> None:
        for name, colour, lean in (("5", 2, -1), ("a", 0, 1), ("star", 0, 0)):
            x, y = box.cx - 16 + 32 * lean, box.cy + 4 * abs(lean)
            ui.canvas.art(f"card/{name}", x, y, 50, colour, angle=14 * lean)
        ui.canvas.art("table/die-3", box.cx + 56, box.cy + 18, 38, angle=16)


class TwoShroomiez(Widget):
    """Shows two Shroomiez side by side, which stand for the workshop."""

    def draw(self, ui: Ui, box: Box) -> None:
        for number, across in ((12, -38), (18, 34)):
            spot = Spot(box.cx + across, box.cy + 10, 68)
            draw_shroom(ui.canvas, shroomiez()[number], spot, ui.time)
