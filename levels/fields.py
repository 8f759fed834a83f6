"""Grows a symmetric field from a seed, following the recipes in `fields.toml`."""

import hashlib
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from components.field import DEADWOOD, FULL_GANG, GRASS, HOLE, LEADER, MOSS, MUD, WATER
from components.tiles import Tile, tile
from components.views import GangView, View

Luck = np.random.RandomState
Spot = tuple[int, int]
Orbit = frozenset[Spot]  # a tile with its images under every quarter turn and mirror
CLUMPING = 5  # how much likelier ground is to grow beside its own kind
_GENERATOR = Luck()


@cache
def recipes() -> dict[int, dict[str, Any]]:
    """Return the recipe for each number of gangs."""
    text = Path(__file__).with_name("fields.toml").read_text(encoding="utf-8")
    return {recipe["gangs"]: recipe for recipe in tomllib.loads(text)["fields"]}


def corners(size: int, gangs: int) -> list[tuple[Tile, ...]]:
    """Return the tiles of each gang's first home."""
    far = size - 2
    starts = [(0, 0), (far, far)] if gangs == 2 else [(0, 0), (0, far), (far, far), (far, 0)]
    return [tuple(tile(x + i, y + j) for i in (0, 1) for j in (0, 1)) for x, y in starts[:gangs]]


def opening(gangs: int, seed: int, roles: tuple[tuple[str, int], ...] = FULL_GANG) -> View:
    """Make the first position of a round."""
    terrain = generate(gangs, seed)
    seats = tuple(
        GangView(False, homes, roles, (), (), (), dict(roles)[LEADER])
        for homes in corners(len(terrain), gangs)
    )
    return View(terrain, 0, 0, None, seats)


def generate(gangs: int, seed: int) -> tuple[str, ...]:
    """Grow the ground of a field, as one string of letters for each row."""
    if gangs not in recipes():
        raise ValueError(f"The field game takes 2, 3 or 4 gangs, not {gangs}.")
    recipe = recipes()[gangs]
    luck = _luck(f"{gangs} {seed}")
    while True:
        ground = _try_recipe(recipe, luck)
        if ground is not None and (WATER not in ground.values() or walkable(ground)):
            return _rows(ground, recipe["size"])


def varied(
    terrain: tuple[str, ...],
    seed: int,
    shares: Mapping[str, float],
    barriers: str,
    handmade: Mapping[str, tuple[str, ...]],
) -> tuple[str, ...]:
    """Scatter mods' tiles on a generated field or, half the time, pick a hand-made one instead."""
    size, fitting = len(terrain), [rows for rows in handmade.values() if len(rows) == len(terrain)]
    if not shares and not fitting:
        return terrain
    luck = _luck(f"mods {size} {seed}")
    if fitting and luck.randint(2):
        return fitting[luck.randint(len(fitting))]
    ground = {(x, y): letter for y, row in enumerate(terrain) for x, letter in enumerate(row)}
    for letter, share in shares.items():
        wanted = max(4, round(share * size * size))
        while orbit := _place_for_mod_tile(ground, size, letter, wanted, barriers, luck):
            ground.update(dict.fromkeys(orbit, letter))
            wanted -= len(orbit)
    return _rows(ground, size)


def _place_for_mod_tile(
    ground: dict[Spot, str], size: int, letter: str, most: int, barriers: str, luck: Luck
) -> Orbit | None:
    """Pick where a mod's tile goes: on open mud first, then moss, and beside a home last."""
    fits = [
        orbit
        for orbit in _orbits(size)
        if 1 < len(orbit) <= most + 1
        and ground[min(orbit)] in (MUD, MOSS)
        and (letter not in barriers or walkable(ground | dict.fromkeys(orbit, letter), barriers))
    ]
    roomy = [o for o in fits if DEADWOOD not in map(ground.get, _beside(min(o)))]
    fits = [orbit for orbit in roomy if ground[min(orbit)] == MUD] or roomy or fits
    return _pick(ground, fits, letter, luck) if fits else None


