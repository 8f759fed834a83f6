"""Moves, sizes, turns and flips a Shroom's parts. Each is named by its place, as in "tail"."""

from dataclasses import replace

import numpy as np

from components.table.pieces import Shroom
from components.table.shroom_looks import FURTHEST, LARGEST, SMALLEST, Placement
from game.workshop import painting
from game.workshop.painting import Point
from game.workshop.part_painting import attached
from game.workshop.surfaces import in_sight, surface
from resources import shroom_layers, shroom_placing
from resources.paint_pixels import grown
from resources.shroom_layers import Piece, look_of
from resources.shroom_paint import ZOOM

SIZES = (SMALLEST, 40, 50, 60, 70, 80, 90, 100, 115, 130, 150, 175, 200, 225, LARGEST)
TURN_STEP = 15
_NEAR_MISS = 14  # pixels, by which a finger may miss a part
_MOSTLY_HIDDEN = 0.2  # the share of such a part that can be seen


def movable(shroom: Shroom) -> tuple[Piece, ...]:
    """List the pieces that can be placed, from the back to the front."""
    return shroom_layers.pieces(look_of(shroom))[1:]


def placement(shroom: Shroom, place: str) -> Placement:
    return shroom_placing.placement_of(place, shroom.placements)


def place_at(shroom: Shroom, point: Point, chosen: str) -> str | None:
    """Find the part that a press takes hold of. The `chosen` one can be reached when hidden."""
    stack, at = movable(attached(shroom)), painting.pixel_at(point)
    if not stack:
        return None
    surfaces = [*map(surface, stack)]
    found = list(zip(stack, surfaces, in_sight(surfaces), strict=True))
    for piece, whole, seen in found:
        if piece.place == chosen and whole[at] and seen.sum() < _MOSTLY_HIDDEN * whole.sum():
            return chosen
    pressed = np.zeros_like(surfaces[0])
    pressed[at] = True
    for touched in (pressed, grown(pressed, _NEAR_MISS)):
        for piece, whole, _ in reversed(found):
            if whole[touched].any():
                return piece.place
    return None


def moved(shroom: Shroom, place: str, by: Point) -> Shroom:
    """Move a part by some pixels of the paper, on which the whole figure may have been shrunk."""
    now, scale = placement(shroom, place), shroom_placing.fit(shroom.parts, shroom.placements).a
    x, y = (
        max(-FURTHEST, min(FURTHEST, start + round(step / ZOOM / scale)))
        for start, step in zip((now.x, now.y), by, strict=True)
    )
    return _with(shroom, replace(now, x=x, y=y))


def resized(shroom: Shroom, place: str, *, bigger: bool) -> Shroom:
    now = placement(shroom, place)
    if bigger:
        size = min((it for it in SIZES if it > now.size), default=LARGEST)
    else:
        size = max((it for it in SIZES if it < now.size), default=SMALLEST)
    return _with(shroom, replace(now, size=size))


def turned(shroom: Shroom, place: str, degrees: int) -> Shroom:
    now = placement(shroom, place)
    return _with(shroom, replace(now, turn=_within_half_a_turn(now.turn + degrees)))


def flipped(shroom: Shroom, place: str) -> Shroom:
    """Swap a part for its mirror image, on the Shroom's other side."""
    now = placement(shroom, place)
    turn = _within_half_a_turn(-now.turn)
    return _with(shroom, replace(now, x=-now.x, turn=turn, flipped=not now.flipped))


def with_front_toggled(shroom: Shroom, place: str) -> Shroom:
    now = placement(shroom, place)
    return _with(shroom, replace(now, front=not now.front))


def put_back(shroom: Shroom, place: str) -> Shroom:
    return _with(shroom, Placement(place))


def all_put_back(shroom: Shroom) -> Shroom:
    return replace(attached(shroom), placements=())


def _within_half_a_turn(degrees: int) -> int:
    return 180 - (180 - degrees) % 360


def _with(shroom: Shroom, new: Placement) -> Shroom:
    if new == placement(shroom, new.part):
        return shroom
    kept = [it for it in shroom.placements if it.part != new.part]
    kept += [new] if new != Placement(new.part) else []
    return replace(attached(shroom), placements=tuple(sorted(kept, key=lambda it: it.part)))
