"""The pictures of the choices that start a party: a drawing, with mushrooms standing on it."""

from typing import NamedTuple

from components.field import LEADER, STUMPLING, TRAPPER
from components.lobby import Secrecy
from components.presets import CLASSIC, QUICK
from game.desktop.figures.portraits import standing
from game.desktop.render.boxes import Box
from game.desktop.ui.widget import Ui, Widget
from resources.figure_layers import figure

HOUSE = "house"  # a mix of optional rules that is no preset
_SIDE = 208  # of each drawing, in its own units


class _Actor(NamedTuple):
    """A mushroom in a picture, placed and sized in the drawing's units."""

    layers: str
    colour: int
    x: float
    y: float
    size: float


_ACTORS: dict[str, tuple[_Actor, ...]] = {
    CLASSIC: (
        _Actor(figure(TRAPPER), 2, 22, -58, 40),
        _Actor(figure(LEADER), 2, 58, -26, 44),
        _Actor(figure(None), 2, 0, -6, 32),
        _Actor(figure(LEADER), 0, -58, 14, 44),
        _Actor(figure(STUMPLING), 0, -22, 52, 40),
    ),
    QUICK: (
        _Actor(figure(STUMPLING, "scared"), 1, -20, -26, 44),
        _Actor(figure(STUMPLING, "scared"), 3, 22, -26, 44),
        _Actor(figure(LEADER, "fierce"), 0, -27, 16, 54),
        _Actor(figure(LEADER, "fierce"), 2, 25, 16, 54),
    ),
    HOUSE: (),
    Secrecy.PASS: (
        _Actor(figure(STUMPLING, "blink"), 0, -66, 42, 84),
        _Actor(figure(STUMPLING, "happy"), 2, 64, 42, 84),
    ),
    Secrecy.CROWD: (
        _Actor(figure(None), 0, -38, -22, 70),
        _Actor("badge/0", 0, -62, 62, 74),
        _Actor("badge/1-gasp", 0, 0, 68, 74),
        _Actor("badge/3", 0, 62, 62, 74),
    ),
    Secrecy.OPEN: (
        _Actor(figure(LEADER, "happy"), 0, -40, 42, 78),
        _Actor(figure(STUMPLING, "happy"), 2, 40, 42, 78),
    ),
}


class ChoicePicture(Widget):
    """Fills as much of its box as a square can. The mushrooms of a `chosen` one breathe."""

    def __init__(self, choice: str, *, chosen: bool) -> None:
        self._choice, self._chosen = choice, chosen

    def draw(self, ui: Ui, box: Box) -> None:
        scale, time = min(box.w, box.h) / _SIDE, ui.time if self._chosen else 0
        ui.canvas.art(f"menu/{self._choice}", box.cx, box.cy, round(100 * scale))
        for layers, colour, across, down, size in _ACTORS[self._choice]:
            x, y = box.cx + across * scale, box.cy + down * scale
            standing(ui.canvas, layers, x, y, round(size * scale), colour, time * 2 + across)
