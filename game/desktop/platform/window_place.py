"""Works out where a window fits. Lengths are the desktop's own: points on macOS, or else pixels."""

from collections.abc import Sequence
from typing import NamedTuple

from game.desktop.render.boxes import PAGE

SMALLEST = (640, 400)
BAR = 48  # at 100%: room above the window for its title bar, and below it for a task bar
SLACK = 16  # at 100%: a window that is snapped to an edge can overhang it a little
_STEPS = 160  # sizes go up by 8 across and 5 down, so that the page fills the window exactly


class WindowPlace(NamedTuple):
    """The inside of a window."""

    left: int
    top: int
    width: int
    height: int


class Monitor(NamedTuple):
    """A screen's part of the desktop, and how much larger things are meant to be on it."""

    left: int
    top: int
    width: int
    height: int
    scale: float = 1.0

    def holds(self, place: WindowPlace) -> bool:
        """Say whether the whole window is on this screen."""
        slack = SLACK * self.scale
        return (
            self.left - slack <= place.left <= self.left + self.width - place.width + slack
            and self.top <= place.top <= self.top + self.height - place.height + slack
        )

    def overlap(self, place: WindowPlace) -> int:
        """Measure the area of the window that is on this screen."""
        across = min(self.left + self.width, place.left + place.width) - max(self.left, place.left)
        down = min(self.top + self.height, place.top + place.height) - max(self.top, place.top)
        return max(0, across) * max(0, down)


def opening_size(monitor: Monitor) -> tuple[int, int]:
    """Return the page's size at the screen's scale, or as much of that as fits."""
    width, height = _room(monitor)
    steps = max(1, int(_STEPS * min(monitor.scale, width / PAGE.w, height / PAGE.h) + 1e-6))
    return round(PAGE.w * steps / _STEPS), round(PAGE.h * steps / _STEPS)


def moved_onto(monitor: Monitor, place: WindowPlace) -> WindowPlace:
    """Bring a window wholly onto a screen, clear of the task bar. It shrinks only if it must."""
    width, height = _room(monitor)
    fits = place.width <= width and place.height <= height
    size = place[2:] if fits else opening_size(monitor)
    bar = (monitor.height - height) // 2
    left = max(monitor.left, min(place.left, monitor.left + width - size[0]))
    top = place.top if place.top >= monitor.top else monitor.top + bar
    return WindowPlace(left, min(top, monitor.top + bar + height - size[1]), *size)


def still_fitting(numbers: Sequence[int], monitors: Sequence[Monitor]) -> WindowPlace | None:
    """Return a remembered place, unless it is too small or no screen holds it any longer."""
    if len(numbers) != len(WindowPlace._fields):
        return None
    place = WindowPlace(*numbers)
    usable = place.width >= SMALLEST[0] and place.height >= SMALLEST[1]
    return place if usable and any(monitor.holds(place) for monitor in monitors) else None


def _room(monitor: Monitor) -> tuple[int, int]:
    """A screen of just the page's size, such as a Steam Deck's, is filled."""
    if (monitor.width, monitor.height) == (PAGE.w, PAGE.h):
        return monitor.width, monitor.height
    return monitor.width, monitor.height - round(2 * BAR * monitor.scale)
