"""The Magic page of Build-a-Shroom chooses the Shroom's magic number, or rolls for it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from components.table.pieces import Shroom
from game.desktop.ui.buttons import Button, PlateButton
from game.desktop.ui.containers import Column, Grid
from game.desktop.ui.pictures import Art
from game.desktop.ui.spacing import Align, Expand, Sized
from game.desktop.ui.theme import BIG_BUTTON, Gap, PictureSize, Width
from game.desktop.ui.widget import Widget
from game.desktop.workshop.shroom.die_tray import ROLL_SECONDS, DieRoll, DieTray
from game.storage.undo_history import UndoHistory
from resources.words import say


class MagicPage:
    """Builds the page, and remembers the die that was rolled. Its number counts once it lands."""

    def __init__(
        self, history: UndoHistory[Shroom], luck: Random, play_sound: Callable[[str], object]
    ) -> None:
        self._history, self._luck, self._play_sound = history, luck, play_sound
        self._roll: DieRoll | None = None

    @property
    def rolling(self) -> bool:
        return self._roll is not None and self._roll.age < ROLL_SECONDS

    def roll_on(self, seconds: float, *, at_once: bool) -> None:
        """Let time pass for a die that is `rolling`, or land it `at_once`."""
        assert self._roll is not None
        self._roll.age += ROLL_SECONDS if at_once else seconds
        if not self.rolling:
            self._choose(self._roll.number)

    def layout(self) -> Widget:
        roll = Button("roll", say("shroom.roll"), self._start_roll, "dice", style=BIG_BUTTON)
        return Column(
            Grid(map(self._tile, range(1, 7))),
            Expand(DieTray(self._roll)),
            Align(Sized(roll, width=Width.LIST)),
        )

    def _tile(self, number: int) -> Widget:
        die, lit = Art(f"table/die-{number}", PictureSize.LARGE), number == self._history.now.magic
        press = partial(self._choose, number)
        return PlateButton(f"magic {number}", press, die, lit=lit, padding=Gap.LARGE)

    def _choose(self, number: int) -> None:
        self._history.change(replace(self._history.now, magic=number))

    def _start_roll(self) -> None:
        self._roll = DieRoll(self._luck.randint(1, 6), seed=self._luck.getrandbits(16))
        self._play_sound("rolled")
