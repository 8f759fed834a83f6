"""The rule book that the engine runs. Built-in rules and mods fill it in the same way."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from components.actions import Action
from components.events import Event
from components.field import Field, Frozen, Mushroom, Reserve
from components.tiles import Mask, Tile
from components.views import Group
from components.world import Viewer
from systems.engine.schedule import Schedule
from systems.engine.sight import Secrets, Sight
from systems.engine.world import World

# The stages from weave to judge make one wave, and repeat until nobody dies.
STAGES = ("begin", "act", "react", "weave", "doom", "fall", "collapse", "judge", "end")


class Turn:
    """The scratch pad that systems share while one action is resolved."""

    __slots__ = (
        "action",
        "arrived",
        "doomed",
        "dropped",
        "events",
        "gang",
        "groups",
        "rules",
        "wave",
    )

    def __init__(self, rules: "Rules", gang: int, action: Action) -> None:
        self.rules = rules
        self.gang = gang
        self.action = action
        self.arrived: Mask = 0
        self.dropped: Mask = 0
        self.wave = 1
        self.groups: tuple[Group, ...] = ()
        self.doomed: dict[Tile, tuple[str, Tile]] = {}  # victim: cause and killer
        self.events: list[Event] = []

    def strength(self, at: Tile) -> int:
        return next((group.strength for group in self.groups if group.members >> at & 1), 0)


class Choice(Sight):
    """A viewer's sight of one gang's turn. Offers are given nothing else, so they cannot leak."""

    __slots__ = ("gang", "ready", "rules", "taken")

    def __init__(self, world: World, rules: "Rules", viewer: Viewer, gang: int) -> None:
        super().__init__(world, rules.secrets, viewer)
        self.rules = rules
        self.gang = gang
        self.taken = self.anywhere(Mushroom)
        self.ready = self.where(Mushroom, gang) & ~self.where(Frozen)

    def reserve(self) -> tuple[tuple[str, int], ...]:
        return self.read(Reserve, self.read(Field).gangs[self.gang]).counts


@dataclass(frozen=True, slots=True)
class Verb:
    usage: str
    offer: Callable[[Choice], Iterable[Action]]
    perform: Callable[[World, Turn], None]


@dataclass(frozen=True, slots=True)
class Drop:
    """What a role leaves behind: a component that takes the gang, and the way to place it."""

    leaves: type
    place: Callable[[World, int, Tile], None]


class Rules:
    def __init__(self, *plugins: Callable[["Rules"], None]) -> None:
        self.schedule: Schedule[Turn] = Schedule(STAGES)
        self.secrets = Secrets()
        self.roles: dict[str, int] = {}
        self.grounds: dict[str, tuple[object, ...]] = {}
        self.verbs: dict[str, Verb] = {}
        self.drops: dict[str, Drop] = {}
        self.limits: list[Callable[[Choice, list[Action]], list[Action]]] = []
        for plugin in plugins:
            plugin(self)

    def add_role(self, name: str, count: int) -> None:
        _refuse_twice("role", name, self.roles)
        self.roles[name] = count

    def add_ground(self, letter: str, *traits: object) -> None:
        _refuse_twice("ground", letter, self.grounds)
        self.grounds[letter] = traits

    def add_action(
        self,
        usage: str,
        offer: Callable[[Choice], Iterable[Action]],
        perform: Callable[[World, Turn], None],
    ) -> None:
        """Add a verb. `usage` shows its form, as in `step FROM TO`."""
        verb = usage.split()[0]
        _refuse_twice("action", verb, self.verbs)
        self.verbs[verb] = Verb(usage, offer, perform)

    def add_drop(self, role: str, leaves: type, place: Callable[[World, int, Tile], None]) -> None:
        _refuse_twice("drop for the role", role, self.drops)
        self.drops[role] = Drop(leaves, place)

    def add_limit(self, limit: Callable[[Choice, list[Action]], list[Action]]) -> None:
        """Add a rule that narrows the actions on offer."""
        self.limits.append(limit)


def _refuse_twice(what: str, name: str, taken: Iterable[str]) -> None:
    if name in taken:
        raise ValueError(f"There is already a {what} {name!r}.")
