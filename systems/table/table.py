"""One table game being played. Code outside the rules reaches them through it."""

from collections import Counter
from collections.abc import Callable, Sequence

from components.events import Event
from components.table.agenda import Agenda, Answer, Jam, Question, Turns, TurnTo
from components.table.games import Game
from components.table.pieces import Card, Deck, Shroom
from components.table.views import Moment, TableView
from components.world import EVERYTHING, ROOT, Viewer
from systems.engine.luck import seeded, shuffled
from systems.engine.undoable_game import UndoableGame
from systems.table.core import ENGLISH
from systems.table.dealing import shuffle_teams
from systems.table.extras import put_extras
from systems.table.language import Language, Play, listeners_of
from systems.table.own_words import with_own_words
from systems.table.public_knowledge import leaves_no_choice
from systems.table.setup import build_world, opening
from systems.table.together import PERSONAL_STAGES, brought_forward, seats_in_step
from systems.table.visibility import view_of

LONGEST_CHAIN = 100  # of rules setting one another off
MOST_STEPS = 20_000  # in one turn
_JUDGED = frozenset(("deal", "menu", "deed", "release", "close"))


class IllegalChoiceError(ValueError):
    """The answer is not one of those on offer."""


class Table(UndoableGame):
    """One table game, which asks a seat a question and plays its answer up to the next one."""

    def __init__(
        self, game: Game, position: TableView, seed: object = 0, language: Language = ENGLISH
    ) -> None:
        super().__init__(build_world(position, seeded(seed)))
        self.game, self.language = game, language
        put_extras(self.world, language, position.extras)
        self._listeners = listeners_of(game)
        self._words = with_own_words(language, game.pieces)

    @classmethod
    def new(
        cls,
        game: Game,
        teams: Sequence[Sequence[Shroom]],
        seed: object,
        deck: Sequence[Card] | None = None,
        language: Language = ENGLISH,
    ) -> "Table":
        """Waiting for the first seat to deal. A `deck` that is given is not shuffled."""
        table = cls(game, opening(game, teams, deck), seed, language)
        if deck is None:
            table.world.put(Deck(shuffled(table.world, table.world.one(Deck).cards)))
        if game.setup.hidden_shroomiez:
            shuffle_teams(table.world)
        return table

    @property
    def question(self) -> Question | None:
        """None once the game has ended, or jammed."""
        return self.world.find(ROOT, Question)

    @property
    def turns_to(self) -> tuple[TurnTo, ...]:
        """Besides the question's choices, these may be played. Each lets another seat go first."""
        if (question := self.question) is None:
            return ()
        seats = seats_in_step(self.game, self.world.one(Agenda).steps)
        return tuple(TurnTo(seat=seat) for seat in seats if seat != question.seat)

    def plainly_no_choice(self) -> bool:
        """Say whether everyone can tell that the open question has only one answer."""
        if (question := self.question) is None or len(question.choices) > 1:
            return False
        mark = self.world.mark()
        try:
            play = Play(self.world, self._words, self.game, self._listeners)
            return leaves_no_choice(play, question)
        finally:
            self.world.undo(mark)

    @property
    def turn(self) -> int:
        return self.world.one(Turns).count

    def view(self, viewer: Viewer) -> TableView:
        return view_of(self.world, self.language, viewer)

    def position(self) -> TableView:
        return self.view(EVERYTHING)

    def play(self, choice: Answer, viewer: Viewer) -> tuple[Moment, ...]:
        """Check a choice and play it. Returns what one viewer saw."""
        choices = self.question.choices if self.question else ()
        if choice not in (self.turns_to if isinstance(choice, TurnTo) else choices):
            raise IllegalChoiceError(f"{choice} is not on offer")
        moments: list[Moment] = []

        def watcher(event: Event) -> None:
            for heard in self.language.secrets.heard((event,), viewer):
                moments.append(Moment(heard, self.view(viewer)))

        self.push(choice, watcher)
        return tuple(moments)

    def push(self, choice: Answer, watcher: Callable[[Event], object] | None = None) -> list[Event]:
        """Play a choice unchecked, up to the next question. This is the path for search."""
        world = self.world
        self._marks.append(world.mark())
        play = Play(world, self._words, self.game, self._listeners)
        play.answer, play.watcher = choice, watcher
        if isinstance(choice, TurnTo):
            play.steps, play.answer = brought_forward(self.game, play.steps, choice.seat or 0), None
        world.remove(ROOT, Question)
        world.put(Agenda(()))
        while play.question is None and not play.over:
            self._run_step(play)
        if play.question is not None:
            world.put(Agenda((*play.steps, play.step), play.effort))
            world.put(play.question)
        return play.events

    def forget(self) -> None:
        """Give up undo, so that a very long game does not fill the memory."""
        self.world.forget()
        self._marks.clear()

    def _run_step(self, play: Play) -> None:
        world, systems = self.world, self.language.schedule.steps
        step = play.step = play.steps.pop()
        play.effort += 1
        if len(step.scope.trail) > LONGEST_CHAIN or play.effort > MOST_STEPS:
            steps = (step, *play.steps[::-1])
            trail = next(filter(None, (s.scope.trail or s.rules for s in steps)), (0,))
            world.put(Jam(Counter(trail).most_common(1)[0][0]))
            play.over = True
            return
        if step.stage in PERSONAL_STAGES and step.scope.seat not in play.still_in:
            return
        for process in systems[step.stage]:
            process(world, play)
        play.steps += play.next[::-1]
        play.next, play.answer = [], None
        if step.stage in _JUDGED and play.question is None and not play.over:
            for process in systems["judge"]:
                process(world, play)
