"""The bit-mask index of where each kind of component lies. Only the world writes to it."""

from collections.abc import Hashable
from typing import Any

from components.tiles import Mask, Tile
from components.world import Entity


class Layer:
    """Keeps track of the tiles on which one kind of component lies."""

    __slots__ = ("all", "by", "holders")

    def __init__(self) -> None:
        self.all: Mask = 0  # every tile that holds one
        self.by: dict[Any, Mask] = _Masks()  # by the component's first field
        # The entities on each tile, oldest first, each with its component's first field.
        self.holders: dict[Tile, tuple[tuple[Entity, Hashable], ...]] = {}

    def lay(self, at: Tile, entity: Entity, key: Hashable) -> None:
        """Note that an entity is on a tile, with a component whose first field is `key`."""
        bit = 1 << at
        self.all |= bit
        self.by[key] |= bit
        others = self.holders.get(at)
        self.holders[at] = tuple(sorted((*others, (entity, key)))) if others else ((entity, key),)

    def shift(self, origin: Tile, target: Tile) -> bool:
        """Move a tile's only holder to an empty tile, quickly. Returns False for any other move."""
        holders = self.holders
        held = holders[origin]
        if target in holders or len(held) > 1:
            return False
        del holders[origin]
        holders[target] = held
        bits = 1 << origin | 1 << target  # flipping both clears the origin and sets the target
        self.all ^= bits
        self.by[held[0][1]] ^= bits
        return True

    def lift(self, at: Tile, entity: Entity) -> None:
        """Note that an entity has left a tile, by clearing it and laying any others back."""
        bit = 1 << at
        held = self.holders.pop(at)
        self.all ^= bit
        for _, key in held:
            self.by[key] &= ~bit
        if len(held) > 1:
            for other, key in held:
                if other != entity:
                    self.lay(at, other, key)


class _Masks(dict[Any, Mask]):
    """Gives the empty mask for a key that it does not have."""

    def __missing__(self, key: Hashable) -> Mask:
        return 0


class Layers(dict[type, Layer]):
    """Holds a layer for each kind of component, and makes one when it is first asked for."""

    def __missing__(self, kind: type) -> Layer:
        layer = self[kind] = Layer()
        return layer
