"""A whole evening of winner-stays-on: it joins the lobby to each round, and guards the secrets."""

import json
from collections import deque
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from components.actions import PASS, Action
from components.events import Collapsed, Died
from components.field import Options
from components.lobby import HouseRules, Motion, Pause, Person, Phase, RefusedError, Secrecy, Tally
from components.mods import Mods
from components.views import Story, View
from components.world import EVERYTHING, PUBLIC, Viewer
from game.base.mod_errors import ModError, blaming
from game.base.running_mods import running
from game.formats.field.party_saves import SavedParty, read_snapshot, snapshot_json
from game.formats.field.replays import FieldReplay
from game.mods.plugins import on_the_field, rules_of
from game.rounds.history import RoundHistory, TurnViews
from resources.words import say
from systems.field.round import Round
from systems.lobby import timers
from systems.lobby.lobby import Lobby
from systems.lobby.names import folded
from systems.lobby.saving import restore, saved_lobby
from systems.lobby.tick import Signal

SLEEP_SECONDS = timers.SLEEP_SECONDS


@lru_cache(maxsize=4)  # the lobby shows the next field on every frame
def _opening(gangs: int, seed: int, mods: Mods) -> tuple[View, View]:
    """The position, and what everyone may see of it."""
    with blaming(mods):
        round_ = Round.new(gangs, seed, rules=rules_of(mods))
        round_.actions(), round_.actions(blind=True)  # so that a mod fails now, if it is going to
        return round_.position(), round_.view(PUBLIC)


def bot_name(level: str, others: Iterable[Person]) -> str:
    here = {folded(person.name) for person in others}
    name = next((n for n in say(f"bot.{level}.names").split() if folded(n) not in here), None)
    if name is None:
        raise RefusedError(say("refusal.bots"))
    return name


