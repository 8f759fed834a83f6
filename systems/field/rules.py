"""The rule book that the engine runs. Built-in rules and mods fill it in the same way."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from components.actions import Action
from components.events import Event
from components.field import (
    LEADER,
    Blocked,
    Cover,
    Field,
    Frozen,
    Ground,
    Home,
    Mouth,
    Mushroom,
    Reserve,
    Soft,
    Teams,
    Veil,
)
from components.lobby import Person
from components.mod_settings import SettingValues
from components.tiles import Mask, Tile, holds, mask_of, tile_name, tiles_of, tiles_with
from components.views import GangView, Group, View
from components.world import Entity, Viewer
from resources.words import say
from systems.engine.ids import check_id
from systems.engine.schedule import Schedule
from systems.engine.sight import Secrets, Sight
from systems.engine.slips import answering, check_component
from systems.engine.world import World
from systems.field.geometry import all_groups
from systems.field.handmade import read_field

# The stages from weave to judge make one wave, and repeat until nobody dies.
STAGES = ("begin", "act", "react", "weave", "doom", "fall", "collapse", "judge", "end")
SETUP = "setup"  # a stage that runs once, before the first turn
MOST_OF_A_ROLE, LARGEST_SHARE = 5, 0.25


class Turn:
    """Holds what the systems share while one action is resolved."""

    __slots__ = (
        "_groups",
        "action",
        "apart",
        "arrived",
        "doomed",
        "dropped",
        "events",
        "gang",
        "rules",
        "uncounted",
        "wave",
    )

    def __init__(self, rules: "Rules", gang: int, action: Action) -> None:
        self.rules = rules
        self.gang = gang
        self.action = action
        self.arrived: Mask = 0  # where a mushroom has come to, this turn
        self.dropped: Mask = 0  # where something was dropped
        self.wave = 1
        self._groups: tuple[Group, ...] = ()
        # The standing gangs, each gang's tiles, everyone's and the teams, until `groups` is read.
        self.uncounted: tuple[tuple[int, ...], dict[int, Mask], Mask, Teams] | None = None
        # Each gang's tiles when the webs were woven, if no enemies were next to each other then.
        self.apart: dict[int, Mask] | None = None
        self.doomed: dict[Tile, tuple[str, Tile]] = {}  # victim: cause and killer
        self.events: list[Event] = []

    @property
    def groups(self) -> tuple[Group, ...]:
        """This wave's webs and loose chains. Few turns need them, so they are counted late."""
        if self.uncounted is not None:
            self._groups, self.uncounted = all_groups(*self.uncounted), None
        return self._groups

    @groups.setter
    def groups(self, groups: tuple[Group, ...]) -> None:
        self._groups, self.uncounted, self.apart = groups, None, None

    def strength(self, at: Tile) -> int:
        """The strength of the mushroom on a tile, in this wave."""
        return next((group.strength for group in self.groups if holds(group.members, at)), 0)


class Choice(Sight):
    """Reads the field for a gang that is choosing its action, as one viewer sees it.

    Offers and refusals are given nothing else, so they cannot give a secret away.
    """

    __slots__ = (
        "_ground_version",
        "gang",
        "gang_entity",
        "holes",
        "homes",
        "open_ground",
        "ready",
        "rules",
        "soft",
        "taken",
        "veiled",
    )

    def __init__(self, world: World, rules: "Rules", viewer: Viewer, gang: int) -> None:
        Sight.__init__(self, world, rules.secrets, viewer)  # quicker than `super()`
        self.rules = rules
        self.gang = gang
        self.gang_entity: Entity = world.one(Field).gangs[gang]  # it has the reserve and leaders
        self.taken: Mask = 0  # where anyone is seen to stand
        self.ready: Mask = 0  # those of the gang that can act
        self._ground_version = -1
        self.look_again()

    def look_again(self) -> None:
        """Bring the masks up to date. The ground's are read again only if it has been changed."""
        self.taken = self.anywhere(Mushroom)
        self.ready = self.taken & self._layers[Mushroom].by[self.gang]
        if self._layers[Frozen].all:
            self.ready &= ~self.anywhere(Frozen)
        if self._ground_version != self._world.ground_version:
            self._ground_version = self._world.ground_version
            self.open_ground: Mask = self.anywhere(Ground) & ~self.anywhere(Blocked)
            self.soft: Mask = self.anywhere(Soft)
            self.veiled: Mask = self.anywhere(Veil)
            self.holes: Mask = self.anywhere(Mouth)
            self.homes: Mask = self.where(Home, self.gang)

    def reserve(self) -> tuple[tuple[str, int], ...]:
        """How many of each role the gang has in reserve."""
        return self.read(Reserve, self.gang_entity).counts

    def why_not_ready(self, at: Tile) -> str | None:
        """The reason that a tile is not in `ready`, if it is not."""
        if holds(self.ready, at):
            return None
        if holds(self.where(Mushroom, self.gang), at):
            return f"the mushroom on {tile_name(at)} is frozen"
        return f"gang {self.gang} has no mushroom on {tile_name(at)}"

    def why_not_empty(self, at: Tile) -> str | None:
        """The reason that nobody can go to a tile, if it is in `taken`."""
        return f"{tile_name(at)} is taken" if holds(self.taken, at) else None


