"""What every scene with a number to type or dial shares."""

from game.desktop.core.app import App
from game.desktop.ui.number_dial import DIAL, number_at
from game.desktop.ui.number_entry import NumberEntry
from game.desktop.ui.widget_scene import WidgetScene
from resources.controls import DIRECTIONS, Intent

SLOW_REPEATS, FAST_STEP = 10, 5  # a direction that is held goes by ones, and then by fives


class DialScene(WidgetScene):
    """Gives the keys, the wheel and the pointer to its `entry`, whenever it has one."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._repeats, self._sliding = 0, False
        self._pointed = False  # the focus is only where the pointer left it

    @property
    def entry(self) -> NumberEntry | None:
        """This is the number whose dial is on screen."""
        raise NotImplementedError

    def type(self, text: str) -> None:
        if entry := self.entry:
            for letter in text:
                entry.enter(letter)
            self.focus, self._pointed = DIAL, False

    def wheel(self, direction: Intent) -> None:
        if self.entry:
            self.entry.turn(-DIRECTIONS[direction][1])
        else:
            super().wheel(direction)

    def intend(self, intent: Intent) -> None:
        """After a typed number, Enter takes it, wherever the pointer has wandered."""
        if intent is Intent.CONFIRM and self._pointed and self.entry and self.entry.typed:
            self.focus = DIAL
        self._repeats, self._pointed = 0, False
        super().intend(intent)

    def repeat(self, direction: Intent) -> None:
        self._repeats += 1
        entry, across = self.entry, DIRECTIONS[direction][0]
        if entry and self.focus == DIAL and across and self._repeats > SLOW_REPEATS:
            entry.turn(across * (FAST_STEP - across * entry.value % FAST_STEP))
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
        if self._sliding and self.entry and DIAL in self.controls:
            self.entry.turn_to(number_at(self.entry.numbers, self.controls[DIAL].box, x))
            self.app.request_redraw()
        else:
            super().drag(x, y)

    def release(self) -> None:
        self._sliding = False
        super().release()
