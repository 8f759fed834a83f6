"""The bit-mask index of where each kind of component lies. Only the world writes to it."""

from collections.abc import Hashable
from typing import Any

from components.tiles import Mask, Tile
from components.world import Entity


class Layer:
    __slots__ = ("all", "by", "holders")

    def __init__(self) -> None:
        self.all: Mask = 0
        self.by: dict[Any, Mask] = _Masks()  # by the component's first field
        self.holders: dict[Tile, tuple[tuple[Entity, Hashable], ...]] = {}

    def lay(self, at: Tile, entity: Entity, key: Hashable) -> None:
        bit = 1 << at
        self.all |= bit
        self.by[key] |= bit
        others = self.holders.get(at)
        self.holders[at] = tuple(sorted((*others, (entity, key)))) if others else ((entity, key),)

    def shift(self, origin: Tile, target: Tile) -> bool:
        """The usual move, of a lone holder to an empty tile. Returns whether it was one."""
        holders = self.holders
        if target in holders or len(holders[origin]) > 1:
            return False
        held = holders[target] = holders.pop(origin)
        bits = 1 << origin | 1 << target
        self.all ^= bits
        self.by[held[0][1]] ^= bits
        return True

    def lift(self, at: Tile, entity: Entity) -> None:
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
    def __missing__(self, key: Hashable) -> Mask:
        return 0


class Layers(dict[type, Layer]):
    def __missing__(self, kind: type) -> Layer:
        layer = self[kind] = Layer()
        return layer
