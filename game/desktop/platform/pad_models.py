"""Tells one model of gamepad from another, and says what is printed on its buttons."""

import re
import struct
from enum import Enum, auto
from typing import NamedTuple

MICROSOFT, SONY, NINTENDO, VALVE = 0x045E, 0x054C, 0x057E, 0x28DE
XINPUT_GUID = "XINPUTCONTROLLER"  # Windows tells pyglet no more than this about an Xbox pad
GUID = re.compile(r"[0-9a-fA-F]{32}")

_SWITCH_PRO = 0x2009
_SWITCH_PADS = (0x2006, 0x2007, 0x2008, _SWITCH_PRO, 0x200E)  # the others are Joy-Cons


class PadFamily(Enum):
    """The pads of a family have the same marks on their buttons."""

    DECK = auto()  # and any pad that is not known, since most have letters, L1 and R1
    XBOX = auto()
    PLAYSTATION = auto()
    SWITCH = auto()


class PadModel(NamedTuple):
    """The numbers by which a pad names itself. They are zero if it does not."""

    vendor: int = 0
    product: int = 0
    version: int = 0

    @property
    def family(self) -> PadFamily:
        if self.vendor == NINTENDO and self.product in _SWITCH_PADS:
            return PadFamily.SWITCH
        families = {MICROSOFT: PadFamily.XBOX, SONY: PadFamily.PLAYSTATION}
        return families.get(self.vendor, PadFamily.DECK)


def model_of(guid: str) -> PadModel:
    """Read a GUID in SDL's form, which is eight little-endian words."""
    if not GUID.fullmatch(guid):
        return PadModel()
    _bus, _checksum, vendor, _, product, _, version, _ = struct.unpack("<8H", bytes.fromhex(guid))
    return PadModel(vendor, product, version)


# These list a pad's buttons in the order of its own reports. As in SDL, a is at the bottom, b on
# the right, x on the left and y at the top. A dash is a button that is unused or does not exist.
_XBOX_ORDER = "a b - x y - leftshoulder rightshoulder - - back start - leftstick rightstick"
_SONY_ORDER = "x a b y leftshoulder rightshoulder - - back start leftstick rightstick"
_SWITCH_ORDER = "a b x y leftshoulder rightshoulder - - back start leftstick rightstick"

# No version is listed, because each update of a pad's firmware changes it.
_REPORTED_ORDERS = {
    (MICROSOFT, 0x0B12): _XBOX_ORDER,  # Series, by USB
    (MICROSOFT, 0x0B13): _XBOX_ORDER,  # Series, by Bluetooth
    (MICROSOFT, 0x0B20): _XBOX_ORDER,  # One S, with the Series' firmware
    (MICROSOFT, 0x0B22): _XBOX_ORDER,  # Elite 2, likewise
    (SONY, 0x0CE6): _SONY_ORDER,  # DualSense
    (SONY, 0x0DF2): _SONY_ORDER,  # DualSense Edge
    (NINTENDO, _SWITCH_PRO): _SWITCH_ORDER,
}


def reported_buttons(model: PadModel) -> dict[str, int]:
    """Number a known pad's buttons as it does itself, when no driver rearranges them."""
    order = _REPORTED_ORDERS.get((model.vendor, model.product), "")
    return {name: number for number, name in enumerate(order.split()) if name != "-"}
