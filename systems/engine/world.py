"""The only code that uses esper: a world that journals every write, so that undo is exact."""

import itertools
import weakref
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import fields
from functools import cache, lru_cache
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

Write = tuple[Entity, type, Any, Any]  # a kind of component, as it was and as it became, or None

_names = map("sporefield-{}".format, itertools.count())
# The garbage collector may run in the middle of another world's write, so it only leaves a note.
_abandoned: list[str] = []


shared_at = cache(At)  # finding a frozen dataclass is quicker than making one


@lru_cache(maxsize=1 << 12, typed=True)
def shared(kind: Callable[[Any], C], value: Hashable) -> C:
    """Return `kind(value)`, as the same object each time. That is quicker to get, and to hash."""
    return kind(value)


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

    esper answers queries. A single component is read from a copy that is kept beside esper's,
    which is three times as quick. esper's state is global, so use every world on one thread.
    """

    def __init__(self, *, lazy: bool = False) -> None:
        """A `lazy` world tells esper of its writes only at the next query.

        That is quicker, but it will not do under a mod, whose code may ask esper itself.
        """
        self._name = next(_names)
        esper.switch_world(self._name)
        while _abandoned:
            esper.delete_world(_abandoned.pop())
        weakref.finalize(self, _abandoned.append, self._name)
        self._created = esper.create_entity(Census(ROOT))  # the last entity that esper has
        self._lazy = lazy
        self._untold: set[Entity] = set()  # those whose changes esper has yet to hear of
        self._root: dict[type, Any] = {Census: Census(ROOT)}
        self._held: dict[Entity, dict[type, Any]] = defaultdict(dict, {ROOT: self._root})
        self._journal: list[Write] = []
        self._unwritten = object()
        self._last_spread = ROOT
        self.layers: dict[type, Layer] = defaultdict(Layer)
        self.ground_version = 0  # it rises whenever an entity that `spread` made is changed

    def make_current(self) -> None:
        """Switch esper to this world. A query does so by itself."""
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
        self._catch_up()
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
        self._catch_up()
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
        self.put(shared(Census, entity))
        for component in components:
            self.set(entity, component)
        return entity

    def spread(self, things: Iterable[tuple[Tile, tuple[object, ...]]]) -> None:
        """Spawn many entities on tiles, quickly. It is for a new world: it cannot be undone."""
        entity = self.one(Census).last
        for at, components in things:
            entity += 1
            held = self._held[entity] = {}
            for component in components:
                kind = type(component)
                held[kind] = component
                self.layers[kind].lay(at, entity, first_field(component))
            held[At] = shared_at(at)
        self._last_spread = entity
        self.put(Census(entity))

    def despawn(self, entity: Entity) -> None:
        """Remove all of an entity's components. esper keeps its number, so undo can restore it."""
        for component in self.components(entity):
            self.remove(entity, type(component))

    def set(self, entity: Entity, component: object) -> None:
        kind = type(component)
        self._journal.append((entity, kind, self._write(entity, kind, component), component))

    def put(self, component: object) -> None:
        """Set the world's one component of this kind."""
        kind = type(component)
        if self._lazy:  # `_write` would do no more than this, as the root is on no tile
            self._journal.append((ROOT, kind, self._root.get(kind), component))
            self._untold.add(ROOT)
            self._root[kind] = component
        else:
            self._journal.append((ROOT, kind, self._write(ROOT, kind, component), component))

    def remove(self, entity: Entity, kind: type) -> None:
        self._journal.append((entity, kind, self._write(entity, kind, None), None))

    def mark(self) -> int:
        """A point in the journal, which `undo` can go back to."""
        return len(self._journal)

    @property
    def stamp(self) -> object:
        """An object that stays the very same for as long as the world's state does."""
        return self._journal[-1] if self._journal else self._unwritten

    def written(self, mark: int) -> list[tuple[type, Any]]:
        """What each component changed since a mark now is."""
        return [(kind, self.find(entity, kind)) for entity, kind, _, _ in self._journal[mark:]]

    def writes(self, mark: int) -> list[Write]:
        """Every write since a mark, in order."""
        return self._journal[mark:]

    def undo(self, mark: int) -> None:
        journal = self._journal
        while len(journal) > mark:
            entity, kind, old, _ = journal.pop()
            self._write(entity, kind, old)

    def recover(self, mark: int) -> None:
        """Undo after an error, which may have left a write to the layers half done."""
        while len(self._journal) > mark:
            entity, kind, old, _ = self._journal.pop()
            if old is None:
                self._held[entity].pop(kind, None)
            else:
                self._held[entity][kind] = old
            self._untold.add(entity)
        self.ground_version += 1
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
        in_use = sorted(entity for entity, parts in self._held.items() if parts)
        return {entity: frozenset(self.components(entity)) for entity in in_use}

    def _write(self, entity: Entity, kind: type, new: Any) -> Any:
        """Set a component, or remove it if `new` is None, and return the old one."""
        held = self._held[entity]
        old = held.get(kind)
        if kind is At:
            self._move_in_layers(entity, held, old, new)
        elif At in held and entity != ROOT:
            self.ground_version += entity <= self._last_spread
            if old is not None:
                self.layers[kind].lift(held[At].tile, entity)
            if new is not None:
                self.layers[kind].lay(held[At].tile, entity, first_field(new))
        if self._lazy:
            self._untold.add(entity)
        elif new is not old:
            self._tell_esper(entity, kind, new)
        if new is not None:
            held[kind] = new
        elif old is not None:
            del held[kind]
        return old

    def _tell_esper(self, entity: Entity, kind: type, new: Any) -> None:
        if esper.current_world is not self._name:
            esper.switch_world(self._name)
        if new is None:
            esper.try_remove_component(entity, kind)
            return
        esper.add_component(entity, new, kind)
        while kind is Census and self._created < new.last:  # entities were spawned or spread
            self._created = esper.create_entity(*self.components(self._created + 1))

    def _catch_up(self) -> None:
        """Switch esper to this world, and tell it of every write that it has not heard of."""
        self.make_current()
        if self._untold:
            self._tell_esper(ROOT, Census, self.one(Census))
            for entity in self._untold:
                if entity <= self._created:  # a later one was spawned and then taken back
                    held = self._held[entity]
                    for kind in {*held, *map(type, esper.components_for_entity(entity))}:
                        self._tell_esper(entity, kind, held.get(kind))
            self._untold.clear()

    def _move_in_layers(
        self, entity: Entity, held: dict[type, Any], old: At | None, new: At | None
    ) -> None:
        """Move all that an entity has along with it, each in its own layer."""
        for kind in held:
            if kind is At or (old and new and self.layers[kind].shift(old.tile, new.tile)):
                continue
            if old is not None:
                self.layers[kind].lift(old.tile, entity)
            if new is not None:
                self.layers[kind].lay(new.tile, entity, first_field(held[kind]))


class System(esper.Processor, Generic[T]):
    """One step of the rules. It keeps no state: `T` is what the systems of one turn share."""

    def process(self, world: World, turn: T) -> None:
        kind = type(self)
        raise SlipError(f"{kind.__name__} needs a method `process(self, world, turn)`.", kind)
