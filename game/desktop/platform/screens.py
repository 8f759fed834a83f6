"""Makes pyglet measure windows as the desktop does, and lists the screens."""

import re
import sys
from collections.abc import Callable
from functools import cache
from typing import Any

import arcade  # noqa: F401  (importing it sets pyglet's scaling, so that must happen first)
import pyglet

from game.desktop.platform.window_place import Monitor

_PLAIN_DPI = 96


def use_desktop_units() -> None:
    """Have the next window measured in points on macOS, and in pixels elsewhere.

    arcade would divide sizes by the screen's scale, round them and multiply them back. That blurs
    the picture and leaves an edge unpainted, except on macOS, where a point is whole pixels.
    """
    use_pixels()
    if sys.platform == "darwin":
        pyglet.options.dpi_scaling = "stretch"


def use_pixels() -> None:
    """Have the next window measured in pixels on every system."""
    pyglet.options.dpi_scaling = "real"
    if sys.platform == "linux" and not pyglet.options.headless:
        _survive_any_xft_dpi()


def monitor_of(screen: Any) -> Monitor:
    """Describe one of pyglet's screens. On macOS it is in points, which are already scaled."""
    scale = 1.0 if sys.platform == "darwin" else max(1.0, screen.get_scale())
    return Monitor(screen.x, screen.y, screen.width, screen.height, scale)


def screens() -> dict[Monitor, Any]:
    """List the screens that are connected now, each with pyglet's own object for it."""
    return {monitor_of(screen): screen for screen in pyglet.display.get_display().get_screens()}


@cache
def _survive_any_xft_dpi() -> None:
    """Some desktops set a value such as 143.9, on which pyglet would fail to open a window."""
    from pyglet.display.xlib import XlibScreen
    from pyglet.libs.x11 import xlib

    screen_class: Any = XlibScreen
    whole_dpi: Callable[[Any], int] = screen_class.get_dpi

    def get_dpi(screen: Any) -> int:
        try:
            return whole_dpi(screen)
        except ValueError:
            resources = xlib.XResourceManagerString(screen.display._display)
            number = re.search(rb"Xft\.dpi:\s*(\d+(\.\d*)?)", resources)
            return round(float(number[1])) if number else _PLAIN_DPI

    screen_class.get_dpi = get_dpi
