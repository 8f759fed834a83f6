"""Tells a new press from the second half of the one before it."""

import math
from collections.abc import Hashable, Mapping
from typing import NamedTuple

from game.desktop.core.control import Control

BOUNCE_SECONDS = 0.04  # a worn switch closes twice, sooner than any finger can
DOUBLE_PRESS_SECONDS = 0.18  # anyone who means two presses of a key is slower than this
DOUBLE_CLICK_SECONDS = 0.5  # as Windows and macOS have it
SAME_SPOT = 30  # how far a finger may land from its first tap, on the page


class PressTime(NamedTuple):
    """When a press was made: by the frames' clock, and by the system's if it says."""

    frames: float
    system: float | None = None

    def since(self, earlier: "PressTime") -> float:
        """The system's clock is better, since presses queue up behind a slow frame."""
        if self.system is None or earlier.system is None or self.system < earlier.system:
            return self.frames - earlier.frames
        return self.system - earlier.system


class Press(NamedTuple):
    """A key or a button that went down."""

    when: PressTime
    source: Hashable  # the keyboard, the mouse, or one of the pads
    name: str
    meaning: object
    screen: object  # the one that it was made on

    def repeats(self, first: "Press | None") -> bool:
        """Whether it is a bounce, or would act on a screen that the same press has just opened."""
        if first is None:
            return False
        same = self.name == first.name if self.source == first.source else self._means(first)
        limit = BOUNCE_SECONDS if self.screen is first.screen else DOUBLE_PRESS_SECONDS
        return same and self.when.since(first.when) < limit

    def _means(self, first: "Press") -> bool:
        return self.meaning is not None and self.meaning == first.meaning


class Click(NamedTuple):
    """A click or a tap."""

    when: PressTime
    spot: tuple[float, float]
    screen: object
    controls: Mapping[str, Control]  # those that the screen had just before it

    def doubles(self, first: "Click | None") -> bool:
        """Whether the two make a double click."""
        return (
            first is not None
            and self.when.since(first.when) < DOUBLE_CLICK_SECONDS
            and math.dist(self.spot, first.spot) <= SAME_SPOT
        )

    def repeats(self, first: "Click | None") -> bool:
        """Whether it is a bounce, or the end of a double click whose start changed its target."""
        if first is None or not self.doubles(first):
            return False
        if self.screen is not first.screen or self.when.since(first.when) < BOUNCE_SECONDS:
            return True
        # A neighbour that was there all along still counts, as the next on-screen key does.
        seen = (None, first._control_at(first.spot), first._control_at(self.spot))
        return self._control_at(self.spot) not in seen

    def _control_at(self, spot: tuple[float, float]) -> tuple[str, str] | None:
        """Return the name and the purpose of the topmost control there."""
        under = [(name, it.purpose) for name, it in self.controls.items() if it.box.holds(*spot)]
        return under[-1] if under else None
