"""The kinds of device that a player can use."""

from enum import Enum, auto


class Device(Enum):
    KEYBOARD = auto()
    PAD = auto()
    MOUSE = auto()
    TOUCH = auto()
