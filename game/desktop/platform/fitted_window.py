"""A window that fits its screen at any scale, and keeps its place, icon and smallest size."""

from collections.abc import Sequence
from typing import Any

import arcade
import pyglet

from game.desktop.platform.screens import monitor_of, screens, use_desktop_units
from game.desktop.platform.window_place import (
    SMALLEST,
    Monitor,
    WindowPlace,
    moved_onto,
    opening_size,
    still_fitting,
)

WM_GETDPISCALEDSIZE = 0x2E4


class FittedWindow(arcade.Window):
    """Opens hidden, at a size that suits the main screen. `show` puts it on the desktop."""

    def __init__(self, title: str) -> None:
        use_desktop_units()
        self._icons: tuple[Any, ...] = ()
        self._place_before_full_screen: WindowPlace | None = None
        super().__init__(
            *opening_size(monitor_of(pyglet.display.get_display().get_default_screen())),
            title,
            resizable=True,
            antialiasing=False,
            vsync=True,
            visible=False,
            fixed_frame_cap=1,  # or arcade would replay every update that was missed during sleep
        )
        self.set_minimum_size(*SMALLEST)
        # pyglet's answer keeps the size in pixels on another monitor. Windows' own scales it.
        getattr(self, "_event_handlers", {}).pop(WM_GETDPISCALEDSIZE, None)

    @property
    def place(self) -> WindowPlace:
        """This is where the window is, or where it goes back to from full screen."""
        return self._place_before_full_screen or WindowPlace(*self.get_location(), *self.get_size())

    def show(self, remembered: Sequence[int] = ()) -> None:
        """Appear in the remembered place if a screen still holds it, or else on the main one."""
        place = still_fitting(remembered, list(screens())) if remembered else None
        if place:
            self.set_size(place.width, place.height)
        self.set_visible(True)  # window managers ignore a position that is set before this
        self.activate()
        self._go_to(place or moved_onto(self._monitor(), self.place))

    def fit_its_screen(self) -> None:
        """Shrink onto the screen that the window is now on, if it is too large for that one."""
        monitor, place = self._monitor(), self.place
        if not self.fullscreen and (place.width > monitor.width or place.height > monitor.height):
            self._go_to(moved_onto(monitor, place))

    def set_fullscreen(
        self, fullscreen: bool = True, screen: Any = None, *args: Any, **kwargs: Any
    ) -> None:
        """Fill the screen that the window is on, or go back to where it was."""
        if fullscreen == self.fullscreen:
            return
        place, monitor, connected = self.place, self._monitor(), screens()
        super().set_fullscreen(fullscreen, screen or connected.get(monitor), *args, **kwargs)
        self._place_before_full_screen = place if fullscreen else None
        # X11 makes a new window each time, which has neither the icon nor the smallest size.
        if self._icons:
            self.set_icon(*self._icons)
        if not fullscreen:
            self.set_minimum_size(*SMALLEST)
            in_sight = any(monitor.overlap(place) for monitor in connected)
            self._go_to(place if in_sight else moved_onto(next(iter(connected)), place))

    def set_icon(self, *images: Any) -> None:
        self._icons = images
        super().set_icon(*images)

    def _monitor(self) -> Monitor:
        """Find the screen with most of the window. Listing them all can be slow under X11."""
        place, last = self.place, monitor_of(self.screen)
        return last if last.holds(place) else max(screens(), key=lambda it: it.overlap(place))

    def _go_to(self, place: WindowPlace) -> None:
        if self.get_location() != place[:2]:
            self.set_location(place.left, place.top)
        if self.get_size() != place[2:]:  # second, since a move to another monitor can scale it
            self.set_size(place.width, place.height)
