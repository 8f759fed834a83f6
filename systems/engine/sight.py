"""What one viewer can see of a world. A component or event stays hidden until it is declared."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from components.tiles import EVERYWHERE, Mask, Tile, holds
from components.world import EVERYTHING, ROOT, At, Entity, Viewer
from systems.engine.world import World, first_field

C = TypeVar("C")
E = TypeVar("E")

# The tiles on which a viewer sees a component, given its first field.
Showing = Callable[[World, Viewer, Any], Mask]

_ANY = object()  # stands for no value given, since None is one that a field can have


class HiddenError(LookupError):
    """A component was read that is not revealed to everyone."""


class Secrets:
    """Records who may see each kind of component, and who is told of each kind of event."""

    def __init__(self) -> None:
        self.showings: dict[type, Showing | None] = {}
        self._audiences: dict[type, Callable[[Any, Viewer], bool] | None] = {}

    def reveal(self, kind: type, where: Showing | None = None) -> None:
        """Show a component to everyone, or only `where` says."""
        self.showings[kind] = where

    def announce(self, kind: type[E], to: Callable[[E, Viewer], bool] | None = None) -> None:
        """Tell everyone of an event, or only the viewers that `to` accepts."""
        self._audiences[kind] = to

    def announces(self, kind: type) -> bool:
        """Whether anyone is ever told of this kind of event."""
        return kind in self._audiences

    def heard(self, events: Iterable[E], viewer: Viewer) -> list[E]:
        """Those of the events that a viewer is told of."""
        return [event for event in events if viewer == EVERYTHING or self._hears(event, viewer)]

    def _hears(self, event: object, viewer: Viewer) -> bool:
        if type(event) not in self._audiences:
            return False
        audience = self._audiences[type(event)]
        return audience is None or audience(event, viewer)


class Sight:
    """Reads a world for one viewer, and leaves out whatever is hidden from them."""

    __slots__ = ("_layers", "_showings", "_undeclared", "_world", "viewer")

    def __init__(self, world: World, secrets: Secrets, viewer: Viewer) -> None:
        self._world, self._layers = world, world.layers
        # A showing of None hides nothing, and that is what the viewer of everything always gets.
        self._showings = {} if viewer == EVERYTHING else secrets.showings
        self._undeclared = None if viewer == EVERYTHING else _nowhere
        self.viewer = viewer

    def where(self, kind: type, key: object = _ANY) -> Mask:
        """The tiles seen to hold such a component; with a `key`, one whose first field is that."""
        mask = self._layers[kind].by.get(key)
        if not mask:
            return self.anywhere(kind) if key is _ANY else 0
        showing = self._showings.get(kind, self._undeclared)
        return mask if showing is None else mask & showing(self._world, self.viewer, key)

    def anywhere(self, kind: type) -> Mask:
        """The tiles seen to hold such a component, whatever its first field is."""
        showing = self._showings.get(kind, self._undeclared)
        if showing is None:
            return self._layers[kind].all
        seen = 0
        for key, mask in self._layers[kind].by.items():
            if mask:
                seen |= mask & showing(self._world, self.viewer, key)
        return seen

    def seen_at(self, at: Tile, kind: type[C]) -> C | None:
        """The component of this kind that the viewer sees on a tile, if there is one."""
        seen = (self.find(kind, entity) for entity in self._world.all_on(at, kind))
        return next((component for component in seen if component is not None), None)

    def read(self, kind: type[C], entity: Entity = ROOT) -> C:
        """Read a component that is on no tile. It must be revealed to everyone."""
        if self._showings.get(kind, self._undeclared) is not None:
            raise HiddenError(f"{kind.__name__} is not revealed to everyone.")
        return self._world.get(entity, kind)

    def find(self, kind: type[C], entity: Entity = ROOT) -> C | None:
        """An entity's component, if it has one that this viewer sees."""
        component = self._world.find(entity, kind)
        showing = self._showings.get(kind, self._undeclared)
        if component is None or showing is None:
            return component
        at = self._world.find(entity, At)
        shown = showing(self._world, self.viewer, first_field(component))
        return component if (holds(shown, at.tile) if at else shown) else None


def owner_only(world: World, viewer: Viewer, owner: object) -> Mask:
    """Show a component only to the gang or the seat that its first field names."""
    return EVERYWHERE if viewer == owner else 0


def _nowhere(world: World, viewer: Viewer, key: object) -> Mask:
    return 0
