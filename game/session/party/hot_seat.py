"""A party on one shared screen."""

from collections import deque
from dataclasses import replace

from components.actions import PASS, Action
from components.lobby import SLEEP_SECONDS, HouseRules, Pause, Phase, RefusedError, Secrecy
from components.views import Story
from components.world import EVERYTHING, PUBLIC, Viewer
from game.rounds.history import TurnViews
from game.session.hot_seat import HotSeat
from game.session.party.seats import VOTE
from game.session.party.session import PartySession
from game.session.seats import TakenBack
from resources.words import say

GRACE_SECONDS = 5  # for the device to reach the mover, before their clock starts unasked
AWAY_SECONDS = 10  # in each turn, for a mover's phone to come back


class PartyHotSeat(HotSeat[PartySession]):
    """Guards a party's secrets from the room, and holds its clock while a turn is animated."""

    _full_grace: float = GRACE_SECONDS

    def __init__(self, session: PartySession, secrecy: Secrecy) -> None:
        super().__init__(session)
        self.secrecy = secrecy
        self._unshown: deque[TurnViews] = deque()
        self._grace = self._full_grace  # what is left of it, this turn
        self.away: set[str] = set()  # the names of those whose phones have dropped out
        self._away_grace: float = AWAY_SECONDS  # what is left of it, this turn
        self._open_passes: set[int] = set()  # the turns on which the room watched a pass

    @property
    def soloist(self) -> int | None:
        """Someone who has handed their gang to a bot is still in the room, and may take it back."""
        standing_in = any(player.stand_in for player in self.session.players)
        return None if standing_in else super().soloist

    @property
    def viewer(self) -> Viewer:
        """The screen may show this viewer's view now."""
        lobby = self.session.lobby
        if self.secrecy is Secrecy.OPEN or (lobby.phase is Phase.OVER and not self._unshown):
            return EVERYTHING
        if self.soloist is not None and lobby.paused is not Pause.RESUMED:
            return self.soloist
        return PUBLIC if self._looking is None else self._looking

    @property
    def timed(self) -> bool:
        """Whether turns may have a clock."""
        return self.session.timed

    @property
    def playing(self) -> bool:
        """Whether the screen has caught up, and is waiting for the mover."""
        return self.session.mover is not None and not self._unshown

    @property
    def bot_to_move(self) -> str | None:
        """If the screen is waiting for a bot, this is the bot's level."""
        mover = self.session.mover
        return None if mover is None or self._unshown else self.session.players[mover].bot

    @property
    def phone_to_move(self) -> str | None:
        """If the screen is waiting for a move from a phone, this is the mover's name."""
        mover = self.session.mover
        if mover is None or self._unshown or self.bot_to_move or not self.on_phone(mover):
            return None
        return self.session.players[mover].name

    @property
    def mover_is_away(self) -> bool:
        """Whether the phone that the screen is waiting for has dropped out."""
        return self.phone_to_move in self.away

    @property
    def handing_over(self) -> bool:
        """Whether the device must reach the mover before their view opens."""
        return self._passing_the_device and self.viewer is PUBLIC and not self.nothing_to_hide

    @property
    def nothing_to_hide(self) -> bool:
        """Whether the hand-over is skipped. The turn is then played on the public view."""
        return self._passing_the_device and self._known_to_have_no_secret()

    @property
    def shows_whole_gang(self) -> bool:
        """Whether the screen shows all of the mover's mushrooms, as it must to warn of anything."""
        history, mover = self.session.round, self.session.mover
        if history is None or mover is None or self.viewer is not PUBLIC:
            return True
        return history.unseen_mushrooms(mover) <= 0

    @property
    def clock_waits(self) -> bool:
        """Whether the mover's clock is still held for the device, or for their phone to return."""
        if self.mover_is_away:
            return self._away_grace > 0
        return self._grace > 0 and self._passing_the_device

    @property
    def _passing_the_device(self) -> bool:
        return self._movers_screen and self.secrecy is Secrecy.PASS and self.soloist is None

    @property
    def _movers_screen(self) -> bool:
        """Whether the screen is waiting for someone who plays on it."""
        return self.playing and not (self.bot_to_move or self.phone_to_move)

    def actions(self) -> list[Action]:
        """List the moves that the screen may offer, as they look in the view that it shows."""
        asked = self.session.seat_of(self.session.mover).asked()
        if asked is None or self.handing_over or not self._movers_screen:
            return []
        answers = asked.public_answers if self.viewer is PUBLIC else asked.answers
        return [answer for answer in answers if isinstance(answer, Action)]

    def play(self, action: Action) -> None:
        if action not in self.actions():
            raise RefusedError(say("refusal.action"))
        history, watched = self.session.round, action == PASS and self.viewer is PUBLIC
        if history and watched:
            self._open_passes.add(history.view(PUBLIC).turn)
        self._submit(self.session.mover, action)

    def cast_vote(self, name: str, aye: bool) -> None:
        """A second vote from the same person changes nothing."""
        seat = self.session.seats[name]
        if (asked := seat.asked()) and asked.topic == VOTE:
            seat.submit(aye, seat.version)

    def look(self, private: bool) -> None:
        """Open or close the mover's own view."""
        may_look = private and self._movers_screen
        self._looking = self.session.mover if may_look else None
        if may_look:
            self.start_clock()

    def start_clock(self) -> None:
        """The mover has the device, so what is left of their grace is dropped."""
        self._grace = 0

    def unshown(self) -> tuple[Story, Story] | None:
        """Return the next turn to animate: as the screen may show it, and as the room may hear."""
        return (self._unshown[0][self.viewer], self._unshown[0][PUBLIC]) if self._unshown else None

    @property
    def turns_behind(self) -> int:
        """Phones need not wait for an animation, so several turns may be waiting for theirs."""
        return len(self._unshown)

    def shown(self) -> None:
        """That animation is over, so the private view closes and the next clock starts."""
        self._unshown.popleft()
        self._await_mover()

    def stories(self, last: int) -> list[Story]:
        """Return the latest turns that have been shown, oldest first."""
        history, waiting = self.session.round, len(self._unshown)
        stories = history.stories(self.viewer, last + waiting) if history else []
        return [
            replace(story, action=PASS) if story.before.turn in self._open_passes else story
            for story in stories[: len(stories) - waiting]
        ]

    def set_rules(self, house: HouseRules, secrecy: Secrecy) -> None:
        self.session.set_house(house)
        self.secrecy, self._looking = secrecy, None

    def tick(self, seconds: float) -> None:
        """Pass time on to the party, unless an animation is still playing or the clock waits."""
        if seconds < SLEEP_SECONDS and self.clock_waits:
            seconds -= self._spend_grace(seconds)
        if seconds >= SLEEP_SECONDS or not self._unshown:
            self.session.tick(seconds)

    def _spend_grace(self, seconds: float) -> float:
        """Hold the clock for as much of this time as the grace allows, and return how much."""
        if self.mover_is_away:
            held = min(seconds, self._away_grace)
            self._away_grace -= held
        else:
            held = min(seconds, self._grace)
            self._grace -= held
        return held

    def _known_to_have_no_secret(self) -> bool:
        history = self.session.round
        return history is not None and history.mover_has_nothing_to_hide()

    def _await_mover(self) -> None:
        self._looking, self._grace, self._away_grace = None, self._full_grace, AWAY_SECONDS

    def _catch_up(self) -> None:
        lobby, history = self.session.lobby, self.session.round
        if lobby.paused or (lobby.ballot and not lobby.ballot.offered) or self.bot_to_move:
            self._looking = None
        if history is None:
            self._forget_turns()
            return
        played = 0
        for event in self._news(PUBLIC):
            played += 1
            if isinstance(event, TakenBack):
                played = 0
                self._forget_turns(since=history.view(PUBLIC).turn)
        # From the history and not each seat, so that only the stories which are shown are read.
        for turn in history.turns[len(history.turns) - played :]:
            self._queue(turn)

    def _forget_turns(self, since: int = 0) -> None:
        """Drop all that waits to be shown, and the passes from the turn of that number on."""
        self._open_passes = {earlier for earlier in self._open_passes if earlier < since}
        self._unshown.clear()
        self._await_mover()

    def _queue(self, turn: TurnViews) -> None:
        self._unshown.append(turn)
        if not self._plays_out_in_private(turn[PUBLIC]):
            self._looking = None

    def _plays_out_in_private(self, story: Story) -> bool:
        """Only the mover's own move does, and a crowd looks up as soon as it hears that."""
        return story.why == "action" and self.secrecy is not Secrecy.CROWD