def lot(seed: int, purpose: str) -> int:
    """Draw a number that divides fairly among two, three or four gangs."""
    return int(_luck(f"{purpose} {seed}").randint(12))


def _luck(seed: str) -> Luck:
    """Seed this module's one generator afresh, which is far quicker than making another."""
    # numpy promises that RandomState's stream never changes, so a seed names one field for good.
    _GENERATOR.seed(np.frombuffer(hashlib.sha256(seed.encode()).digest(), "<u4"))
    return _GENERATOR


def _rows(ground: dict[Spot, str], size: int) -> tuple[str, ...]:
    return tuple("".join([ground[x, y] for x in range(size)]) for y in range(size))


def _pick(ground: dict[Spot, str], fits: list[Orbit], letter: str, luck: Luck) -> Orbit:
    """Pick one orbit at random, favouring those beside ground of the same kind."""
    lots = [
        o for o in fits for _ in range(CLUMPING if _touches_same_ground(ground, o, letter) else 1)
    ]
    return lots[luck.randint(len(lots))]


@cache
def _orbits(size: int) -> tuple[Orbit, ...]:
    """Split a field into orbits. Filling whole orbits is what keeps it symmetric."""
    last = size - 1
    return tuple(
        frozenset(s for a in (x, last - x) for b in (y, last - y) for s in ((a, b), (b, a)))
        for x in range(last // 2 + 1)
        for y in range(x + 1)
    )


@cache
def _least(orbit: Orbit) -> Spot:
    return min(orbit)


@cache
def _beside(spot: Spot) -> tuple[Spot, ...]:
    return tuple((spot[0] + x, spot[1] + y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y)


def _try_recipe(recipe: dict[str, Any], luck: Luck) -> dict[Spot, str] | None:
    """Lay the homes, the centre and then each kind of ground. Return None if one does not fit."""
    size = recipe["size"]
    ground = {}
    for orbit in _orbits(size):
        x, y = _least(orbit)
        in_corner, in_centre = y < 2, x >= size // 2 - 1  # an orbit's least spot has x <= y
        letter = DEADWOOD if in_corner else MOSS if in_centre else MUD
        ground.update(dict.fromkeys(orbit, letter))
    for letter, name in ((HOLE, "holes"), (WATER, "water"), (GRASS, "grass"), (MOSS, "moss")):
        wanted = recipe[name][luck.randint(len(recipe[name]))]
        wanted -= list(ground.values()).count(letter)
        fits = list(_orbits(size))
        while wanted:
            fits = [o for o in fits if len(o) <= wanted and _suits(ground, o, letter)]
            if not fits:
                return None
            orbit = _pick(ground, fits, letter, luck)
            ground.update(dict.fromkeys(orbit, letter))
            wanted -= len(orbit)
    return ground


def _suits(ground: dict[Spot, str], orbit: Orbit, letter: str) -> bool:
    spot = _least(orbit)
    if ground[spot] != MUD:
        return False
    neighbours = map(ground.get, _beside(spot))
    if letter == HOLE:
        return orbit.isdisjoint(_beside(spot)) and {HOLE, DEADWOOD}.isdisjoint(neighbours)
    # A pond or a hiding place beside a home makes for a dull opening.
    return letter == MOSS or DEADWOOD not in neighbours


def _touches_same_ground(ground: dict[Spot, str], orbit: Orbit, letter: str) -> bool:
    x, y = _least(orbit)
    return letter in map(ground.get, ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)))


def walkable(ground: dict[Spot, str], barriers: str = WATER) -> bool:
    """Say whether every tile that is not a barrier can be reached from the corner."""
    unreached = {spot for spot, letter in ground.items() if letter not in barriers} - {(0, 0)}
    edge = [(0, 0)]
    while edge:
        found = unreached.intersection(_beside(edge.pop()))
        unreached -= found
        edge += found
    return not unreached
