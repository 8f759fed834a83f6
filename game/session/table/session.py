"""Some people at the table, game after game. It guards their secrets from the screen."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from random import Random
from typing import Any

from components.events import Event
from components.lobby import Person, RefusedError
from components.mods import Mods
from components.table.agenda import Answer, Question
from components.table.events import Revealed, TurnBegan
from components.table.pieces import Shroom
from components.table.views import Moment, TableView
from components.world import PUBLIC, Viewer
from game.base.json_values import between, member
from game.base.mod_errors import rolled_back
from game.formats.table.games import deal_teams, game_of
from game.formats.table.replays import TableReplay, read_replay, replay_json
from levels.shroomiez import shroomiez
from resources.words import say

FORMAT = 2
_WHERE = "the saved table"


class TableSession:
    def __init__(self, replay: TableReplay, wins: Sequence[int] = ()) -> None:
        """`wins` are each player's before this game."""
        self._begun, self._wins = replay, tuple(wins) or (0,) * len(replay.players)
        self._table = replay.opening()
        self._asked: list[tuple[Question, list[Event]]] = []  # for each move, and what came of it
        self._looking: int | None = None
        self.game = replay.game
        self.moves: list[str] = []
        self.unshown: deque[Moment] = deque()  # for the screen to empty
        self.finished: list[TableReplay] = []  # for the caller to keep, and empty
        for choice in replay.choices():
            assert self._table.question is not None
            self._asked.append((self._table.question, self._heard(self._table.push(choice))))
            self.moves.append(str(choice))

    @classmethod
    def new(
        cls,
        text: str,
        players: Sequence[Person],
        picks: Sequence[Shroom | None],
        seed: int,
        shared: int = 0,
        wins: Sequence[int] = (),
        home_made: Sequence[Shroom] = (),
        mods: Mods | None = None,
    ) -> "TableSession":
        name = f"{seed:08x}"
        seated = tuple(Person(p.name, p.badge, bot=p.bot) for p in players)
        game = game_of(text, mods)
        teams = deal_teams(game, picks, name, shared, home_made)
        return cls(TableReplay(name, text, seated, teams, mods=game.mods), wins)

    def next_game(self) -> "TableSession":
        """The seats rotate. People keep the Shroom that they picked."""
        players, teams = self.players, self._begun.teams
        order = [*range(1, len(players)), 0]
        return TableSession.new(
            self._begun.text,
            [players[seat] for seat in order],
            [next(iter(teams[seat]), None) for seat in order],
            Random(self._begun.name).getrandbits(32),
            sum(map(len, teams)),
            [players[seat].wins for seat in order],
            [shroom for shroom in chain(*teams) if shroom not in shroomiez()],
            self._begun.mods,
        )

    def as_json(self) -> dict[str, Any]:
        return {"wins": list(self._wins), "replay": replay_json(self.replay())}

    @classmethod
    def read(cls, stored: dict[str, Any]) -> "TableSession":
        replay, wins = (
            read_replay(member(stored, "replay", dict, _WHERE)),
            member(stored, "wins", list, _WHERE),
        )
        between(len(wins), len(replay.players), len(replay.players), 'the length of "wins"')
        return cls(replay, [between(won, 0, 10**9, 'each of "wins"') for won in wins])

    def replay(self, *, abandoned: bool = False) -> TableReplay:
        moves, result = tuple(self.moves), self._table.result
        return replace(self._begun, moves=moves, result=result, abandoned=abandoned)

    # What the screen may show

    @property
    def players(self) -> tuple[Person, ...]:
        result = None if self.unshown else self._table.result
        winner = result.winner if result else None
        pairs = enumerate(zip(self._begun.players, self._wins, strict=True))
        return tuple(replace(person, wins=won + (seat == winner)) for seat, (person, won) in pairs)

    @property
    def over(self) -> bool:
        return self._table.question is None

    @property
    def soloist(self) -> int | None:
        """A person alone among bots has nobody to hide from."""
        people = [seat for seat, person in enumerate(self._begun.players) if person.bot is None]
        return people[0] if len(people) == 1 else None

    @property
    def viewer(self) -> Viewer:
        return self._looking if self.soloist is None else self.soloist

    def view(self) -> TableView:
        return self._table.view(self.viewer)

    @property
    def asking(self) -> int | None:
        """The seat that the table is waiting for."""
        question = None if self.unshown else self._table.question
        return question.seat if question else None

    @property
    def bot_to_move(self) -> str | None:
        """Its level."""
        return None if self.asking is None else self._begun.players[self.asking].bot

    @property
    def handing_over(self) -> bool:
        question = self._table.question
        waiting = self.asking not in (None, self.viewer) and not self.bot_to_move
        return waiting and question is not None and question.secret

    def choices(self) -> tuple[Answer, ...]:
        question = self._table.question
        if question is None or self.unshown or self.bot_to_move or self.handing_over:
            return ()
        return question.choices

    def events(self) -> list[Event]:
        """The latest that have been shown, oldest first."""
        events = list(chain(*(told for _, told in self._asked[-12:])))
        return events[: len(events) - len(self.unshown)]

    def look(self, private: bool) -> None:
        """Open or close the view of the person being asked."""
        if self._looking is not None and not private:
            self.unshown.clear()  # they were private too
        self._looking = self.asking if private and not self.bot_to_move else None

    def bot_sees(self) -> tuple[TableView, str]:
        """Its view, and a seed that no take-back or reload changes."""
        assert self.bot_to_move
        return self._table.view(self.asking), f"{self._begun.name} {len(self.moves)}"

    # Playing

    def play(self, choice: Answer) -> None:
        table, question = self._table, self._table.question
        if question is None or self.unshown or self.handing_over or choice not in question.choices:
            raise RefusedError(say("refusal.action"))
        with rolled_back(table, self.game.mods):
            events, then = self._heard(table.push(choice)), table.question
            table.undo()
        # A private view closes before anything that the whole room will want to watch.
        watched = any(isinstance(event, Revealed | TurnBegan) for event in events)
        if watched or then is None or (then.seat, then.secret) != (self._looking, True):
            self._looking = None
        with rolled_back(table, self.game.mods):
            moments = table.play(choice, self.viewer)
            if self.game.mods:  # one may have left something that no view can hold
                table.position()
        self.unshown += moments
        self._asked.append((question, events))
        self.moves.append(str(choice))
        if self.over:
            self.finished.append(self.replay(abandoned=table.result is None))

    @property
    def can_rethink(self) -> bool:
        """Whether the last choice showed nothing, and its maker is still choosing."""
        if not (self._asked and self.choices()):
            return False
        question, events = self._asked[-1]
        return not events and question.seat == self.asking and len(question.choices) > 1

    def rethink(self) -> None:
        if self.can_rethink:
            self._undo()

    @property
    def can_take_back(self) -> bool:
        return not self.over and any(self._by_hand(question) for question, _ in self._asked)

    def take_back(self) -> None:
        """Back to the last real choice that a person made. The cards and dice stay the same."""
        if not self.can_take_back:
            raise RefusedError(say("refusal.take_back"))
        while not self._by_hand(self._undo()):
            pass
        self.unshown.clear()
        self._looking = None

    def _heard(self, events: list[Event]) -> list[Event]:
        return self._table.language.secrets.heard(events, PUBLIC)

    def _by_hand(self, question: Question) -> bool:
        return self._begun.players[question.seat].bot is None and len(question.choices) > 1

    def _undo(self) -> Question:
        self._table.undo()
        self.moves.pop()
        return self._asked.pop()[0]
