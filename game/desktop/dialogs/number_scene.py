"""Asks for any whole number in a range: typed, dialled, or picked from the round ones."""

from collections.abc import Callable
from functools import partial

from game.desktop.core.app import App
from game.desktop.render.colours import ALARM, GOLD, WELL
from game.desktop.ui.buttons import Button, back_button
from game.desktop.ui.containers import Column, Grid, Row
from game.desktop.ui.number_dial import DIAL, MOST_OFFERED, NumberDial, number_at, round_numbers
from game.desktop.ui.panels import Panel, dialog
from game.desktop.ui.pictures import Icon
from game.desktop.ui.spacing import Expand, Sized
from game.desktop.ui.text import Text
from game.desktop.ui.theme import BIG_BUTTON, KEY, NOTE, TITLE, WARNING, Gap, PictureSize, Width
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene
from resources.controls import DIRECTIONS, Intent
from resources.words import say

SLOW_REPEATS, FAST_STEP = 10, 5  # a direction that is held goes by ones, and then by fives


class NumberScene(WidgetScene):
    """Takes one of `numbers`. It closes before it calls `done`, and Back changes nothing."""

    overlay = typing = True
    dimming = 0.5  # what the number belongs to stays in sight

    def __init__(
        self, app: App, title: str, value: int, numbers: range, done: Callable[[int], object]
    ) -> None:
        super().__init__(app)
        self._title, self._numbers, self._done = title, numbers, done
        self.value = self._nearest(value)
        self._typed: str | None = None  # the digits so far; until there are some, one replaces all
        self._repeats, self._sliding = 0, False
        self._pointed = False  # the focus is only where the pointer left it
        self.focus = DIAL

    def layout(self) -> Widget:
        numbers, fits = self._numbers, self._fits()
        limits = say("number.limits", least=numbers[0], most=numbers[-1])
        offered = round_numbers(numbers)
        columns = len(offered) if len(offered) <= MOST_OFFERED // 2 else -(-len(offered) // 2)
        done = Button(
            "done", say("workshop.done"), self.submit if fits else None, "check", lit=fits
        )
        content = Column(
            self._display(),
            NumberDial(self.value, numbers, self._turn, self.submit),
            Grid(map(self._offer, offered), columns, gap=Gap.SMALL),
            Text(limits, NOTE if fits else WARNING, 0.5),
            self._keypad() if len(offered) < len(numbers) else None,
            Row(back_button(self.back), Expand(done)),
        )
        return dialog(self._title, content, Width.MEDIUM)

    def submit(self) -> None:
        if self._fits():
            self._give(self.value)
        else:
            self.app.sounds.blip("refuse")

    def type(self, text: str) -> None:
        for letter in text:
            self._enter(letter)
        self.focus, self._pointed = DIAL, False

    def wheel(self, direction: Intent) -> None:
        self._turn(-DIRECTIONS[direction][1])

    def intend(self, intent: Intent) -> None:
        """After a typed number, Enter takes it, wherever the pointer has wandered."""
        if intent is Intent.CONFIRM and self._pointed and self._typed:
            self.focus = DIAL
        self._repeats, self._pointed = 0, False
        super().intend(intent)

    def repeat(self, direction: Intent) -> None:
        self._repeats += 1
        across = DIRECTIONS[direction][0]
        if self.focus == DIAL and across and self._repeats > SLOW_REPEATS:
            self._turn(across * (FAST_STEP - across * self.value % FAST_STEP))
        else:
            super().repeat(direction)

    def hover(self, x: float, y: float) -> bool:
        self._pointed = True
        return super().hover(x, y)

    def tap(self, x: float, y: float) -> None:
        self._sliding = self.control_at(x, y) == DIAL
        if self._sliding:
            self.focus = DIAL
            self.drag(x, y)
        else:
            super().tap(x, y)

    def drag(self, x: float, y: float) -> None:
        if self._sliding:
            self.value, self._typed = number_at(self._numbers, self.controls[DIAL].box, x), None
            self.app.request_redraw()

    def release(self) -> None:
        self._sliding = False

    def _display(self) -> Widget:
        shown = str(self.value) if self._typed is None else self._typed
        edge = GOLD if self._fits() else ALARM
        well = Panel(Text(shown or " ", TITLE, 0.5), WELL, edge, padding=Gap.TINY)
        less, more = (
            Sized(
                Button(icon, "", partial(self._turn, step), icon, style=BIG_BUTTON),
                width=Width.BUTTON,
            )
            for icon, step in (("minus", -1), ("plus", 1))
        )
        return Row(less, Expand(well), more)

    def _offer(self, number: int) -> Widget:
        press = partial(self._give, number)
        return Button(f"number {number}", str(number), press, lit=number == self.value, style=KEY)

    def _keypad(self) -> Widget:
        keys = [Button(f"digit {it}", it, partial(self._enter, it)) for it in "1234567890"]
        erase = Button("erase", "", partial(self._enter, "\b"), "backspace")
        row = Grid([Icon("keyboard", PictureSize.SMALL), *keys, erase], gap=Gap.SMALL)
        return Panel(row, WELL, padding=Gap.SMALL)

    def _enter(self, letter: str) -> None:
        if letter == "\b":
            typed = (str(self.value) if self._typed is None else self._typed)[:-1]
        elif letter.isdecimal():
            typed = str(int((self._typed or "") + letter))
        else:
            return
        if len(typed) > len(str(self._numbers[-1])):  # there is no room, so it starts a new number
            typed = typed[-1]
        self._typed, self.value = typed, int(typed or 0)

    def _fits(self) -> bool:
        return self._typed != "" and self.value in self._numbers

    def _nearest(self, value: int) -> int:
        return max(self._numbers[0], min(value, self._numbers[-1]))

    def _turn(self, step: int) -> None:
        self.value, self._typed = self._nearest(self.value + step), None

    def _give(self, number: int) -> None:
        self.app.stack.pop()
        self._done(number)
