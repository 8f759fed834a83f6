"""Maps a pad on Linux, where each control comes with the kernel's code for it."""

from typing import Any

from pyglet.input.base import AbsoluteAxis, Button, Controller
from pyglet.input.controller import Relation

from game.desktop.platform.pad_mappings import HAT, Relations, by_letter, find_relations
from game.desktop.platform.pad_models import NINTENDO, SONY, model_of

_BTN_JOYSTICK, _BTN_A, _BTN_C = 0x120, 0x130, 0x132
_BUTTONS = {
    0x09E: "back",  # the View button of an Xbox pad with old firmware is a keyboard's Back
    _BTN_A: "a",
    0x131: "b",
    0x133: "x",
    0x134: "y",
    0x136: "leftshoulder",
    0x137: "rightshoulder",
    0x13A: "back",
    0x13B: "start",
    0x13D: "leftstick",
    0x13E: "rightstick",
    0x220: "dpup",
    0x221: "dpdown",
    0x222: "dpleft",
    0x223: "dpright",
    0x2C0: "dpleft",  # these four are for Xbox pads whose D-pad is not a hat
    0x2C1: "dpright",
    0x2C2: "dpup",
    0x2C3: "dpdown",
}
# The kernel calls one code both X and north, though an Xbox pad's X is on the west. Sony's and
# Nintendo's drivers mean the place, and the others mean the letter.
_BY_COMPASS = {0x133: "y", 0x134: "x"}
_STICK = {AbsoluteAxis.X: "leftx", AbsoluteAxis.Y: "lefty"}
_HAT_AXES = (AbsoluteAxis.HAT_X, AbsoluteAxis.HAT_Y)


def create_controller(device: Any) -> Controller | None:
    """Make a controller of an evdev device, unless it is something else, such as a keyboard."""
    controls: list[Any] = device.get_controls()
    buttons: list[Any] = [control for control in controls if isinstance(control, Button)]
    codes = [button.event_code for button in buttons]
    if _BTN_A not in codes:
        return None
    guid = device.get_guid()
    # No modern pad has a C button, so it shows that the kernel has only counted the buttons off.
    listed = find_relations(guid, as_reported=_BTN_C in codes)
    axes = [control.name for control in controls if isinstance(control, AbsoluteAxis)]
    relations = _renumbered(listed, codes) or _from_codes(guid, codes, axes)
    return Controller(device, {"guid": guid, "name": device.name, **relations})


def _renumbered(relations: Relations, codes: list[int]) -> Relations:
    """SDL counts a keyboard's keys after the buttons, and pyglet before. Share is such a key."""
    in_sdl_order = sorted(codes, key=lambda code: (code < _BTN_JOYSTICK, code))
    renumbered = {}
    for name, relation in relations.items():
        if relation.control_type != "button":
            renumbered[name] = relation
        elif relation.index < len(codes):
            renumbered[name] = Relation("button", codes.index(in_sdl_order[relation.index]))
    return renumbered


def _from_codes(guid: str, codes: list[int], axes: list[str | None]) -> Relations:
    names = _BUTTONS | (_BY_COMPASS if model_of(guid).vendor in (SONY, NINTENDO) else {})
    relations = {
        names[code]: Relation("button", n) for n, code in enumerate(codes) if code in names
    }
    if set(_HAT_AXES) <= set(axes):
        relations |= {name: Relation("hat0", bit) for name, bit in HAT.items()}
    for number, axis in enumerate(axis for axis in axes if axis not in _HAT_AXES):
        if axis in _STICK:
            relations[_STICK[axis]] = Relation("axis", number)
    return by_letter(guid, relations)
