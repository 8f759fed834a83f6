"""Pads whose controls are listed, numbered and moved as each of pyglet's back ends has them."""

import runpy
from unittest import mock

import pyglet
from pyglet.input import controller_db
from pyglet.input.base import AbsoluteAxis, Button, Device
from pyglet.input.controller import create_guid

USB, BLUETOOTH = 3, 5
SERIES_USB, SERIES_BLUETOOTH = (0x045E, 0x0B12), (0x045E, 0x0B13)
DUALSENSE, SWITCH_PRO, STEAM_VIRTUAL = (0x054C, 0x0CE6), (0x057E, 0x2009), (0x28DE, 0x11FF)

# What is printed on each button, in the order of the pad's own reports.
XBOX_REPORT = "A B 3 X Y 6 LB RB 9 10 View Menu Xbox LS RS"
SONY_REPORT = "Square Cross Circle Triangle L1 R1 L2 R2 Create Options L3 R3 PS Touch Mute"
SWITCH_REPORT = "B A Y X L R ZL ZR Minus Plus LS RS Home Capture 15 16"

# The codes that each of Linux's drivers gives them.
XPAD = {"Share": 167, "A": 304, "B": 305, "X": 307, "Y": 308, "LB": 310, "RB": 311}
XPAD |= {"View": 314, "Menu": 315, "Xbox": 316, "LS": 317, "RS": 318}
HID_PLAYSTATION = {"Cross": 304, "Circle": 305, "Triangle": 307, "Square": 308, "L1": 310}
HID_PLAYSTATION |= {"R1": 311, "L2": 312, "R2": 313, "Create": 314, "Options": 315, "PS": 316}
HID_PLAYSTATION |= {"L3": 317, "R3": 318}
HID_NINTENDO = {"B": 304, "A": 305, "X": 307, "Y": 308, "Capture": 309, "L": 310, "R": 311}
HID_NINTENDO |= {"ZL": 312, "ZR": 313, "Minus": 314, "Plus": 315, "Home": 316, "LS": 317, "RS": 318}


def database_of(system):
    """pyglet loads only the mappings of the system that it runs on, so this reads another's."""
    with mock.patch.object(pyglet, "compat_platform", system):
        return runpy.run_path(controller_db.__file__)["mapping_list"]


def hid_generic(report):
    """With no driver of its own, Linux counts a pad's buttons off from its first code."""
    return {label: 304 + number for number, label in enumerate(report.split())}


class RawPad(Device):
    def __init__(self, guid, labels, name="A pad"):
        super().__init__(None, name)
        self.guid = guid
        self.buttons = {label: Button(None, label) for label in labels}
        self.axes = {axis: AbsoluteAxis(axis, 0, 65535) for axis in ("x", "y", "z", "rz")}

    def get_guid(self):
        return self.guid

    def get_controls(self):
        return [*self.axes.values(), *self.buttons.values()]

    def press(self, label):
        self.buttons[label].value = 1
        self.buttons[label].value = 0

    def lean(self, axis, share):
        """A positive share is to the right, or downwards."""
        self.axes[axis].value = round(65535 * (share + 1) / 2)


class EvdevPad(RawPad):
    def __init__(self, model, codes, bus=USB, version=0x0517, name="A pad"):
        guid = create_guid(bus, *model, version, name, 0, 0)
        super().__init__(guid, sorted(codes, key=codes.get), name)
        for label, button in self.buttons.items():
            button.event_code = codes[label]
        for axis in ("hat_x", "hat_y"):
            self.axes[axis] = AbsoluteAxis(axis, -1, 1, inverted=axis == "hat_y")

    def hat(self, way):
        x, y = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0), "": (0, 0)}[way]
        self.axes["hat_x"].value, self.axes["hat_y"].value = x, y


class IOKitPad(RawPad):
    """pyglet says that every pad on a Mac is on USB. An Xbox pad's hat counts from one."""

    def __init__(self, model, report, version):
        super().__init__(create_guid(USB, *model, version, "", 0, 0), report.split())
        first = int(report == XBOX_REPORT)
        self.axes["hat"] = AbsoluteAxis("hat", first, first + 7)

    def hat(self, way):
        hat, turn = self.axes["hat"], {"up": 0, "right": 2, "down": 4, "left": 6}
        hat.value = hat.min + turn[way] if way else (0 if hat.min else 8)


class DirectInputPad(RawPad):
    """Its GUID has no version, and its hat is in hundredths of a degree."""

    def __init__(self, model, report):
        super().__init__(create_guid(USB, *model, 0, "", 0, 0), report.split())
        self.axes["hat"] = AbsoluteAxis("hat", 0, 0xFFFFFFFF)

    def hat(self, way):
        angles = {"up": 0, "right": 9000, "down": 18000, "left": 27000, "": 0xFFFFFFFF}
        self.axes["hat"].value = angles[way]
