"""Defines what a word of the rule language is, and what it is handed when it runs.

A `Language` holds words. A word is a function of a `Now`, which leads to the `Play` being run,
which looks further words up in its `Language`. As each refers to the next, they share a module.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeVar

from components.events import Ended, Event
from components.field import Result
from components.mod_settings import SettingValues
from components.table.agenda import Agenda, Answer, Question, Scope, Step
from components.table.games import Game, Phrase
from components.table.pieces import Card, Latest, Seating, StillIn
from systems.engine.schedule import Schedule
from systems.engine.sight import Secrets
from systems.engine.world import World
from systems.table.needs import Needs

C = TypeVar("C")
Listeners = dict[str, tuple[tuple[int, ...], ...]]  # for each occasion, groups of rule numbers

# Each step on the agenda names the stage that runs it. `judge` follows whatever could win a game.
_TURN_STAGES = ("deal", "turn", "close", "close round", "round")
_RULE_STAGES = ("rule", "menu", "deed", "release")
_BATTLE_STAGES = (
    "muster",
    "reveal",
    "rank",
    "tie roll",
    "first",
    "weakest",
    "last",
    "applaud",
    "clear",
)
STAGES = (*_TURN_STAGES, *_RULE_STAGES, *_BATTLE_STAGES, "judge")


@dataclass(frozen=True, slots=True)
class Occasion:
    """An occasion is something that can happen, which a rule names in its `when`."""

    needs: Needs = ()
    gives: Needs = ()
    causes: tuple[str, ...] = ()  # how the deeds that bring it about begin
    aside: bool = False  # its rules are only offered, beside another choice


@dataclass(frozen=True, slots=True)
class Condition:
    """A condition is something that a rule or a goal can check."""

    # It gives 0 for no. When two players reach a goal at once, the higher answer wins.
    holds: Callable[["Now"], int]
    needs: Needs = ()
    secret: bool = False  # it looks at the player's hand


@dataclass(frozen=True, slots=True)
class Deed:
    """A deed is something that a rule can do."""

    perform: Callable[["Now", Answer], None]
    offer: Callable[["Now"], Sequence[Answer]] | None = None  # with none on offer, nothing happens
    needs: Needs = ()
    secret: bool = False
    always_asks: bool = False  # even when there is only one way to do it
    aside: str = ""  # an occasion whose rules are offered beside it
    scales: bool = False  # it may end in "for each ...", or say "as many ... as ..."
    all_of: str = ""  # the words that may stand for its number, such as "all your"


@dataclass(frozen=True, slots=True)
class Count:
    """A count is something that can be counted for a player, such as Gems."""

    count: Callable[["Now"], int]
    one: str  # as it follows "for each"
    needs: Needs = ()
    secret: bool = False  # the other players cannot work it out


@dataclass(frozen=True, slots=True)
class Whom:
    """A whom names the players that a deed is done to, as "an opponent" does."""

    seats: Callable[["Now"], Sequence[int]]
    picked: bool = False  # the player picks one of them
    needs: Needs = ()


class Outcome(Enum):
    """This is how a deed turned out."""

    DONE = auto()
    FAILED = auto()  # it was tried and came to nothing, as when nobody has the card asked for
    FINAL = auto()  # the rest of its rule is dropped


CardTest = Callable[["Now", Card], bool]


class Language:
    """Holds the words that games are written in and the systems that run them. Plugins fill it."""

    def __init__(self, *plugins: Callable[["Language"], None]) -> None:
        self.schedule: Schedule[Play] = Schedule(STAGES)
        self.secrets = Secrets()
        self.occasions: dict[str, Occasion] = {}
        self.conditions: dict[str, Condition] = {}
        self.deeds: dict[str, Deed] = {}
        self.counts: dict[str, Count] = {}
        self.whoms: dict[str, Whom] = {}
        self.kinds: dict[str, CardTest] = {}
        self.blanks: dict[str, dict[str, Needs]] = {
            blank: {} for blank in ("whom", "things", "each", "amount", "kind", "counter")
        }
        self.components: dict[str, type] = {}  # those that views carry as extras
        self.settings = SettingValues()
        for plugin in plugins:
            plugin(self)

    def add_count(
        self, one: str, count: Callable[["Now"], int], *needs: str, many: str = ""
    ) -> None:
        """Add a count. With a plural, it is also something that a player can be said to have."""
        self.counts[one] = self.counts[many or one] = Count(count, one, needs)
        self.blanks["each"][one] = needs
        if many:
            self.blanks["things"][many] = needs
            self.add_amount(f"your {many}", count, *needs)

    def add_amount(
        self, words: str, count: Callable[["Now"], int], *needs: str, secret: bool = False
    ) -> None:
        """Add a way of filling the blank {amount}, as "the roll" does."""
        self.counts.setdefault(words, Count(count, words, needs, secret))
        self.blanks["amount"][words] = needs

    def add_kind(self, words: str, test: CardTest, *needs: str) -> None:
        """Add a way of filling the blank {kind}."""
        self.kinds[words] = test
        self.blanks["kind"][words] = needs

    def add_whom(self, words: str, whom: Whom) -> None:
        """Add a way of filling the blank {whom}."""
        self.whoms[words] = whom
        self.blanks["whom"][words] = whom.needs


def listeners_of(game: Game) -> Listeners:
    """Group each occasion's rules in order. `may` rules that follow one another form one menu."""
    groups: dict[str, list[tuple[int, ...]]] = {}
    for number, rule in enumerate(game.rules):
        earlier = groups.setdefault(rule.when, [])
        if rule.may and earlier and game.rules[earlier[-1][0]].may:
            earlier[-1] += (number,)
        else:
            earlier.append((number,))
    return {occasion: tuple(found) for occasion, found in groups.items()}


