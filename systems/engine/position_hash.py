"""Gives each state of a world a number, so that a search knows a position that it has met."""

import hashlib
from typing import Any

from components.world import Entity
from systems.engine.world import World


class PositionHasher:
    """Hashes in Zobrist's way, from the journal, so that every mod's components count too.

    Each component of each entity has its own 64 bits, and a write flips those of the old component
    and of the new. Only hashes that one hasher worked out from one start can be compared.
    """

    def __init__(self) -> None:
        self._bits: dict[tuple[Entity, Any], int] = {}
        self._drawn = 0

    def start(self) -> int:
        """Return a hash for a position that has nothing to do with any other."""
        self._drawn += 1
        return int.from_bytes(hashlib.blake2b(b"%d" % self._drawn, digest_size=8).digest())

    def after(self, world: World, mark: int, before: int) -> int:
        """Return the world's hash, given the one that it had at a mark."""
        bits = self._bits
        try:
            for (entity, kind), old in world.changes(mark).items():
                for held in ((entity, old), (entity, world.find(entity, kind))):
                    if held[1] is not None:
                        before ^= bits.get(held) or bits.setdefault(held, self.start())
        except TypeError:  # a mod's component holds a list, so the position is like no other
            return self.start()
        return before
