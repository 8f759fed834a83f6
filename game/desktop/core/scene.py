"""A screen: it lists its controls as it draws, and one of them has the focus."""

from __future__ import annotations

from typing import TYPE_CHECKING

from components.lobby import Pause
from game.desktop.core.control import Control, Scroller
from game.desktop.core.devices import Device
from game.desktop.platform.edits import Edit
from game.desktop.render.canvas import Canvas
from game.desktop.render.pictures import Picture
from resources.controls import DIRECTIONS, Intent, Jump

if TYPE_CHECKING:  # the app holds the scenes, and each scene knows its app
    from game.desktop.core.app import App


class Scene:
    """One screen or dialog. Subclasses draw it, and override the hooks that they need."""

    overlay = False  # it is a dialog, over the screen beneath
    dimming = 0.74  # how dark a dialog makes that screen
    typing = False  # letters are typed into it, and are not shortcuts
    hurried = False  # it does nothing, and is here for scenes that were written to set it
    pauses_table = False  # while it is open, a table game beneath it is paused
    in_party = False  # it is one of a party's screens
    guard = 0.0  # seconds before it takes a press, for a screen that may appear unasked

    def __init__(self, app: App) -> None:
        self.app = app
        self.controls: dict[str, Control] = {}
        self._last_controls: dict[str, Control] = {}  # those of the frame before
        self.focus = ""
        self.age = 0.0
        self._dragged_list: Scroller | None = None

    @property
    def private(self) -> bool:
        """Whether it is showing one player's secrets."""
        return False

    @property
    def paused(self) -> bool:
        """Whether idle motion should stop while a dialog covers it."""
        return False

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> None:
        """Only the top scene is updated, so any other stops the clock."""

    def behind(self, seconds: float) -> None:
        """Time passes under a dialog. It may move pictures, but never the game."""

    def upcoming(self) -> Picture | None:
        """Return a picture that it will soon need, if there is time to draw it now."""
        return None

    def back(self) -> None:
        self.app.stack.pop()

    def leave(self) -> None:
        """Another scene is about to cover this one."""

    def finish_work(self) -> None:
        """The game is closing it, so whatever the worker is still making must be saved now."""

    def interrupt(self, why: Pause) -> None:
        """The device slept, or the window lost the focus."""

    def type(self, text: str) -> None:
        """Take letters from a real keyboard. A backspace is `\\b`."""

    def edit(self, edit: Edit, *, select: bool = False) -> str:
        """Take a key that edits text. Returns any text that is for the clipboard."""
        if edit is Edit.BACKSPACE:
            self.type("\b")
        return ""

    def double_tap(self, x: float, y: float) -> None:
        """The tap that it has just been given was the second of a double click."""

    def drag(self, x: float, y: float) -> None:
        """The pointer moved while pressed."""
        if self._dragged_list is not None:
            self._dragged_list.drag_bar_to(y)
            self.app.request_redraw()

    def release(self) -> None:
        """The pointer is no longer pressed."""
        self._dragged_list = None

    def capture(self, device: Device, name: str) -> bool:
        """Take a raw press before it becomes an intent. Returns whether it was taken."""
        return False

    def compose(self, canvas: Canvas) -> None:
        """List the pictures and the controls afresh."""
        self._last_controls, self.controls = self.controls, {}
        self.draw(canvas)

    def add(self, name: str, control: Control) -> bool:
        """List a control for this frame. Returns whether to draw it focused."""
        self.controls[name] = control
        return name == self.focus and self is self.app.stack.top

    def refocus(self) -> bool:
        """If the focused control has gone, the first takes over, unless it only scrolled away."""
        lost = self.focus not in self.controls and bool(self.controls)
        if lost:
            self.focus = self._nearest_in_list(self.focus) or next(iter(self.controls))
        return lost

    def intend(self, intent: Intent) -> None:
        """Act on a key or a pad button."""
        if intent in DIRECTIONS:
            self._steer(intent)
        elif intent is Intent.CONFIRM and self.focus in self.controls:
            self.press(self.focus)
        elif intent is Intent.NEXT and self.focus in self.controls:
            names = list(self.controls)
            self._move_focus(names[(names.index(self.focus) + 1) % len(names)])
        elif intent in (Intent.BACK, Intent.MENU):
            self.app.sounds.blip("back")
            self.back()

    def repeat(self, direction: Intent) -> None:
        """A direction is being held down."""
        self._steer(direction)

    def fade_in_again(self) -> None:
        """Start its age afresh. A guard that was timed from its earlier age goes too."""
        self.age, self.guard = 0, type(self).guard

    def press(self, name: str) -> None:
        if self.age >= self.guard:
            self.app.sounds.blip("confirm")
            self.controls[name].press()

    def control_at(self, x: float, y: float) -> str | None:
        return next((n for n in reversed(self.controls) if self.controls[n].box.holds(x, y)), None)

    def hover(self, x: float, y: float) -> bool:
        """Move the focus to the pointer. Returns whether a tap there may press at once."""
        name = self.control_at(x, y)
        if name is None:
            return False
        control, was_focused = self.controls[name], name == self.focus
        self._move_focus(name)
        return control.point(x, y) if control.point else was_focused or not control.careful

    def tap(self, x: float, y: float) -> None:
        lists = (control.scroller for control in self.controls.values())
        self._dragged_list = next(
            (it for it in lists if it and it.bar and it.bar.holds(x, y)), None
        )
        if self._dragged_list is not None:
            self.drag(x, y)
        elif self.hover(x, y):
            self.press(self.focus)

    def wheel(self, direction: Intent) -> None:
        if scroller := self._scroller():
            scroller.scroll(DIRECTIONS[direction][1])

    def page_through(self, jump: Jump) -> None:
        """Move a list or a book by a page, or to an end. The focus goes to the furthest row."""
        if scroller := self._scroller():
            scroller.jump(jump)
            self.app.compose()
            if row := scroller.end_row(last=jump.forwards):
                self._move_focus(self.focus if self.focus in row else row[0])

    def neighbour(self, name: str, direction: Intent) -> str | None:
        """Find the control that an arrow leads to: the nearest that way, preferring one in line."""
        here, (x, y) = self.controls[name].box, DIRECTIONS[direction]
        costs = {}
        for other, control in self.controls.items():
            there = control.box
            ahead, aside = here.gaps(there)[:: 1 if x else -1]
            if ahead > -8 and (there.cx - here.cx) * x + (there.cy - here.cy) * y > 0:
                drift = abs(there.cy - here.cy if x else there.cx - here.cx)
                costs[other] = ahead + (3 if x else 0.3) * max(0, aside + 8) + 0.05 * drift
        return min(costs, key=lambda other: costs[other], default=None)

    def _scroller(self) -> Scroller | None:
        """Find the list that holds the focus, or else the first that there is."""
        controls = [self.controls.get(self.focus), *self.controls.values()]
        return next((it.scroller for it in controls if it and it.scroller), None)

    def _steer(self, direction: Intent) -> None:
        control = self.controls.get(self.focus)
        if control is None:
            return
        if control.nudge is not None and control.nudge(direction):
            self.app.sounds.blip("focus")
            return
        if control.scroller and control.scroller.reveal_next(self.focus, direction):
            before = self.focus
            self.app.compose()
            if self.focus != before:  # the list shows one row, so the focus has moved already
                self.app.sounds.blip("focus")
                return
        if other := self.neighbour(self.focus, direction):
            self._move_focus(other)

    def _nearest_in_list(self, name: str) -> str | None:
        """Find the control on screen that is nearest to one that has just scrolled out of sight."""
        gone = self._last_controls.get(name)
        if gone is None or gone.scroller is None:
            return None
        row = [other for other in gone.scroller.nearest_row(name) if other in self.controls]
        return min(row, key=lambda it: abs(self.controls[it].box.cx - gone.box.cx), default=None)

    def _move_focus(self, name: str) -> None:
        if name != self.focus:
            self.focus = name
            self.app.sounds.blip("focus")