class PartySession:
    def __init__(self, seed: int, house: HouseRules, secrecy: Secrecy) -> None:
        self._lobby = Lobby(house)
        self._seed = seed
        self._rounds_begun = 0
        self._looking: int | None = None  # the gang whose own view is on screen
        self._tallies: list[Tally] = []  # one for each action that can be taken back
        self._unshown: deque[TurnViews] = deque()
        self._cast: tuple[Person, ...] = ()  # the seats as the round began
        self.secrecy = secrecy
        self.bout: RoundHistory | None = None
        self.lobby = self._lobby.view()
        self.finished: list[FieldReplay] = []  # for the caller to keep, and empty
        self.fault: ModError | None = None  # for the caller to report, and clear
        self._spoilt: object = None

    def snapshot(self) -> SavedParty:
        replay = self._replay(self.bout, abandoned=False) if self.bout else None
        tallies = tuple(self._tallies)
        return SavedParty(
            self._seed, self._rounds_begun, saved_lobby(self._lobby.world), tallies, replay
        )

    def check_saveable(self) -> None:
        """Raises if its save would not open."""
        read_snapshot(json.loads(json.dumps(snapshot_json(self.snapshot()))))

    @classmethod
    def resumed(cls, saved: SavedParty, house: HouseRules, secrecy: Secrecy) -> "PartySession":
        """Paused, on the public view."""
        evening = cls(saved.seed, house, secrecy)
        restore(evening._lobby.world, saved.register)
        evening._rounds_begun, evening._tallies = saved.rounds_begun, list(saved.tallies)
        evening.bout = saved.replay.bout() if saved.replay else None
        evening._cast = saved.replay.players if saved.replay else ()
        if saved.register.stage.phase is not Phase.GATHERING:
            evening._lobby.pause(Pause.RESUMED)
        evening._settle()
        return evening

    # What the screen may show

    @property
    def viewer(self) -> Viewer:
        if self.secrecy is Secrecy.OPEN or (self.lobby.phase is Phase.OVER and not self._unshown):
            return EVERYTHING
        if self.soloist is not None and self.lobby.paused is not Pause.RESUMED:
            return self.soloist
        return PUBLIC if self._looking is None else self._looking

    @property
    def soloist(self) -> int | None:
        """The gang of a person who is alone among bots, and so has nobody to hide from."""
        people = [gang for gang, person in enumerate(self._cast) if person.bot is None]
        return people[0] if len(people) == 1 else None

    @property
    def bot_to_move(self) -> str | None:
        """Its level."""
        gang = self._lobby.tally.to_move
        return self._cast[gang].bot if self.playing and gang is not None else None

    @property
    def round_name(self) -> str:
        """It seeds the bots, so a take-back or a reload never changes what they do."""
        return f"{self._seed:08x}-{self._rounds_begun}"

    @property
    def playing(self) -> bool:
        """Whether the table is waiting for the mover."""
        lobby = self.lobby
        return lobby.phase is Phase.PLAYING and not (self._unshown or lobby.paused or lobby.ballot)

    @property
    def handing_over(self) -> bool:
        waiting = self.playing and not self.bot_to_move
        return waiting and self.secrecy is Secrecy.PASS and self.viewer is PUBLIC

    @property
    def house(self) -> HouseRules:
        return self._lobby.house

    def coming_down(self) -> tuple[str, ...]:
        return self._lobby.coming_down()

    def clock(self) -> tuple[float, int] | None:
        return self._lobby.clock()

    def actions(self) -> list[Action]:
        if self.bout is None or not self.playing or self.handing_over or self.bot_to_move:
            return []
        return self.bout.actions(self.viewer)

    def next_field(self) -> View:
        """The field that the count-in leads to. It grows as people sit down."""
        return self._next_round()[1]

    def next_view(self) -> View:
        return self._next_round()[2]

    def _next_round(self) -> tuple[Mods, View, View]:
        """A round that the mods cannot set up is played without them."""
        gangs, seed = max(2, len(self.lobby.seats)), self._seed + self._rounds_begun
        mods = on_the_field(running())
        if (gangs, seed, mods) != self._spoilt:
            try:
                return mods, *_opening(gangs, seed, mods)
            except ModError as error:
                self._spoilt, self.fault = (gangs, seed, mods), error
        return (), *_opening(gangs, seed, ())

    def unshown(self) -> tuple[Story, Story] | None:
        """The next thing to animate, as the screen may show it and as the room may hear it."""
        return (self._unshown[0][self.viewer], self._unshown[0][PUBLIC]) if self._unshown else None

    def stories(self, last: int) -> list[Story]:
        """What has already been shown, oldest first."""
        waiting = len(self._unshown)
        stories = self.bout.stories(self.viewer, last + waiting) if self.bout else []
        return stories[: len(stories) - waiting]

    def shown(self) -> None:
        """The animation is over: the private view closes, and the next clock starts."""
        self._unshown.popleft()
        self._looking = None

    def look(self, private: bool) -> None:
        """Open or close the mover's own view."""
        self._looking = (
            self._lobby.tally.to_move if private and self.playing and not self.bot_to_move else None
        )

    # The lobby

    def check_name(self, name: str) -> str:
        return self._lobby.check_name(name)

    def sign_in(self, name: str, badge: int | None = None) -> str:
        name = self._lobby.sign_in(name, badge)
        self._settle()
        return name

    def add_bot(self, level: str) -> str:
        name = bot_name(level, self.lobby.people)
        self._lobby.sign_in(name, bot=level)
        self._settle()
        return name

    def sign_out(self, name: str) -> None:
        gang = self._lobby.gang_of(name)
        # First, since a mod may fail in it, and then nothing must have changed.
        chapter = None if gang is None or self.bout is None else self.bout.resign(gang)
        self._lobby.sign_out(name)
        self._tallies.clear()
        if chapter is not None:
            self._resigned(chapter)
        self._lobby.tick(0)
        self._settle()

    def call_vote(self, motion: Motion) -> None:
        self._lobby.call_vote(motion)
        self._looking = None
        self._settle()

    def vote(self, name: str, aye: bool) -> None:
        self._lobby.vote(name, aye)
        self._settle()

    def move_on(self) -> None:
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
        self._looking = None
        self._settle()

    def resume(self) -> None:
        self._lobby.resume()
        self._settle()

    def set_rules(self, house: HouseRules, secrecy: Secrecy) -> None:
        """The leader rule and the turn limit wait for the next round; the rest apply at once."""
        self._lobby.set_house(house)
        self.secrecy = secrecy
        self._looking = None

    def tick(self, seconds: float) -> None:
        if seconds >= SLEEP_SECONDS:
            self._looking = None
        elif self._unshown or self.bot_to_move:
            return
        self._lobby.tick(seconds)
        self._settle()

    # The round

    def play(self, action: Action) -> None:
        if action not in self.actions():
            raise RefusedError(say("refusal.action"))
        self._play(action, "action")
        self._settle()

    def play_for_bot(self, action: Action) -> None:
        gang = self._lobby.tally.to_move
        if self.bout is None or not self.bot_to_move or action not in self.bout.actions(gang):
            raise RefusedError(say("refusal.action"))
        self._took_turn(self.bout.play(action, gang))
        self._settle()

    def resign(self, name: str) -> None:
        gang = self._lobby.gang_of(name)
        if gang is None or self.bout is None:
            raise RefusedError(say("refusal.not_playing", name=name))
        self._resigned(self.bout.resign(gang))
        self._settle()

    @property
    def can_take_back(self) -> bool:
        calm = self.lobby.phase is Phase.PLAYING and self.lobby.ballot is None
        return calm and self.house.take_backs and any(map(self._by_hand, self._tallies))

    def take_back(self) -> None:
        if self.bout is None or not self.can_take_back:
            raise RefusedError(say("refusal.take_back"))
        while True:  # a bot would only make its move again
            self.bout.undo()
            if self._by_hand(tally := self._tallies.pop()):
                break
        self._lobby.rewind(tally)
        self._unshown.clear()
        self._looking = None
        self._settle()

    def _by_hand(self, tally: Tally) -> bool:
        return self._cast[tally.to_move or 0].bot is None

    def _replay(self, bout: RoundHistory, *, abandoned: bool) -> FieldReplay:
        moves, result = tuple(bout.moves), bout.view(PUBLIC).result
        opening = (self.round_name, self._cast, bout.options, bout.opening)
        return FieldReplay(*opening, moves, result, abandoned, bout.mods)

    def _play(self, action: Action, why: str) -> None:
        assert self.bout is not None
        try:
            self._took_turn(self.bout.play(action, self.viewer, why))
        except ModError:
            self._lobby.rewind(self._lobby.tally)  # a fresh clock
            raise

    def _took_turn(self, chapter: TurnViews) -> None:
        self._tallies.append(self._lobby.tally)
        self._report(chapter)

    def _resigned(self, chapter: TurnViews) -> None:
        self._looking = None
        self._tallies.clear()
        self._report(chapter)

    def _report(self, chapter: TurnViews) -> None:
        self._unshown.append(chapter)
        story = chapter[PUBLIC]
        if self.bout is not None and story.after.result is not None:
            self.finished.append(self._replay(self.bout, abandoned=False))
        self._lobby.report(
            story.after.to_move,
            story.after.result,
            mover=story.gang if story.after.turn > story.before.turn else None,
            timed_out=story.why == "time_up",
            deaths=any(isinstance(event, Died) for event in story.events),
            fallen=[event.gang for event in story.events if isinstance(event, Collapsed)],
        )

    def _settle(self) -> None:
        while self._lobby.signals and self.bout is not None:
            self._looking = None
            if self._lobby.signals.pop(0) is Signal.TIME_UP:
                self._play(PASS, "time_up")
            else:
                self._tallies.clear()  # each must match a move, or the save would be refused
                self._report(self.bout.agree_draw())
        self.lobby = self._lobby.view()
        if self.lobby.phase in (Phase.GATHERING, Phase.COUNT_IN):
            if self.bout is not None and self.bout.moves and not self.bout.view(PUBLIC).result:
                self.finished.append(self._replay(self.bout, abandoned=True))
            self.bout = self._looking = None
            self._cast = ()
            self._unshown.clear()
            self._tallies.clear()
        elif self.bout is None:
            options = Options(self.house.leaders_may_hide, self.house.turn_limit)
            mods, position, _ = self._next_round()
            self.bout = RoundHistory(position, options, mods)
            self._rounds_begun += 1
            self._cast = tuple(replace(seat, wins=0, streak=0) for seat in self.lobby.seats)
