"""Gives each state of a world a number, so that a search knows a position that it has met."""

import hashlib
import itertools
from collections import defaultdict
from typing import Any

from components.world import Entity
from systems.engine.world import World


def _scrambled(number: int) -> int:
    return int.from_bytes(hashlib.blake2b(b"%d" % number, digest_size=8).digest())


class PositionHasher:
    """Hashes in Zobrist's way, from the journal, so that every mod's components count too.

    Each component of each entity has its own 64 bits, and so has its absence. A write flips those
    of the old and of the new. Hashes can be compared only if one hasher made them from one start.
    """

    def __init__(self) -> None:
        self._draw = map(_scrambled, itertools.count()).__next__
        self._bits: dict[tuple[Entity, type, Any], int] = defaultdict(self._draw)
        # A dataclass is slow to hash, so a change is first looked up by its components' `id`s.
        # Each entry also holds the two, so that no other object can come to have their `id`s.
        self._flips: dict[tuple[Entity, int, int], tuple[int, Any, Any]] = {}

    def start(self) -> int:
        """Return a hash for a position that has nothing to do with any other."""
        return self._draw()

    def after(self, world: World, mark: int, before: int) -> int:
        """Return the world's hash, given the one that it had at a mark."""
        for entity, kind, old, new in world.writes(mark):
            known = self._flips.get((entity, id(old), id(new)))
            if known is None:
                try:
                    flip = self._bits[entity, kind, old] ^ self._bits[entity, kind, new]
                except TypeError:  # a mod's component holds a list: the position is like no other
                    return self.start()
                known = self._flips[entity, id(old), id(new)] = flip, old, new
            before ^= known[0]
        return before