class GangChange:
    """Says how one gang differs between two views of a viewer's, for rules to notice events in."""

    def __init__(
        self, rules: "Rules", gang: int, before: GangView, view: View, dead: Collection[Tile]
    ) -> None:
        self.rules = rules
        self.gang = gang
        self.view = view  # the later one
        self.before = before
        self.after = view.gangs[gang]
        old = [cap.at for cap in before.mushrooms]
        new = [cap.at for cap in self.after.mushrooms]
        self.gone = [at for at in old if at not in new and at not in dead]
        self.came = [at for at in new if at not in old]
        # One newcomer has come out of the reserve if that has shrunk, or else from the tile left.
        self.deployed: tuple[Tile, str] | None = None
        self.moved: tuple[Tile, Tile] | None = None
        if len(self.came) == 1:
            had = dict(before.reserve)
            spent = [role for role, count in self.after.reserve if count < had[role]]
            if spent:
                self.deployed = (self.came[0], spent[0])
            elif len(self.gone) == 1:
                self.moved = (self.gone[0], self.came[0])


Refusal = Callable[[Choice, Action], str | None]  # why an action is not on offer, if it knows
Noticer = Callable[[GangChange], Iterable[Event]]


@dataclass(frozen=True, slots=True)
class Verb:
    """One kind of action: how it is written, offered, carried out and refused."""

    usage: str
    offer: Callable[[Choice], Iterable[Action]]
    perform: Callable[[World, Turn], None]
    refuse: Refusal | None = None

    @property
    def blanks(self) -> list[str]:
        """The words of `usage` that stand for a role or a tile."""
        return self.usage.split()[1:]

    def action(self, role: str | None, tiles: Sequence[Tile]) -> Action:
        """The action with its blanks filled in. A lone tile is a target as `TO` or by a `ROLE`."""
        name = self.usage.split()[0]
        if not tiles:
            return Action(name, role)
        if len(tiles) > 1:
            return Action(name, role, tiles[0], tiles[1])
        if "TO" in self.blanks or ("ROLE" in self.blanks and "FROM" not in self.blanks):
            return Action(name, role, target=tiles[0])
        return Action(name, role, origin=tiles[0])


@dataclass(frozen=True, slots=True)
class Drop:
    """What a role leaves behind: a component that takes the gang, and the way to place it."""

    leaves: type
    place: Callable[[World, int, Tile], None]


Hint = Callable[[World, int], float]
QueueOrder = Callable[[list[Person]], Iterable[Person]]
TurnClock = Callable[[Choice, int | None], int | None]


