"""Asks for any whole number in a range: typed, dialled, or picked from the round ones."""

from collections.abc import Callable
from functools import partial

from game.desktop.core.app import App
from game.desktop.dialogs.dial_scene import DialScene
from game.desktop.render.colours import ALARM, GOLD, WELL
from game.desktop.ui.buttons import Button, back_button
from game.desktop.ui.containers import Column, Grid, Row
from game.desktop.ui.number_dial import DIAL, MOST_OFFERED, NumberDial, round_numbers
from game.desktop.ui.number_entry import NumberEntry
from game.desktop.ui.panels import Panel, dialog
from game.desktop.ui.spacing import Expand, Sized
from game.desktop.ui.text import Text
from game.desktop.ui.theme import BIG_BUTTON, KEY, NOTE, TITLE, WARNING, Gap, Width
from game.desktop.ui.widget import Widget
from resources.words import say


class NumberScene(DialScene):
    """Takes one of `numbers`. It closes before it calls `done`, and Back changes nothing."""

    overlay = typing = True
    dimming = 0.5  # what the number belongs to stays in sight

    def __init__(
        self, app: App, title: str, value: int, numbers: range, done: Callable[[int], object]
    ) -> None:
        super().__init__(app)
        self._title, self._entry, self._done = title, NumberEntry(value, numbers), done
        self.focus = DIAL

    @property
    def entry(self) -> NumberEntry:
        return self._entry

    @property
    def value(self) -> int:
        return self.entry.value

    def layout(self) -> Widget:
        numbers, fits = self.entry.numbers, self.entry.fits
        limits = say("number.limits", least=numbers[0], most=numbers[-1])
        offered = round_numbers(numbers)
        columns = len(offered) if len(offered) <= MOST_OFFERED // 2 else -(-len(offered) // 2)
        done = Button(
            "done", say("workshop.done"), self.submit if fits else None, "check", lit=fits
        )
        content = Column(
            self._display(),
            NumberDial(self.value, numbers, self.entry.turn, self.submit),
            Grid(map(self._offer, offered), columns, gap=Gap.SMALL),
            Text(limits, NOTE if fits else WARNING, 0.5),
            self.entry.keypad() if len(offered) < len(numbers) else None,
            Row(back_button(self.back), Expand(done)),
        )
        return dialog(self._title, content, Width.MEDIUM)

    def submit(self) -> None:
        if self.entry.fits:
            self._give(self.value)
        else:
            self.app.sounds.blip("refuse")

    def _display(self) -> Widget:
        edge = GOLD if self.entry.fits else ALARM
        well = Panel(Text(self.entry.shown or " ", TITLE, 0.5), WELL, edge, padding=Gap.TINY)
        less, more = (
            Sized(
                Button(icon, "", partial(self.entry.turn, step), icon, style=BIG_BUTTON),
                width=Width.BUTTON,
            )
            for icon, step in (("minus", -1), ("plus", 1))
        )
        return Row(less, Expand(well), more)

    def _offer(self, number: int) -> Widget:
        press = partial(self._give, number)
        return Button(f"number {number}", str(number), press, lit=number == self.value, style=KEY)

    def _give(self, number: int) -> None:
        self.app.stack.pop()
        self._done(number)
