"""A whole evening of winner-stays-on, which joins the lobby to one round after another."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from components.actions import PASS, Action
from components.events import Collapsed, Died
from components.field import Options
from components.lobby import (
    SEATS,
    SLEEP_SECONDS,
    STAND_IN_LEVEL,
    HouseRules,
    Motion,
    Pace,
    Pause,
    Person,
    Phase,
    RefusedError,
    RoundSoFar,
    Tally,
)
from components.mods import Mods
from components.presets import TWO_AGAINST_TWO
from components.views import Preview
from components.world import EVERYTHING, PUBLIC, Viewer
from game.base.mod_errors import ModError
from game.formats.field.notation import position_json
from game.formats.field.party_saves import PARTY_SAVE, SavedParty
from game.formats.field.replays import FieldReplay
from game.formats.json_format import MOST_MOVES
from game.formats.update_notes import update_note
from game.rounds.history import RoundHistory, TurnViews
from game.rounds.summaries import RoundSummary, shortened, summarise
from game.session.bot_names import bot_name
from game.session.party.mod_hooks import PartyHooks
from game.session.party.next_field import NextField, Opening
from game.session.party.seats import (
    PartyAnswer,
    PartyEvent,
    PartySeat,
    PartySeats,
    PartyView,
    mover_in,
)
from game.session.seats import TakenBack
from game.session.session import Session
from resources.grammar import numeral
from resources.words import say
from systems.lobby.lobby import Lobby
from systems.lobby.saving import restore, saved_lobby
from systems.lobby.tick import Signal


class PartySession(Session[PartyView, PartyAnswer, Preview, PartyEvent]):
    """Runs a party. Moves and votes come through its seats, and its methods are the host's."""

    save_format = PARTY_SAVE

    def __init__(self, seed: int, house: HouseRules) -> None:
        super().__init__()
        self._lobby = Lobby(house)
        self._seed = seed
        self._rounds_begun = 0
        self._players: tuple[Person, ...] = ()  # as they were when the round began
        self._tallies: list[Tally] = []  # one for each move that can be taken back
        self._news: list[TurnViews | TakenBack] = []  # what the seats have yet to be told
        self._begun = False
        self.pace = Pace()
        self.next_field = NextField()
        self._hooks = PartyHooks(self.next_field.note_fault)
        self.round: RoundHistory | None = None
        self.summaries: tuple[RoundSummary, ...] = ()  # of the rounds that have ended
        self.lobby = self._lobby.view()
        self._seats = PartySeats(self.lobby, self._answer)

    # Saving

    @classmethod
    def resumed(cls, saved: SavedParty, house: HouseRules) -> "PartySession":
        """Take up a saved party where it was left. It starts out paused."""
        party = cls(saved.seed, house)
        party.round = saved.history()
        party.notices += filter(None, [update_note(saved.replay)])
        worn = {guest.name: guest.silhouette for guest in saved.register.guests}
        players = saved.replay.players if saved.replay else ()
        party._players = tuple(replace(it, silhouette=worn.get(it.name)) for it in players)
        party._rounds_begun, party._tallies = saved.rounds_begun, list(saved.tallies)
        party.summaries, party.pace = saved.summaries, saved.pace
        restore(party._lobby.world, saved.register)
        if saved.register.stage.phase is not Phase.GATHERING:
            party._lobby.pause(Pause.RESUMED)
        party._settle()
        return party

    def snapshot(self) -> SavedParty:
        lobby, tallies = saved_lobby(self._lobby.world), tuple(self._tallies)
        return SavedParty(
            self._seed, self._rounds_begun, lobby, tallies, self.replay(), self.summaries, self.pace
        )

    def replay(self, *, abandoned: bool = False) -> FieldReplay | None:
        """Write down the present round, if there is one."""
        if (history := self.round) is None:
            return None
        return FieldReplay(
            self.round_name,
            self._players,
            history.options,
            history.opening,
            tuple(history.moves),
            history.view(PUBLIC).result,
            abandoned,
            history.mods,
            position_json(history.view(EVERYTHING)) if history.mods else None,
        )

    def as_json(self) -> dict[str, Any]:
        return self.snapshot().as_json()

    def check_saveable(self) -> None:
        SavedParty.read(json.loads(json.dumps(self.as_json()))).history()

    @property
    def game_id(self) -> str:
        return str(self._seed)

    @property
    def begun(self) -> bool:
        return self._begun

    @property
    def mods(self) -> Mods:
        return self.round.mods if self.round else ()

    # How things stand

    @property
    def seats(self) -> Mapping[str, PartySeat]:
        return self._seats.by_name

    def seat_of(self, viewer: Viewer) -> PartySeat:
        """`EVERYTHING` has a seat too, for a screen on which nothing is secret."""
        if viewer is None or viewer in self._seats.onlookers:
            return self._seats.onlookers[viewer]
        return self.seats[self._players[viewer].name]

    @property
    def players(self) -> tuple[Person, ...]:
        """Someone who has handed their gang to a bot is listed with that bot's level."""
        levels = {seat.name: seat.stand_in for seat in self.lobby.seats if seat.stand_in}
        if not levels:
            return self._players
        return tuple(
            replace(player, bot=level, stand_in=level)
            if (level := levels.get(player.name))
            else player
            for player in self._players
        )

    @property
    def mover(self) -> int | None:
        """The party is waiting for this gang's move, unless it is None."""
        return mover_in(self.lobby, self.round)

    @property
    def round_name(self) -> str:
        """The name seeds the bots, so a take-back or a reload never changes what they do."""
        return f"{self._seed:08x}-{self._rounds_begun}"

    @property
    def house(self) -> HouseRules:
        return self._lobby.house

    @property
    def timed(self) -> bool:
        """Whether turns may have a clock, by the house rules or by a mod."""
        return self.house.turn_seconds is not None or self._hooks.sets_clocks(self.round)

    def clock(self) -> tuple[float, int] | None:
        """Return the seconds left and the seconds allowed, if anything is being timed."""
        return self._lobby.clock()

    def coming_down(self) -> tuple[str, ...]:
        """Name those who would leave the balcony for a seat if the applause ended now."""
        return self._lobby.coming_down()

    def next_opening(self) -> Opening:
        """Return the field that the count-in leads to. It grows as people sit down."""
        gangs = max(2, len(self.lobby.seats))
        paired = (TWO_AGAINST_TWO,) if self.house.two_against_two and gangs == SEATS else ()
        seed = self._seed + self._rounds_begun
        return self.next_field.opening(gangs, seed, (*self.house.optional_rules, *paired))

    # Coming and going

    def check_name(self, name: str) -> str:
        return self._lobby.check_name(name)

    def spare_silhouette(self, name: str) -> int | None:
        """Return the silhouette that a newcomer would get in place of that of their name."""
        return self._lobby.spare_silhouette(name)

    def sign_in(self, name: str, badge: int | None = None) -> str:
        name = self._lobby.sign_in(name, badge)
        self._settle()
        return name

    def add_bot(self, level: str, name: str | None = None) -> str:
        """With no `name`, it gets one of its level's. With a rival's, it plays as that rival."""
        name = self._lobby.sign_in(name or bot_name(level, self.lobby.people), bot=level)
        self._settle()
        return name

    def sign_out(self, name: str) -> None:
        gang = self._lobby.gang_of(name)
        # The gang resigns first: a mod may fail in that, and then nothing must have changed.
        turn = None if gang is None or self.round is None else self.round.resign(gang)
        self._lobby.sign_out(name)
        self._tallies.clear()
        if turn is not None:
            self._report(turn)
        self._lobby.tick(0)
        self._settle()

    def sit_out(self, name: str, out: bool = True) -> None:
        """Keep someone out of the next round to begin. They keep their place in the queue."""
        self._lobby.sit_out(name, out)
        self._settle()

    def hand_to_bot(self, name: str, level: str = STAND_IN_LEVEL) -> None:
        """Have a bot play someone's gang for the rest of the round. The result is still theirs."""
        self._lobby.set_stand_in(name, level)
        self._settle()

    def take_from_bot(self, name: str) -> None:
        self._lobby.set_stand_in(name, None)
        self._settle()

    # Running the evening

    def host(self) -> None:
        """Have the game top up the count-in, and offer a restart and the dusk when they are due.

        A program that drives a party by itself would be surprised by these, so it must ask.
        """
        self._lobby.host()

    def back(self, name: str, favourite: str) -> None:
        """Have someone on the balcony back a seated player's gang, during the count-in."""
        self._lobby.back(name, favourite)
        self._settle()

    def call_vote(self, motion: Motion) -> None:
        self._lobby.call_vote(motion)
        self._settle()

    def vote(self, name: str, aye: bool) -> None:
        self._lobby.vote(name, aye)
        self._settle()

    def move_on(self) -> None:
        """Skip the rest of the count-in, or of the applause."""
        self._lobby.move_on()
        self._settle()

    def abandon(self) -> None:
        """Give up the round, with no winner, and count in another."""
        if self.lobby.phase is Phase.PLAYING:
            self._lobby.abandon()
        elif self.lobby.phase is Phase.OVER:
            self._lobby.move_on()
        self._settle()

    def pause(self, why: Pause) -> None:
        self._lobby.pause(why)
        self._settle()

    def resume(self) -> None:
        self._lobby.resume()
        self._settle()

    def set_house(self, house: HouseRules) -> None:
        """The field's own rules wait for the next round; the rest apply at once."""
        self._lobby.set_house(house)

    def tick(self, seconds: float) -> None:
        """Let time pass. A bot has no clock, and a long gap means that the device slept."""
        mover = self.mover
        if mover is not None and seconds < SLEEP_SECONDS:
            self.pace = replace(self.pace, under_way=self.pace.under_way + round(seconds * 1000))
        if seconds >= SLEEP_SECONDS or mover is None or not self.players[mover].bot:
            self._lobby.tick(seconds)
            self._settle()

    def replace_round(self, history: RoundHistory) -> None:
        """Play the present round on from a position that was set up by hand."""
        self.round = history
        self._follow_round()
        self.lobby = self._lobby.view()
        self._tell_seats()

    def resign(self, name: str) -> None:
        gang = self._lobby.gang_of(name)
        if gang is None or self.round is None:
            raise RefusedError(say("refusal.not_playing", name=name))
        turn = self.round.resign(gang)
        self._tallies.clear()
        self._report(turn)
        self._settle()

    @property
    def can_take_back(self) -> bool:
        calm = self.lobby.phase is Phase.PLAYING and self.lobby.ballot is None
        return calm and self.house.take_backs and any(map(self._by_a_person, self._tallies))

    def take_back(self) -> None:
        """Undo the last move that a person made. A bot would only make its own move again."""
        if self.round is None or not self.can_take_back:
            raise RefusedError(say("refusal.take_back"))
        while True:
            self.round.undo()
            if self._by_a_person(tally := self._tallies.pop()):
                break
        self._lobby.rewind(tally)
        self._news.append(TakenBack())
        self._settle()

    def _by_a_person(self, tally: Tally) -> bool:
        return self.players[tally.to_move or 0].bot is None

    def _answer(self, name: str, answer: PartyAnswer) -> None:
        """Act on an answer that a seat has found to be fresh and legal."""
        if isinstance(answer, Action):
            self._play(answer, "action")
            self._settle()
        elif isinstance(answer, str):
            self.back(name, answer)
        else:
            self.vote(name, answer)

    def _play(self, action: Action, why: str) -> None:
        assert self.round is not None
        tally = self._lobby.tally
        viewer = tally.to_move if action in self.round.actions(tally.to_move) else PUBLIC
        try:
            turn = self.round.play_lazily(action, viewer, why)
        except ModError:
            self._lobby.rewind(tally)  # the mover gets a fresh clock
            raise
        self._tallies.append(tally)
        self.pace = Pace(self.pace.turns + 1, self.pace.milliseconds + self.pace.under_way)
        self._report(turn)

    def _report(self, turn: TurnViews) -> None:
        """Tell the lobby what has happened on the field."""
        self._news.append(turn)
        story = turn[PUBLIC]
        if story.after.result is not None:
            assert self.round is not None
            latest = summarise(self.round, self._players, self.lobby.people)
            self.summaries = shortened((*self.summaries, latest))
            self._keep_replay(abandoned=False)
        self._follow_round()
        self._lobby.report(
            story.after.to_move,
            story.after.result,
            mover=story.gang if story.after.turn > story.before.turn else None,
            timed_out=story.why == "time_up",
            deaths=any(isinstance(event, Died) for event in story.events),
            fallen=[event.gang for event in story.events if isinstance(event, Collapsed)],
        )
        if story.after.result is not None and self.round is not None and self.round.mods:
            self._lobby.reorder(self._hooks.queue(self.round, self._lobby.in_line()))

    def _follow_round(self) -> None:
        view = self.round.view(PUBLIC) if self.round else None
        clock = self._hooks.turn_seconds(self.round, self.house.turn_seconds)
        so_far = RoundSoFar(view.turn, view.dusk is not None, clock) if view else RoundSoFar()
        self._lobby.follow(so_far)

    def _keep_replay(self, *, abandoned: bool) -> None:
        if replay := self.replay(abandoned=abandoned):
            self.finished.append(replay)

    def _settle(self) -> None:
        """Bring the round into line with the lobby, and tell the seats if anything changed."""
        while self._lobby.signals and self.round is not None:
            if (signal := self._lobby.signals.pop(0)) is Signal.TIME_UP:
                self._play(PASS, "time_up")
            else:
                self._tallies.clear()  # each must match a move, or the save would be refused
                dusk = signal is Signal.DUSK_CALLED
                self._report(self.round.call_dusk() if dusk else self.round.agree_draw())
        too_long = self.round is not None and len(self.round.moves) >= MOST_MOVES
        if too_long and self._lobby.phase is Phase.PLAYING:  # one more move could not be saved
            self._lobby.abandon()
            self.notices.append(say("notice.round_too_long", most=numeral(MOST_MOVES)))
        before, self.lobby = self.lobby, self._lobby.view()
        if self.lobby.phase in (Phase.GATHERING, Phase.COUNT_IN):
            self._clear_round()
        elif self.round is None:
            self._begin_round()
        self._follow_round()
        self.lobby = self._lobby.view()  # which votes can be called depends on the round
        if self._news or self.lobby != before:
            self._tell_seats()

    def _begin_round(self) -> None:
        mods, position, _ = self.next_opening()
        options = Options(self.house.leaders_may_hide, self.house.turn_limit)
        self.round = RoundHistory(position, options, mods)
        self._rounds_begun += 1
        self._players = tuple(
            Person(
                seat.name, seat.badge, colour=seat.colour, bot=seat.bot, silhouette=seat.silhouette
            )
            for seat in self.lobby.seats
        )

    def _clear_round(self) -> None:
        if self.round is not None:
            if self.round.moves and not self.round.view(PUBLIC).result:
                self._keep_replay(abandoned=True)
            self.round.forget_previews()  # the seats remember its last turns
        self.round, self._players = None, ()
        self._tallies.clear()

    def _tell_seats(self) -> None:
        news, self._news = self._news, []
        self._begun = self._begun or bool(self.lobby.people)
        self._seats.update(self.lobby, self.round, self._players, news)
        self._announce()