class Play:
    """Holds what the table's systems share, from one answer until the next question."""

    def __init__(self, world: World, language: Language, game: Game, listeners: Listeners) -> None:
        self.world, self.language, self.game, self.listeners = world, language, game, listeners
        seating, agenda = world.one(Seating), world.one(Agenda)
        self.players, self.cast = seating.players, seating.cast
        self.steps = list(agenda.steps)  # still to run; the last is next
        self.effort = agenda.effort  # how many steps have run in this turn
        self.step = self.steps[-1]
        self.next: list[Step] = []  # to run straight after this step, in order
        self.answer: Answer | None = None
        self.question: Question | None = None
        self.events: list[Event] = []
        self.watcher: Callable[[Event], object] | None = None
        self.turns_begun = 0  # since the last answer
        self.over = False

    @property
    def still_in(self) -> tuple[int, ...]:
        return self.world.one(StillIn).seats

    def get(self, seat: int, kind: type[C]) -> C:
        return self.world.get(self.players[seat], kind)

    def find(self, seat: int, kind: type[C]) -> C | None:
        return self.world.find(self.players[seat], kind)

    def set(self, seat: int, component: object) -> None:
        self.world.set(self.players[seat], component)

    def holds(self, scope: Scope, condition: Phrase) -> int:
        """Check a condition for a player. It gives 0 if it does not hold."""
        return self.language.conditions[condition.form].holds(Now(self, scope, condition))

    def tell(self, event: Event) -> None:
        """Announce an event. Call it once the world shows what the event says."""
        self.events.append(event)
        if self.watcher is not None:
            self.watcher(event)

    def ask(self, seat: int, choices: Sequence[Answer], *, secret: bool = False) -> None:
        """Stop and ask a seat to choose. This step is then run again, with the answer."""
        step = self.step
        rule = step.scope.trail[-1] if step.phrase and step.scope.trail else None
        self.question = Question(seat, step.stage, tuple(choices), step.phrase, secret, rule)

    def then(self, stage: str, seats: Iterable[int] = ()) -> None:
        """Queue a step that belongs to no one player."""
        self.next.append(Step(stage, self.step.scope, seats=tuple(seats)))

    def fire(self, occasion: str, *scopes: Scope) -> None:
        """Queue an occasion's rules, once for each scope.

        It goes rule by rule, and not seat by seat, so that everyone is dealt before anyone chooses.
        """
        groups = self.listeners.get(occasion, ())
        for rules in groups:
            stage = "menu" if self.game.rules[rules[0]].may else "rule"
            self.next += [Step(stage, scope, rules) for scope in scopes]
        if groups and len(scopes) > 1:
            self.then("release")  # nobody wins by having the earlier seat

    def end(self, winner: int | None) -> None:
        """End the game. With no winner, it is a draw."""
        self.over = True
        self.world.put(Result(winner))
        self.tell(Ended(winner))


class Now:
    """Gives a word the phrase that is being checked or done, and the player whom it is for."""

    __slots__ = ("outcome", "phrase", "play", "scope", "seat", "world")

    def __init__(self, play: Play, scope: Scope, phrase: Phrase) -> None:
        self.play, self.scope, self.phrase = play, scope, phrase
        self.world: World = play.world
        self.seat: int = scope.seat
        self.outcome = Outcome.DONE  # a deed may change this, and the scope for the deeds after it

    @property
    def word(self) -> str:
        """This is the last word that was filled into the phrase's blanks."""
        return self.phrase.words[-1]

    @property
    def amount(self) -> int:
        """This is the phrase's number, multiplied by its "for each" if it has one."""
        number, each = self.phrase.number, self.phrase.each
        return number * self.count(each) if each else number

    def count(self, things: str, seat: int | None = None) -> int:
        """Count the things that this player has, or that another seat has.

        For another seat, "the roll" and "your card" are its latest.
        """
        whose = self
        if seat is not None:
            latest = self.play.get(seat, Latest)
            whose = Now(self.play, Scope(seat, latest.dice, latest.cards), self.phrase)
        return self.play.language.counts[things].count(whose)

    def value(self, words: str) -> int:
        """Work out what was filled into a {value}, which is a number or an amount."""
        return int(words) if words.isdecimal() else self.count(words)

    def mine(self, kind: type[C]) -> C:
        """Return one of this player's components."""
        return self.play.get(self.seat, kind)

    def onward(self, seat: int | None = None) -> Scope:
        """Make the scope for an occasion that this deed gives rise to."""
        return Scope(self.seat if seat is None else seat, trail=self.scope.trail)
