"""The only code that uses esper: a world that journals every write, so that undo is exact."""

import itertools
import weakref
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import Any, Generic, TypeVar, overload

import esper

from components.tiles import Tile
from components.world import ROOT, At, Census, Entity
from systems.engine.layers import Layer
from systems.engine.slips import SlipError, check_component_kind

C = TypeVar("C")
_A = TypeVar("_A")
_B = TypeVar("_B")
_D = TypeVar("_D")
T = TypeVar("T")

_names = map("sporefield-{}".format, itertools.count())
# The garbage collector may run in the middle of another world's write, so it only leaves a note.
_abandoned: list[str] = []


shared_at = cache(At)  # finding a frozen dataclass is quicker than making one


@cache
def _key_reader(kind: Any) -> Any:
    """The function that reads a component's first field, by which layers sort it."""
    check_component_kind(kind)
    named = fields(kind)
    return attrgetter(named[0].name) if named else lambda _: None


def first_field(component: Any) -> Hashable:
    key: Hashable = _key_reader(component.__class__)(component)
    return key


class World:
    """Holds entities and their frozen components, and can take back any write.

    Every write goes to esper, which answers queries. A single component is read from a copy that
    is kept beside it, which is three times as quick. esper's state is global, so use every world
    on one thread.
    """

    def __init__(self) -> None:
        self._name = next(_names)
        esper.switch_world(self._name)
        while _abandoned:
            esper.delete_world(_abandoned.pop())
        weakref.finalize(self, _abandoned.append, self._name)
        self._created = esper.create_entity(Census(ROOT))
        self._root: dict[type, Any] = {Census: Census(ROOT)}
        self._held: dict[Entity, dict[type, Any]] = defaultdict(dict, {ROOT: self._root})
        self._journal: list[tuple[Entity, type, Any]] = []
        self._unwritten = object()
        self.layers: dict[type, Layer] = defaultdict(Layer)

    def make_current(self) -> None:
        """Switch esper to this world. Writes and queries do so by themselves."""
        if esper.current_world is not self._name:
            esper.switch_world(self._name)

    def get(self, entity: Entity, kind: type[C]) -> C:
        return self._held[entity][kind]  # type: ignore[no-any-return]

    def find(self, entity: Entity, kind: type[C]) -> C | None:
        return self._held[entity].get(kind)

    def one(self, kind: type[C]) -> C:
        return self._root[kind]  # type: ignore[no-any-return]

    def every(self, kind: type[C]) -> list[tuple[Entity, C]]:
        """Each entity that has a component of this kind, with that component, oldest first."""
        esper.switch_world(self._name)
        return sorted(esper.get_component(kind), key=lambda pair: pair[0])

    @overload
    def query(self, a: type[_A], /) -> Iterator[tuple[Entity, _A]]: ...

    @overload
    def query(self, a: type[_A], b: type[_B], /) -> Iterator[tuple[Entity, _A, _B]]: ...

    @overload
    def query(
        self, a: type[_A], b: type[_B], c: type[C], /
    ) -> Iterator[tuple[Entity, _A, _B, C]]: ...

    @overload
    def query(
        self, a: type[_A], b: type[_B], c: type[C], d: type[_D], /
    ) -> Iterator[tuple[Entity, _A, _B, C, _D]]: ...

    @overload
    def query(
        self, a: type, b: type, c: type, d: type, e: type, /, *more: type
    ) -> Iterator[tuple[Any, ...]]: ...

    def query(self, first: type, /, *more: type) -> Iterator[tuple[Any, ...]]:
        """Yield each entity that has all these kinds of component, and them, oldest entity first.

        The loop may write to the world. An entity is read when its turn comes, and is skipped if
        it no longer fits. One that only comes to fit during the loop is not visited.

        Any write empties esper's cache of queries, so what runs on every turn reads `layers`.
        """
        self.make_current()
        kinds = (first, *more)
        for entity in sorted([entity for entity, _ in esper.get_components(*kinds)]):
            found: list[Any] = [self.find(entity, kind) for kind in kinds]
            if all(component is not None for component in found):
                yield (entity, *found)

    def components(self, entity: Entity) -> tuple[Any, ...]:
        return tuple(self._held[entity].values())

    def on(self, at: Tile, kind: type) -> Entity:
        """The entity on a tile that has a component of this kind."""
        return self.layers[kind].holders[at][0][0]

    def all_on(self, at: Tile, kind: type) -> list[Entity]:
        """Every entity on a tile that has a component of this kind, oldest first."""
        return [entity for entity, _ in self.layers[kind].holders.get(at, ())]

    def spawn(self, *components: object) -> Entity:
        entity = self.one(Census).last + 1
        if entity > self._created:
            esper.switch_world(self._name)
            self._created = esper.create_entity()
        self.put(Census(entity))
        for component in components:
            self.set(entity, component)
        return entity

    def spread(self, things: Iterable[tuple[Tile, tuple[object, ...]]]) -> None:
        """Spawn many entities on tiles, quickly. It is for a new world: it cannot be undone."""
        esper.switch_world(self._name)
        for at, components in things:
            self._created = esper.create_entity(*components, shared_at(at))
            held = self._held[self._created]
            for component in components:
                held[type(component)] = component
                self.layers[type(component)].lay(at, self._created, first_field(component))
            held[At] = shared_at(at)
        self.put(Census(self._created))

    def despawn(self, entity: Entity) -> None:
        """Remove all of an entity's components. esper keeps its number, so undo can restore it."""
        for component in self.components(entity):
            self.remove(entity, type(component))

    def set(self, entity: Entity, component: object) -> None:
        kind = type(component)
        self._journal.append((entity, kind, self._write(entity, kind, component)))

    def put(self, component: object) -> None:
        """Set the world's one component of this kind."""
        kind = type(component)
        self._journal.append((ROOT, kind, self._write(ROOT, kind, component)))

    def remove(self, entity: Entity, kind: type) -> None:
        self._journal.append((entity, kind, self._write(entity, kind, None)))

    def mark(self) -> int:
        """A point in the journal, which `undo` can go back to."""
        return len(self._journal)

    @property
    def stamp(self) -> object:
        """An object that stays the very same for as long as the world's state does."""
        return self._journal[-1] if self._journal else self._unwritten

    def written(self, mark: int) -> list[tuple[type, Any]]:
        """What each component changed since a mark now is."""
        return [(kind, self.find(entity, kind)) for entity, kind, _ in self._journal[mark:]]

    def changes(self, mark: int) -> dict[tuple[Entity, type], Any]:
        """What each component that was written since a mark was before. None is its absence."""
        return {(entity, kind): old for entity, kind, old in self._journal[mark:][::-1]}

    def undo(self, mark: int) -> None:
        journal = self._journal
        while len(journal) > mark:
            entity, kind, old = journal.pop()
            self._write(entity, kind, old)

    def recover(self, mark: int) -> None:
        """Undo after an error, which may have left a write to the layers half done."""
        esper.switch_world(self._name)
        while len(self._journal) > mark:
            entity, kind, old = self._journal.pop()
            if old is not None:
                self._held[entity][kind] = old
                esper.add_component(entity, old)
            elif self._held[entity].pop(kind, None) is not None:
                esper.remove_component(entity, kind)
        self.layers.clear()
        for entity, at in self.every(At):
            for component in self.components(entity):
                if component is not at:
                    self.layers[type(component)].lay(at.tile, entity, first_field(component))

    def forget(self) -> None:
        """Drop the journal. Earlier marks mean nothing afterwards."""
        self._unwritten = self.stamp
        self._journal.clear()

    def state(self) -> dict[Entity, frozenset[Any]]:
        """Everything in the world, for comparing."""
        held = {entity: self.components(entity) for entity in range(ROOT, self._created + 1)}
        return {entity: frozenset(parts) for entity, parts in held.items() if parts}

    def _write(self, entity: Entity, kind: type, new: Any) -> Any:
        """Set a component, or remove it if `new` is None, and return the old one."""
        held = self._held[entity]
        old = held.get(kind)
        if kind is At:
            self._move_in_layers(entity, held, old, new)
        elif At in held and entity != ROOT:
            if old is not None:
                self.layers[kind].lift(held[At].tile, entity)
            if new is not None:
                self.layers[kind].lay(held[At].tile, entity, first_field(new))
        if esper.current_world is not self._name:
            esper.switch_world(self._name)
        if new is not None:
            esper.add_component(entity, new, kind)
            held[kind] = new
        elif old is not None:
            del held[kind]
            esper.remove_component(entity, kind)
        return old

    def _move_in_layers(
        self, entity: Entity, held: dict[type, Any], old: At | None, new: At | None
    ) -> None:
        """Move all that an entity has along with it, each in its own layer."""
        for kind in held:
            if kind is not At:
                layer = self.layers[kind]
                if old is not None:
                    if new is not None and layer.shift(old.tile, new.tile):
                        continue
                    layer.lift(old.tile, entity)
                if new is not None:
                    layer.lay(new.tile, entity, first_field(held[kind]))


class System(esper.Processor, Generic[T]):
    """One step of the rules. It keeps no state: `T` is what the systems of one turn share."""

    def process(self, world: World, turn: T) -> None:
        kind = type(self)
        raise SlipError(f"{kind.__name__} needs a method `process(self, world, turn)`.", kind)
