"""Holds a number while it is being typed or dialled, and makes the keys that type it."""

from functools import partial

from game.desktop.render.colours import WELL
from game.desktop.ui.buttons import Button
from game.desktop.ui.containers import Grid
from game.desktop.ui.panels import Panel
from game.desktop.ui.pictures import Icon
from game.desktop.ui.theme import Gap, PictureSize
from game.desktop.ui.widget import Widget


class NumberEntry:
    """Its scene keeps this from frame to frame. The dial stays within `numbers`."""

    def __init__(self, value: int, numbers: range, allowed: range | None = None) -> None:
        """Any of `allowed` can be typed. By default those are the `numbers`."""
        self.numbers, self._allowed = numbers, allowed or numbers
        self.value = value if value in self._allowed else self._nearest(value)
        self.typed: str | None = None  # the digits so far; until there are some, one replaces all
        self.touched = False  # it has been typed or dialled

    @property
    def shown(self) -> str:
        return str(self.value) if self.typed is None else self.typed

    @property
    def fits(self) -> bool:
        return self.typed != "" and self.value in self._allowed

    def enter(self, letter: str) -> None:
        """Take a digit or a backspace, and pass over anything else."""
        if letter == "\b":
            typed = self.shown[:-1]
        elif letter.isdecimal():
            typed = str(int((self.typed or "") + letter))
        else:
            return
        if len(typed) > len(str(self._allowed[-1])):  # there is no room, so it starts a new number
            typed = typed[-1]
        self.typed, self.value, self.touched = typed, int(typed or 0), True

    def turn(self, step: int) -> None:
        self.turn_to(self.value + step)

    def turn_to(self, number: int) -> None:
        self.value, self.typed, self.touched = self._nearest(number), None, True

    def keypad(self) -> Widget:
        keys = [Button(f"digit {it}", it, partial(self.enter, it)) for it in "1234567890"]
        erase = Button("erase", "", partial(self.enter, "\b"), "backspace")
        row = Grid([Icon("keyboard", PictureSize.SMALL), *keys, erase], gap=Gap.SMALL)
        return Panel(row, WELL, padding=Gap.SMALL)

    def _nearest(self, value: int) -> int:
        return max(self.numbers[0], min(value, self.numbers[-1]))
