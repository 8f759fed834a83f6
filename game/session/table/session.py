"""One table game between some people and bots, who may go on to play it again."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain
from random import Random
from typing import Any

from components.events import Event
from components.lobby import Person, RefusedError
from components.mods import Mods
from components.table.agenda import Answer, TurnTo
from components.table.games import Order
from components.table.pieces import Shroom
from components.table.views import Moment, TableView
from components.world import PUBLIC, Viewer
from game.base.mod_errors import ModError, blaming, rolled_back
from game.formats.json_format import MOST_MOVES
from game.formats.table.games import deal_teams, game_of
from game.formats.table.positions import table_json
from game.formats.table.replays import PlayedMove, TableReplay
from game.formats.table.saves import TABLE_SAVE, SavedTable
from game.formats.update_notes import update_note
from game.mods.table_inspection import entities_of_seat
from game.session.seats import Asked, Events, LiveSeat, Seat, TakenBack
from game.session.session import Session
from game.session.table.log import recent_events
from game.session.table.other_questions import OtherQuestions, other_questions
from game.session.table.previews import expected_events
from levels.shroomiez import shroomiez
from resources.words import say
from systems.lobby.badges import told_apart

TableEvent = Moment | TakenBack
TablePreview = tuple[Event, ...]
TableSeat = Seat[TableView, Answer, TablePreview, TableEvent]


class TableSession(Session[TableView, Answer, TablePreview, TableEvent]):
    """Runs one table game. Every choice in it comes through a seat."""

    save_format = TABLE_SAVE

    def __init__(self, replay: TableReplay, wins: Sequence[int] = ()) -> None:
        """Go on from the end of `replay`. `wins` are each player's before this game."""
        super().__init__()
        self._start, self._wins = replay, tuple(wins) or (0,) * len(replay.players)
        self._table, self._played = replay.play_through()
        self.moves = [str(move.answer) for move in self._played]  # as a replay writes them
        self.game = replay.game
        self.notices += filter(None, [update_note(replay)])
        self._seats: dict[Viewer, LiveSeat[TableView, Answer, TablePreview, TableEvent]] = {
            viewer: LiveSeat(
                self._table.view(viewer),
                partial(self._preview, viewer),
                partial(self._answer, viewer),
            )
            for viewer in (PUBLIC, *range(len(replay.players)))
        }
        self._at_once = False
        self._others = OtherQuestions({})
        self._tell_seats(self._views(), {})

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
        """Deal the game whose file is `text`. `deal_teams` explains the Shroomiez' arguments."""
        name = f"{seed:08x}"
        seated = told_apart(Person(player.name, player.badge, bot=player.bot) for player in players)
        game = game_of(text, mods)
        teams = deal_teams(game, picks, name, shared, home_made)
        return cls(TableReplay(name, text, seated, teams, mods=game.mods), wins)

    def next_game(self) -> "TableSession":
        """Deal the game again with the seats rotated. People keep the Shroom that they picked."""
        players, teams = self.standings(), self._start.teams
        order = [*range(1, len(players)), 0]
        return TableSession.new(
            self._start.text,
            [players[seat] for seat in order],
            picks=[next(iter(teams[seat]), None) for seat in order],
            seed=Random(self._start.name).getrandbits(32),
            shared=sum(map(len, teams)),
            wins=[players[seat].wins for seat in order],
            home_made=[shroom for shroom in chain(*teams) if shroom not in shroomiez()],
            mods=self.mods,
        )

    # Saving

    @classmethod
    def read(cls, stored: dict[str, Any]) -> "TableSession":
        saved = SavedTable.read(stored)
        return cls(saved.replay, saved.wins)

    def snapshot(self) -> SavedTable:
        return SavedTable(self._wins, self.replay())

    def as_json(self) -> dict[str, Any]:
        return self.snapshot().as_json()

    def check_saveable(self) -> None:
        self.replay().check()

    def replay(self, *, abandoned: bool = False) -> TableReplay:
        moves, result = tuple(self.moves), self._table.result
        so_far = replace(self._start, moves=moves, result=result, abandoned=abandoned, updates=())
        return replace(so_far, reached=table_json(self._table)) if self.mods else so_far

    @property
    def game_id(self) -> str:
        return self._start.name

    @property
    def mods(self) -> Mods:
        return self._start.mods

    # How things stand

    @property
    def seats(self) -> Mapping[str, TableSeat]:
        return {player.name: self._seats[seat] for seat, player in enumerate(self.players)}

    def inspect(self, seat: int) -> tuple[TableView, list[tuple[str, list[str]]]]:
        """Return the position and a seat's entities, for the inspector. Nothing is kept secret."""
        return self._table.position(), entities_of_seat(self._table.world, seat)

    def seat_of(self, viewer: Viewer) -> TableSeat:
        return self._seats[viewer]

    @property
    def players(self) -> tuple[Person, ...]:
        return self._start.players

    def standings(self, *, with_this_game: bool = True) -> tuple[Person, ...]:
        """Return the players, each with the number of games that they have won at this table."""
        result = self._table.result if with_this_game else None
        winner = result.winner if result else None
        return tuple(
            replace(player, wins=self._wins[seat] + (seat == winner))
            for seat, player in enumerate(self.players)
        )

    @property
    def move_name(self) -> str:
        """The name seeds the bots, so a take-back or a reload never changes what they do."""
        return f"{self._start.name} {len(self._played)}"

    @property
    def asking(self) -> int | None:
        """The table is waiting for this seat, and perhaps others, unless the game is over."""
        question = self._table.question
        return question.seat if question and not self.at_limit else None

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """These seats are being asked. There is only one, unless they are asked at once."""
        return tuple(seat for seat in range(len(self.players)) if self._seats[seat].asked())

    @property
    def ready(self) -> tuple[int, ...]:
        """While players are choosing at once, these have nothing left to choose."""
        view, waiting = self._seats[PUBLIC].view(), self.waiting_for
        if not (self._at_once and waiting) or view.battle is not None:
            return ()
        movers = view.turns.movers if self.game.order is Order.TOGETHER else ()
        return tuple(seat for seat in movers if seat not in waiting and not view.seats[seat].out)

    def ask_at_once(self, at_once: bool = True) -> None:
        """In a game played all together, ask every seat without waiting for those before it."""
        if at_once != self._at_once:
            self._at_once = at_once
            self._tell_seats(self._views(), {})
            self._reach_other_questions()

    def plainly_no_choice(self, seat: int | None) -> bool:
        """Say whether everyone can tell that a seat has only one answer to give."""
        with blaming(self.mods):
            return seat == self.asking and self._table.plainly_no_choice()

    @property
    def at_limit(self) -> bool:
        """Whether play has stopped because one more move could not be saved."""
        return len(self._played) >= MOST_MOVES and self._table.result is None

    @property
    def over(self) -> bool:
        return self.asking is None

    def log(self) -> list[Event]:
        """Return the public events of the latest moves, oldest first."""
        return recent_events(self._played, len(self._played))

    # Undoing

    @property
    def can_rethink(self) -> bool:
        """Whether the last choice showed nothing, and its maker is still choosing."""
        if not self._played:
            return False
        move = self._played[-1]
        return not move.events and move.question.seat == self.asking and move.was_a_choice

    def rethink(self) -> None:
        if self.can_rethink:
            self._undo()
            self._tell_of_undo(questions_stand=True)

    @property
    def can_take_back(self) -> bool:
        return not self.over and any(map(self._by_a_person, self._played))

    def take_back(self) -> None:
        """Go back to the last real choice that a person made. The cards and dice stay the same."""
        if not self.can_take_back:
            raise RefusedError(say("refusal.take_back"))
        while not self._by_a_person(self._undo()):
            pass
        self._tell_of_undo(questions_stand=False)

    def _by_a_person(self, move: PlayedMove) -> bool:
        return self.players[move.question.seat].bot is None and move.was_a_choice

    def _undo(self) -> PlayedMove:
        self._table.undo()
        self.moves.pop()
        return self._played.pop()

    def _tell_of_undo(self, *, questions_stand: bool) -> None:
        news: dict[Viewer, Events[TableEvent]] = dict.fromkeys(self._seats, lambda: [TakenBack()])
        self._tell_seats(self._views(), news, questions_stand=questions_stand)
        self._reach_other_questions()

    # What the seats call

    def _preview(self, seat: Viewer, answer: Answer) -> TablePreview:
        return expected_events(self.game, self._seats[seat].view(), seat or 0, answer)

    def _answer(self, seat: Viewer, answer: Answer) -> None:
        if seat != self.asking:
            self._play(TurnTo(seat=seat))
        if not self.at_limit:
            self._play(answer)
        self._reach_other_questions()

    def _reach_other_questions(self) -> None:
        """Play whatever stands between a seat and its question, so that it can be asked too."""
        tried: set[TurnTo] = set()  # a mod may make something happen every time that it asks
        while untried := [it for it in self._others.to_play if it not in tried]:
            tried.add(untried[0])
            with suppress(ModError):  # it is reported when the seat's own turn comes
                self._play(untried[0])

    def _play(self, answer: Answer) -> None:
        table, question = self._table, self._table.question
        assert question is not None
        heard = table.language.secrets.heard
        # If a mod leaves something that a view cannot show, the move must fail before it is kept.
        watcher = (lambda event: self._views()) if self.mods else None
        with rolled_back(table, self.mods):
            events = table.push(answer, watcher)
            move = PlayedMove(question, answer, heard(events, PUBLIC))
            hearers = [viewer for viewer in self._seats if heard(events, viewer)]
            views = self._views()
        self._played.append(move)
        self.moves.append(str(answer))
        if self.over:
            self.finished.append(self.replay(abandoned=table.result is None))
        moments = partial(self._moments, len(self._played) - 1, move)
        news = {viewer: partial(moments, viewer) for viewer in hearers}
        self._tell_seats(views, news, questions_stand=True)

    def _views(self) -> dict[Viewer, TableView]:
        if self.mods:
            self._table.position()  # a save needs this one, though no seat does
        return {viewer: self._table.view(viewer) for viewer in self._seats}

    def _moments(self, number: int, move: PlayedMove, viewer: Viewer) -> Sequence[Moment]:
        """Play a move again for one viewer. A view for every event and seat would be too slow."""
        later = self._played[number:]
        if not later or later[0] is not move:
            return ()  # it was taken back
        for _ in later:
            self._table.undo()
        moments = self._table.play(move.answer, viewer)
        for following in later[1:]:
            self._table.push(following.answer)
        return moments

    def _tell_seats(
        self,
        views: Mapping[Viewer, TableView],
        news: Mapping[Viewer, Events[TableEvent]],
        *,
        questions_stand: bool = False,
    ) -> None:
        """With `questions_stand`, an answer on its way to an unchanged question still counts."""
        at_once = self._at_once and not self.over
        self._others = other_questions(self._table, self.mods) if at_once else OtherQuestions({})
        for viewer, seat in self._seats.items():
            view = self._others.views.get(viewer, views[viewer])
            question, asked = view.question, None
            if question is not None and question.seat == viewer and not self.over:
                asked = Asked(question.stage, question.choices, question.secret)
            same = asked is not None and question == seat.view().question
            stands = at_once and questions_stand and same
            seat.update(view, asked, news.get(viewer), question_stands=stands)
        self._announce()
