"""Asks macOS about the event that is being handled, for what pyglet leaves out or gets wrong."""

import math
import sys
from importlib import import_module
from typing import Any

_KEY_EVENTS = (10, 11)  # down and up
_WHEEL_EVENT = 22


def key_number() -> int:
    """Return the number of the key's place on the keyboard, or -1 for another kind of event."""
    event = _current_event()
    return int(event.keyCode()) if event and event.type() in _KEY_EVENTS else -1


def wheel_notches(reported: float) -> float:
    """Turn what pyglet reports into notches upwards. Only on macOS is there anything to change.

    There pyglet reverses the direction, and a mouse's slow notch comes as a tenth of one.
    """
    event = _current_event()
    if not (event and event.type() == _WHEEL_EVENT):
        return reported
    on_touchpad = event.hasPreciseScrollingDeltas()
    return -reported if on_touchpad else math.copysign(math.ceil(abs(reported)), -reported)


def _current_event() -> Any:
    if sys.platform == "darwin":
        cocoa = import_module("pyglet.libs.darwin.cocoapy")
        return cocoa.ObjCClass("NSApplication").sharedApplication().currentEvent()
    return None
