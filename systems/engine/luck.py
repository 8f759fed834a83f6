"""Dice whose state lives in the world."""

import hashlib
from collections.abc import Iterable
from typing import TypeVar

from components.world import Luck
from systems.engine.world import World

T = TypeVar("T")

_BITS = (1 << 64) - 1  # `& _BITS` keeps the low 64 bits, as a machine word would


def seeded(*seed: object) -> Luck:
    digest = hashlib.sha256(" ".join(map(str, seed)).encode()).digest()
    return Luck(int.from_bytes(digest[:8], "big"))


def roll(world: World, sides: int) -> int:
    """A number from 0 to `sides - 1`, by SplitMix64."""
    state = (world.one(Luck).state + 0x9E3779B97F4A7C15) & _BITS
    world.put(Luck(state))
    # The shifts and the constants are SplitMix64's own: they scramble a plain counter.
    state = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 & _BITS
    state = (state ^ state >> 27) * 0x94D049BB133111EB & _BITS
    # Read as a fraction of 2**64, the result is scaled to the number of sides.
    return (state ^ state >> 31) * sides >> 64


def shuffled(world: World, items: Iterable[T]) -> tuple[T, ...]:
    """The items in a random order, by the world's own luck."""
    pile = list(items)
    for last in range(len(pile) - 1, 0, -1):
        other = roll(world, last + 1)
        pile[last], pile[other] = pile[other], pile[last]
    return tuple(pile)
