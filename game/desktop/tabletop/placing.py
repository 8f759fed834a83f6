"""Places things in a box: in a grid, in a fan, or in bands that share its height."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from game.desktop.figures.spots import CARD_HEIGHT, Spot
from game.desktop.render.boxes import Box

_CORNER = 0.25  # this much of a card's width shows its rank and its colour


class BandHeight(NamedTuple):
    """Says how tall a band must be, and how tall it would like to be."""

    least: float
    ideal: float


def grid(box: Box, count: int, w: float, h: float, largest: float) -> list[Spot]:
    """Place things in the rows that make them largest. `w` and `h` are per unit of size."""

    def size(rows: int) -> float:
        return min(largest, box.w / math.ceil(count / rows) / w, box.h / rows / h)

    if not count:
        return []
    rows = max(range(1, min(count, 4) + 1), key=size)
    across, unit = math.ceil(count / rows), max(1, math.floor(size(rows)))
    spots = []
    for number in range(count):
        row, column = divmod(number, across)
        beside = min(across, count - row * across)
        x, y = column - (beside - 1) / 2, row - (math.ceil(count / across) - 1) / 2
        spots.append(Spot(box.cx + x * unit * w, box.cy + y * unit * h, unit))
    return spots


def fan(box: Box, count: int, size: float) -> list[Spot]:
    """Place cards side by side, overlapping if they must."""
    step = min(size * 1.1, (box.w - size) / max(1, count - 1))
    return [Spot(box.cx + (n - (count - 1) / 2) * step, box.cy, size) for n in range(count)]


def hand_of_cards(box: Box, count: int) -> list[Spot]:
    """Fan cards out as large as the box allows. If that would hide corners, use two rows."""
    size = math.floor((box.h - 6) / CARD_HEIGHT)
    if size * (1 + _CORNER * (count - 1)) <= box.w:
        return fan(box, count, size)
    size, upper = math.floor(size * 0.68), math.ceil(count / 2)
    top = box._replace(h=size * CARD_HEIGHT)
    return fan(top, upper, size) + fan(top._replace(y=box.bottom - top.h), count - upper, size)


def uncovered(spots: list[Spot]) -> list[Box]:
    """Return the part of each card that the next card, and the next row, leave in sight."""
    boxes = []
    for number, spot in enumerate(spots):
        box, later = spot.card(), spots[number + 1 :]
        beside = [other.x - spot.x for other in later[:1] if other.y == spot.y]
        below = [other.y - spot.y for other in later[-1:] if other.y > spot.y]
        boxes.append(box._replace(w=min([box.w, *beside]), h=min([box.h, *below])))
    return boxes


def bands(box: Box, needs: Mapping[str, BandHeight]) -> dict[str, Box]:
    """Stack bands down a box. If their ideal heights do not fit, all that can give way do."""
    least = sum(need.least for need in needs.values())
    ideal = sum(need.ideal for need in needs.values())
    comfort = max(0, min(1, (box.h - least) / max(1, ideal - least)))
    fixed = sum(need.least for need in needs.values() if need.least == need.ideal)
    squeeze = min(1, (box.h - fixed) / max(1, least - fixed))
    y, placed = box.y, {}
    for name, need in needs.items():
        wish = need.least + (need.ideal - need.least) * comfort
        height = math.floor(wish if need.least == need.ideal else wish * squeeze)
        placed[name], y = Box(box.x, y, box.w, height), y + height
    return placed
