"""Shows the tray that the die for a magic number is rolled in."""

from dataclasses import dataclass
from functools import lru_cache

from game.desktop.render.boxes import Box
from game.desktop.render.colours import EDGE, WELL
from game.desktop.tabletop.dice import DiceThrow
from game.desktop.ui.theme import Gap, PictureSize
from game.desktop.ui.widget import Ui, Widget

ROLL_SECONDS = 0.9
_ROLLING_WIDTH, _DIE_SIZE = 600, 84


@dataclass(slots=True)
class DieRoll:
    """One roll has a number to land on, a seed for its tumble, and an age in seconds."""

    number: int
    seed: int
    age: float = 0


class DieTray(Widget):
    """Draws the rolling die, or a faint one before the first roll."""

    def __init__(self, roll: DieRoll | None) -> None:
        self._roll = roll

    def draw(self, ui: Ui, box: Box) -> None:
        ui.canvas.panel(box, WELL, WELL)
        if self._roll is None:
            ui.canvas.icon("dice", box.cx, box.cy, PictureSize.LARGE, EDGE)
            return
        top = box.bottom - Gap.MEDIUM - _DIE_SIZE
        floor = Box(box.cx - _ROLLING_WIDTH / 2, top, _ROLLING_WIDTH, _DIE_SIZE)
        throw = _throw(self._roll.number, floor, self._roll.seed)
        throw.age = self._roll.age
        throw.draw(ui.canvas)


@lru_cache(maxsize=1)  # working out the tumble is too slow to do on every frame
def _throw(number: int, floor: Box, seed: int) -> DiceThrow:
    return DiceThrow((number,), floor, ROLL_SECONDS, seed)
