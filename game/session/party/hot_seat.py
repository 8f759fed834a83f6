"""A party on one shared screen."""

from collections import deque

from components.actions import Action
from components.lobby import SLEEP_SECONDS, HouseRules, Pause, Phase, RefusedError, Secrecy
from components.views import Story
from components.world import EVERYTHING, PUBLIC, Viewer
from game.rounds.history import TurnViews
from game.session.hot_seat import HotSeat
from game.session.party.seats import VOTE
from game.session.party.session import PartySession
from game.session.seats import TakenBack
from resources.words import say


class PartyHotSeat(HotSeat[PartySession]):
    """Guards a party's secrets from the room, and holds its clock while a turn is animated."""

    def __init__(self, session: PartySession, secrecy: Secrecy) -> None:
        super().__init__(session)
        self.secrecy = secrecy
        self._unshown: deque[TurnViews] = deque()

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
    def playing(self) -> bool:
        """Whether the screen has caught up, and is waiting for the mover."""
        return self.session.mover is not None and not self._unshown

    @property
    def bot_to_move(self) -> str | None:
        """If the screen is waiting for a bot, this is the bot's level."""
        mover = self.session.mover
        return None if mover is None or self._unshown else self.session.players[mover].bot

    @property
    def handing_over(self) -> bool:
        """Whether the device must reach the mover before their view opens."""
        waiting = self.playing and not self.bot_to_move
        return waiting and self.secrecy is Secrecy.PASS and self.viewer is PUBLIC

    def actions(self) -> list[Action]:
        """List the moves that the screen may offer, as they look in the view that it shows."""
        asked = self.session.seat_of(self.session.mover).asked()
        if asked is None or self._unshown or self.handing_over or self.bot_to_move:
            return []
        answers = asked.public_answers if self.viewer is PUBLIC else asked.answers
        return [answer for answer in answers if isinstance(answer, Action)]

    def play(self, action: Action) -> None:
        if action not in self.actions():
            raise RefusedError(say("refusal.action"))
        self._submit(self.session.mover, action)

    def cast_vote(self, name: str, aye: bool) -> None:
        """A second vote from the same person changes nothing."""
        seat = self.session.seats[name]
        if (asked := seat.asked()) and asked.topic == VOTE:
            seat.submit(aye, seat.version)

    def look(self, private: bool) -> None:
        """Open or close the mover's own view."""
        may_look = private and self.playing and not self.bot_to_move
        self._looking = self.session.mover if may_look else None

    def unshown(self) -> tuple[Story, Story] | None:
        """Return the next turn to animate: as the screen may show it, and as the room may hear."""
        return (self._unshown[0][self.viewer], self._unshown[0][PUBLIC]) if self._unshown else None

    def shown(self) -> None:
        """That animation is over, so the private view closes and the next clock starts."""
        self._unshown.popleft()
        self._looking = None

    def stories(self, last: int) -> list[Story]:
        """Return the latest turns that have been shown, oldest first."""
        history, waiting = self.session.round, len(self._unshown)
        stories = history.stories(self.viewer, last + waiting) if history else []
        return stories[: len(stories) - waiting]

    def set_rules(self, house: HouseRules, secrecy: Secrecy) -> None:
        self.session.set_house(house)
        self.secrecy, self._looking = secrecy, None

    def tick(self, seconds: float) -> None:
        """Pass time on to the party, unless an animation is still playing."""
        if seconds >= SLEEP_SECONDS or not self._unshown:
            self.session.tick(seconds)

    def _viewers(self) -> list[Viewer]:
        return [EVERYTHING, *super()._viewers()]

    def _catch_up(self) -> None:
        lobby, viewers = self.session.lobby, self._viewers()
        if lobby.paused or (lobby.ballot and not lobby.ballot.offered):
            self._looking = None
        if self.session.round is None:
            self._unshown.clear()
            self._looking = None
        elif self._news(PUBLIC):
            # Every seat hears of every turn, so their lists of events run side by side.
            for seen in zip(*map(self._news, viewers), strict=True):
                self._queue(dict(zip(viewers, seen, strict=True)))

    def _queue(self, turn: TurnViews) -> None:
        if isinstance(turn[PUBLIC], TakenBack):
            self._unshown.clear()
            self._looking = None
            return
        self._unshown.append(turn)
        if turn[PUBLIC].why != "action":  # only the mover's own move plays out in private
            self._looking = None
