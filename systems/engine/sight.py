"""What one viewer can see of a world. A component or event stays hidden until it is declared."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from components.tiles import EVERYWHERE, Mask
from components.world import EVERYTHING, ROOT, At, Entity, Viewer
from systems.engine.world import World, first_field

C = TypeVar("C")
E = TypeVar("E")

# The tiles on which a viewer sees a component, given its first field.
Showing = Callable[[World, Viewer, Any], Mask]


class HiddenError(LookupError):
    pass


class Secrets:
    def __init__(self) -> None:
        self.showings: dict[type, Showing | None] = {}
        self._audiences: dict[type, Callable[[Any, Viewer], bool] | None] = {}

    def reveal(self, kind: type, where: Showing | None = None) -> None:
        """Show a component to everyone, or only `where` says."""
        self.showings[kind] = where

    def announce(self, kind: type[E], to: Callable[[E, Viewer], bool] | None = None) -> None:
        """Tell everyone of an event, or only the viewers that `to` accepts."""
        self._audiences[kind] = to

    def heard(self, events: Iterable[E], viewer: Viewer) -> list[E]:
        return [event for event in events if viewer == EVERYTHING or self._hears(event, viewer)]

    def _hears(self, event: object, viewer: Viewer) -> bool:
        if type(event) not in self._audiences:
            return False
        audience = self._audiences[type(event)]
        return audience is None or audience(event, viewer)


class Sight:
    __slots__ = ("_showings", "_world", "viewer")

    def __init__(self, world: World, secrets: Secrets, viewer: Viewer) -> None:
        self._world = world
        self._showings = secrets.showings
        self.viewer = viewer

    def where(self, kind: type, key: object = None) -> Mask:
        """The tiles seen to hold a component whose first field is `key`."""
        mask = self._world.layers[kind].by[key]
        if not mask or self.viewer == EVERYTHING:
            return mask
        showing = self._showings.get(kind, _nowhere)
        return mask if showing is None else mask & showing(self._world, self.viewer, key)

    def anywhere(self, kind: type) -> Mask:
        layer, showing = self._world.layers[kind], self._showings.get(kind, _nowhere)
        if showing is None or self.viewer == EVERYTHING:
            return layer.all
        seen = 0
        for key, mask in tuple(layer.by.items()):
            if mask:
                seen |= mask & showing(self._world, self.viewer, key)
        return seen

    def read(self, kind: type[C], entity: Entity = ROOT) -> C:
        """A component that is on no tile. It must be revealed to everyone."""
        if self._showings.get(kind, _nowhere) is not None and self.viewer != EVERYTHING:
            raise HiddenError(f"{kind.__name__} is not revealed to everyone.")
        return self._world.get(entity, kind)

    def find(self, kind: type[C], entity: Entity = ROOT) -> C | None:
        """An entity's component, if it has one that this viewer sees."""
        component, showing = self._world.find(entity, kind), self._showings.get(kind, _nowhere)
        if component is None or showing is None or self.viewer == EVERYTHING:
            return component
        at = self._world.find(entity, At)
        shown = showing(self._world, self.viewer, first_field(component))
        return component if (shown >> at.tile & 1 if at else shown) else None


def owner_only(world: World, viewer: Viewer, owner: object) -> Mask:
    """For a component whose first field is a gang or a seat: only they see it."""
    return EVERYWHERE if viewer == owner else 0


def _nowhere(world: World, viewer: Viewer, key: object) -> Mask:
    return ~EVERYWHERE
