"""The rule book that the engine runs. Built-in rules and mods fill it in the same way."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from components.actions import Action
from components.events import Event
from components.field import Blocked, Field, Frozen, Ground, Mushroom, Reserve
from components.tiles import Mask, Tile, tiles_of
from components.views import Group
from components.world import Viewer
from levels.handmade import read_field
from systems.engine.ids import check_id
from systems.engine.schedule import Schedule
from systems.engine.sight import Secrets, Sight
from systems.engine.world import World

# The stages from weave to judge make one wave, and repeat until nobody dies.
STAGES = ("begin", "act", "react", "weave", "doom", "fall", "collapse", "judge", "end")
SETUP = "setup"  # a stage that runs once, before the first turn
MOST_OF_A_ROLE, LARGEST_SHARE = 5, 0.25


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


Hint = Callable[[World, int], float]


class Rules:
    def __init__(self, *plugins: Callable[["Rules"], None]) -> None:
        self.schedule: Schedule[Turn] = Schedule((SETUP, *STAGES))
        self.secrets = Secrets()
        self.roles: dict[str, int] = {}
        self.grounds: dict[str, tuple[object, ...]] = {}
        self.verbs: dict[str, Verb] = {}
        self.drops: dict[str, Drop] = {}
        self.limits: list[Callable[[Choice, list[Action]], list[Action]]] = []
        self.components: dict[str, type] = {}  # those that views carry as extras
        self.ground_names: dict[str, str] = {}
        self.shares: dict[str, float] = {}
        self.fields: dict[str, tuple[str, ...]] = {}
        self.hints: list[Hint] = []
        for plugin in plugins:
            plugin(self)

    def add_role(self, name: str, count: int) -> None:
        """Every gang starts with `count` mushrooms of this role in reserve."""
        check_id(self.schedule.author, name)
        _refuse_twice("role", name, self.roles)
        if type(count) is not int or not 1 <= count <= MOST_OF_A_ROLE:
            raise ValueError(f"A gang has from 1 to {MOST_OF_A_ROLE} of a role, not {count!r}.")
        self.roles[name] = count

    def add_ground(self, letter: str, *traits: object, name: str = "", share: float = 0) -> None:
        """Add a kind of tile. It covers about `share` of each generated field."""
        if len(letter) != 1 or not letter.isprintable() or letter.isspace():
            raise ValueError(f"A tile goes by one letter, not {letter!r}.")
        if not 0 <= share <= LARGEST_SHARE:
            raise ValueError(f"A tile's share is from 0 to {LARGEST_SHARE}, not {share!r}.")
        check_id(self.schedule.author, name)
        if letter in self.ground_names:
            raise ValueError(
                f"The tile {self.ground_names[letter]} already has the letter {letter!r}."
            )
        _refuse_twice("ground", letter, self.grounds)
        self.grounds[letter] = traits
        if name:
            self.ground_names[letter] = name
        if share:
            self.shares[letter] = share

    def add_field(self, name: str, picture: str) -> None:
        """Add a hand-made field: a line of tiles' letters for each row, from the top."""
        check_id(self.schedule.author, name)
        _refuse_twice("field", name, self.fields)
        self.fields[name] = read_field(picture, self.grounds, self.barriers)

    @property
    def barriers(self) -> str:
        """The letters of the tiles that cannot be entered."""
        return "".join(letter for letter, traits in self.grounds.items() if Blocked() in traits)

    def add_hint(self, worth: Hint) -> None:
        """Tell bots what something is worth to a gang. A leader is worth 1,000."""
        self.hints.append(worth)

    def add_action(
        self,
        usage: str,
        offer: Callable[[Choice], Iterable[Action]],
        perform: Callable[[World, Turn], None],
    ) -> None:
        """Add a verb. `usage` shows its form, as in `step FROM TO`."""
        verb = usage.split()[0]
        check_id(self.schedule.author, verb)
        _refuse_twice("action", verb, self.verbs)
        self.verbs[verb] = Verb(
            usage, _vetted(verb, offer) if self.schedule.author else offer, perform
        )

    def add_drop(self, role: str, leaves: type, place: Callable[[World, int, Tile], None]) -> None:
        """Let a role drop something. `leaves` is a component whose first field is the gang."""
        _refuse_twice("drop for the role", role, self.drops)
        self.drops[role] = Drop(leaves, place)

    def add_limit(self, limit: Callable[[Choice, list[Action]], list[Action]]) -> None:
        """Add a rule that narrows the actions on offer."""
        self.limits.append(limit)


def _vetted(
    verb: str, offer: Callable[[Choice], Iterable[Action]]
) -> Callable[[Choice], list[Action]]:
    """Screens trust what is on offer, so a mod's mistake must stop here."""

    def checked(choice: Choice) -> list[Action]:
        actions, tiles = list(offer(choice) or ()), {None, *tiles_of(choice.anywhere(Ground))}
        for action in actions:
            if type(action) is not Action or action.verb != verb:
                raise TypeError(f'{verb} must offer only Action("{verb}", ...), not {action!r}.')
            if action.origin not in tiles or action.target not in tiles:
                raise ValueError(f"{verb} offers a tile that is off the field: {action!r}.")
            if action.role is not None and action.role not in choice.rules.roles:
                raise ValueError(f"{verb} offers {action.role!r} as a role. Write origin=TILE.")
        return actions

    return checked


def _refuse_twice(what: str, name: str, taken: Iterable[str]) -> None:
    if name in taken:
        raise ValueError(f"There is already a {what} {name!r}.")
