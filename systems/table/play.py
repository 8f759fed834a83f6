"""The scratch pad that the table's systems share, from one question to the next."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from components.events import Ended, Event
from components.field import Result
from components.table.agenda import Agenda, Answer, Question, Scope, Step
from components.table.games import Game, Phrase
from components.table.pieces import Seating, StillIn
from systems.engine.world import World
from systems.table.language import Language

C = TypeVar("C")
Listeners = dict[str, tuple[tuple[int, ...], ...]]


def listeners_of(game: Game) -> Listeners:
    """Each occasion's rules in order. `may` rules that follow one another form one menu."""
    groups: dict[str, list[tuple[int, ...]]] = {}
    for number, rule in enumerate(game.rules):
        earlier = groups.setdefault(rule.when, [])
        if rule.may and earlier and game.rules[earlier[-1][0]].may:
            earlier[-1] += (number,)
        else:
            earlier.append((number,))
    return {occasion: tuple(found) for occasion, found in groups.items()}


class Play:
    def __init__(self, world: World, language: Language, game: Game, listeners: Listeners) -> None:
        self.world, self.language, self.game, self.listeners = world, language, game, listeners
        seating, agenda = world.one(Seating), world.one(Agenda)
        self.players, self.cast = seating.players, seating.cast
        self.steps, self.effort = list(agenda.steps), agenda.effort
        self.step = self.steps[-1]
        self.next: list[Step] = []  # to run straight after this step, in order
        self.answer: Answer | None = None
        self.question: Question | None = None
        self.events: list[Event] = []
        self.watcher: Callable[[Event], None] | None = None
        self.turns_begun = 0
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

    def tell(self, event: Event) -> None:
        """Call it once the world shows what the event says."""
        self.events.append(event)
        if self.watcher is not None:
            self.watcher(event)

    def ask(self, seat: int, choices: Sequence[Answer], *, secret: bool = False) -> None:
        """This step is run again, with the answer."""
        step = self.step
        rule = step.scope.trail[-1] if step.phrase and step.scope.trail else None
        self.question = Question(seat, step.stage, tuple(choices), step.phrase, secret, rule)

    def then(self, stage: str, seats: Iterable[int] = ()) -> None:
        """Queue a step that belongs to no one player."""
        self.next.append(Step(stage, self.step.scope, seats=tuple(seats)))

    def fire(self, occasion: str, *scopes: Scope) -> None:
        """Rule by rule, so that everyone is dealt before anyone chooses."""
        groups = self.listeners.get(occasion, ())
        for rules in groups:
            stage = "menu" if self.game.rules[rules[0]].may else "rule"
            self.next += [Step(stage, scope, rules) for scope in scopes]
        if groups and len(scopes) > 1:
            self.then("release")  # nobody wins by having the earlier seat

    def end(self, winner: int | None) -> None:
        self.over = True
        self.world.put(Result(winner))
        self.tell(Ended(winner))


class Now:
    """A phrase about to be tested or done, and what its words point at."""

    __slots__ = ("phrase", "play", "scope", "seat", "world")

    def __init__(self, play: Play, scope: Scope, phrase: Phrase) -> None:
        self.play, self.scope, self.phrase = play, scope, phrase
        self.world, self.seat = play.world, scope.seat

    @property
    def word(self) -> str:
        return self.phrase.words[-1]

    @property
    def amount(self) -> int:
        number, each = self.phrase.number, self.phrase.each
        return number * self.count(each) if each else number

    def count(self, things: str, seat: int | None = None) -> int:
        whose = self if seat is None else Now(self.play, Scope(seat), self.phrase)
        return self.play.language.counts[things].count(whose)

    def mine(self, kind: type[C]) -> C:
        return self.play.get(self.seat, kind)

    def onward(self, seat: int | None = None) -> Scope:
        """For an occasion that this deed gives rise to."""
        return Scope(self.seat if seat is None else seat, trail=self.scope.trail)