class Rules:
    """Collects all that plugins register: roles, ground, actions, systems and who sees what."""

    def __init__(self, *plugins: Callable[["Rules"], None]) -> None:
        self.schedule: Schedule[Turn] = Schedule((SETUP, *STAGES))
        self.secrets = Secrets()
        self.roles: dict[str, int] = {}
        self.grounds: dict[str, tuple[object, ...]] = {}
        self.verbs: dict[str, Verb] = {}
        self.drops: dict[str, Drop] = {}
        self.limits: list[Callable[[Choice, list[Action]], list[Action]]] = []
        self.limit_refusals: list[Refusal] = []
        self.noticers: list[Noticer] = []
        self.pieces: dict[str, type[Any]] = {}
        self.components: dict[str, type] = {}  # those that views carry as extras
        self.ground_names: dict[str, str] = {}  # the ids of mods' tiles, by letter
        self.ground_words: dict[str, str] = {}  # what messages call each tile, by letter
        self.shares: dict[str, float] = {}
        self.fields: dict[str, tuple[str, ...]] = {}
        self.hints: list[Hint] = []
        self.lookouts: list[Callable[[View, int], Mask]] = []  # the cover that a gang sees into
        self.settings = SettingValues()
        self._recounters: dict[str, str] = {}  # the mod that changed each built-in role's count
        self.queue_orders: list[QueueOrder] = []
        self.clocks: list[TurnClock] = []
        self._built_in_setups = 0
        for plugin in plugins:
            plugin(self)

    def end_built_ins(self) -> None:
        """Note that whatever is added from now on is a mod's."""
        self._built_in_setups = len(self.schedule.steps[SETUP])

    @property
    def mods_set_up(self) -> bool:
        """Whether a mod has a system in `setup`. The built-in ones can safely run twice."""
        return len(self.schedule.steps[SETUP]) > self._built_in_setups

    def add_role(self, name: str, count: int) -> None:
        """Every gang starts with `count` mushrooms of this role in reserve.

        A mod may name a built-in role, to change its count.
        """
        if self.schedule.author and name in self.roles and ":" not in name:
            self._recount(name, count)
            return
        check_id(self.schedule.author, name)
        _refuse_twice("role", name, self.roles)
        if type(count) is not int or not 1 <= count <= MOST_OF_A_ROLE:
            raise ValueError(f"A gang has from 1 to {MOST_OF_A_ROLE} of a role, not {count!r}.")
        self.roles[name] = count

    def _recount(self, role: str, count: int) -> None:
        author, fewest = self.schedule.author, int(role == LEADER)
        if type(count) is not int or not fewest <= count <= MOST_OF_A_ROLE:
            raise ValueError(
                f"A gang has from {fewest} to {MOST_OF_A_ROLE} {role}s, not {count!r}."
            )
        if (first := self._recounters.setdefault(role, author)) != author:
            raise ValueError(say("mod_error.both_count", first=first, second=author, role=role))
        self.roles[role] = count

    def add_ground(
        self, letter: str, *traits: object, name: str = "", share: float = 0, word: str = ""
    ) -> None:
        """Add a kind of tile. It covers about `share` of each generated field.

        Messages call it by `word`, or else by the last part of its name.
        """
        for trait in traits if share else ():  # a tile that never appears does no harm
            check_component(trait)
        if len(letter) != 1 or not letter.isprintable() or letter.isspace():
            raise ValueError(f"A tile goes by one letter, not {letter!r}.")
        if not 0 <= share <= LARGEST_SHARE:
            raise ValueError(f"A tile's share is from 0 to {LARGEST_SHARE}, not {share!r}.")
        check_id(self.schedule.author, name)
        if letter in self.ground_names:
            raise ValueError(
                say("mod_error.letter_taken", tile=self.ground_names[letter], letter=repr(letter))
            )
        if letter in self.grounds:
            raise ValueError(say("mod_error.built_in_letter", letter=repr(letter)))
        self.grounds[letter] = traits
        self.ground_words[letter] = word or name.rpartition(":")[2] or repr(letter)
        if name:
            self.ground_names[letter] = name
        if share:
            self.shares[letter] = share

    def add_field(self, name: str, picture: str) -> None:
        """Add a hand-made field: a line of tiles' letters for each row, from the top."""
        check_id(self.schedule.author, name)
        _refuse_twice("field", name, self.fields)
        self.fields[name] = read_field(picture, self.grounds, self.barriers)

    def has_trait(self, letter: str, trait: type) -> bool:
        """Whether a kind of ground has a trait, such as `Cover`."""
        return trait in map(type, self.grounds.get(letter, ()))

    def words_for(self, trait: type) -> list[str]:
        """What messages call the kinds of ground that have a trait."""
        return [word for letter, word in self.ground_words.items() if self.has_trait(letter, trait)]

    def tiles_with_trait(self, view: View, trait: type) -> Mask:
        """The tiles of a view whose ground has a trait."""
        letters = [letter for letter in self.grounds if self.has_trait(letter, trait)]
        return mask_of(at for letter in letters for at in tiles_with(view.terrain, letter))

    def hiding_places(self, view: View, gang: int) -> Mask:
        """The tiles of a gang's view on which an enemy could stand unseen."""
        places = self.tiles_with_trait(view, Cover)
        for watched in self.lookouts:
            places &= ~watched(view, gang)
        return places

    @property
    def barriers(self) -> str:
        """The letters of the tiles that cannot be entered."""
        return "".join(letter for letter in self.grounds if self.has_trait(letter, Blocked))

    def add_hint(self, worth: Hint) -> None:
        """Tell bots what something is worth to a gang. A leader is worth 1,000."""
        self.hints.append(answering(worth, "a number") if self.schedule.author else worth)

    def add_queue_order(self, order: QueueOrder) -> None:
        """Let `order(waiting)` rearrange a party's queue whenever a round ends."""
        self.queue_orders.append(order)

    def add_clock(self, seconds: TurnClock) -> None:
        """Let `seconds(choice, usual)` say how long each turn may last. None is no limit."""
        self.clocks.append(seconds)

    def add_action(
        self,
        usage: str,
        offer: Callable[[Choice], Iterable[Action]],
        perform: Callable[[World, Turn], None],
        refuse: Refusal | None = None,
    ) -> None:
        """Add a verb. `usage` shows its form, as in `step FROM TO`.

        `refuse` is asked why an action of this form is not on offer. It only explains.
        """
        verb = usage.split()[0]
        check_id(self.schedule.author, verb)
        _refuse_twice("action", verb, self.verbs)
        if self.schedule.author:
            offer = _checked_offer(verb, offer)
        self.verbs[verb] = Verb(usage, offer, perform, refuse)

    def add_drop(self, role: str, leaves: type, place: Callable[[World, int, Tile], None]) -> None:
        """Let a role drop something. `leaves` is a component whose first field is the gang."""
        _refuse_twice("drop for the role", role, self.drops)
        self.drops[role] = Drop(leaves, place)

    def add_limit(
        self, limit: Callable[[Choice, list[Action]], list[Action]], refuse: Refusal | None = None
    ) -> None:
        """Add a rule that narrows the actions on offer. `refuse` says why it takes one away."""
        if self.schedule.author:
            limit = answering(limit, "the actions that stay")
        self.limits.append(limit)
        if refuse is not None:
            self.limit_refusals.append(refuse)

    def add_piece(self, place: str, kind: type) -> None:
        """Declare a thing that gangs own on the field, by a component whose first field is `gang`.

        It goes when its gang collapses. A mod's component on it is saved under `place`.
        """
        self.pieces[place] = kind

    def add_noticer(self, notice: Noticer) -> None:
        """Add a function that finds a rule's events in what a viewer saw change."""
        self.noticers.append(notice)

    def verb_for(self, words: Sequence[str]) -> Verb:
        """The verb whose form a written action has. The ValueError says how to write one."""
        verb = self.verbs.get(words[0]) if words else None
        if verb is None:
            raise ValueError("the actions are " + ", ".join(it.usage for it in self.verbs.values()))
        if len(words) - 1 != len(verb.blanks):
            raise ValueError("write it as " + " ".join(verb.usage.split()))
        return verb

    def refusal(self, choice: Choice, action: Action) -> str:
        """The first reason that any rule gives against an action that is not on offer."""
        try:
            verb = self.verb_for(str(action).split())
        except ValueError as error:
            return str(error)
        if (action.role is not None) != ("ROLE" in verb.blanks):
            return f"write it as {verb.usage}"
        if action.role is not None and action.role not in self.roles:
            return "the roles are " + ", ".join(self.roles)
        tiles = [at for at in (action.origin, action.target) if at is not None]
        action = verb.action(action.role, tiles)  # so that its tiles are where `refuse` expects
        for refuse in (*self.limit_refusals, verb.refuse):
            if refuse is not None and (reason := refuse(choice, action)):
                return reason
        return "the rules do not offer it"


def _checked_offer(
    verb: str, offer: Callable[[Choice], Iterable[Action]]
) -> Callable[[Choice], list[Action]]:
    """Wrap a mod's offer in checks. Screens trust what is on offer, so a mistake must stop here."""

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
