"""Describes how a home-made Shroom's parts are placed and painted. No rule reads these."""

from dataclasses import dataclass

PAPER = "paper"  # it stands for a part, to hold the paint that lies behind them all
MOUTH = "mouth"  # the smile that a body has, unless some part brings a mouth
FURTHEST, SMALLEST, LARGEST = 120, 30, 250


@dataclass(frozen=True, slots=True)
class Placement:
    """Says how a part differs from the way it was drawn."""

    part: str  # a slot, as in "tail", so that the next tail goes there too; or one accessory
    x: int = 0  # to the right, in the art's units
    y: int = 0  # downwards
    size: int = 100  # per cent
    turn: int = 0  # degrees clockwise
    flipped: bool = False
    front: bool = False  # it lies over the other parts


@dataclass(frozen=True, slots=True)
class PartPaint:
    """Holds the paint on one part, as it lies when the part has no placement."""

    part: str  # what it was painted on, as in "tail/bushy". Any other tail wears it too.
    paint: bytes  # a PNG
