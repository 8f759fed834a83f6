"""A table game on one shared screen."""

from collections import Counter, deque
from collections.abc import Sequence
from dataclasses import replace

from components.events import Event
from components.lobby import Person, RefusedError
from components.table.agenda import Answer
from components.table.events import Passed, Rerolled, Revealed, Rolled, TurnBegan
from components.table.pieces import Card
from components.table.views import Moment, TableView
from components.world import Viewer
from game.session.hot_seat import HotSeat
from game.session.seats import Asked, TakenBack
from game.session.table.session import TableSession
from resources.words import say


class TableHotSeat(HotSeat[TableSession]):
    """Guards the players' hands from the room, and holds the moments still to be animated."""

    def __init__(self, session: TableSession) -> None:
        super().__init__(session)
        self.unshown: deque[Moment] = deque()  # the screen empties this as it animates
        self._hand_before: Counter[Card | None] | None = None  # set while a blind pick is played
        self._picked: Card | None = None

    @property
    def picked(self) -> Card | None:
        """The viewer has just picked this card blind. The screen waits until their view closes."""
        return None if self._looking is None else self._picked

    @property
    def viewer(self) -> Viewer:
        """The screen may show this viewer's view now."""
        return self._looking if self.soloist is None else self.soloist

    def view(self) -> TableView:
        """The view holds the question that the screen is asking, if everyone may see that."""
        view, seat = self.session.seat_of(self.viewer).view(), self._next_to_ask()
        asked = self.session.seat_of(seat).asked()
        if asked is None or asked.secret or seat == self.session.asking:
            return view
        return replace(view, question=self.session.seat_of(seat).view().question)

    def leave_to_phones(self, names: frozenset[str]) -> None:
        """With any phone at the table, nobody has to wait for the device to come round."""
        if self._looking is not None and self.session.players[self._looking].name in names:
            self.look(False)
        super().leave_to_phones(names)
        self.session.ask_at_once(any(player.name in names for player in self.session.players))

    @property
    def suspense(self) -> bool:
        """Whether a roll or a battle is still to be shown."""
        return any(
            isinstance(moment.event, Revealed | Rolled | Rerolled) for moment in self.unshown
        )

    @property
    def players(self) -> tuple[Person, ...]:
        """A win counts only once it has been shown."""
        return self.session.standings(with_this_game=not self.unshown)

    @property
    def asking(self) -> int | None:
        """Once the screen has caught up, this is the seat that it is waiting for."""
        return None if self.unshown or self.picked else self._next_to_ask()

    @property
    def bot_to_move(self) -> str | None:
        """If the screen is waiting for a bot, this is the bot's level."""
        return None if self.asking is None else self.session.players[self.asking].bot

    @property
    def handing_over(self) -> bool:
        """Whether the device must reach the person being asked before they can answer."""
        asked = self._asked()
        return bool(asked and asked.secret and self.asking != self.viewer)

    def skip_hand_over(self) -> bool:
        """If everyone can tell that there is nothing to choose, give the only answer.

        Return whether it did. A player who merely happens to have no choice is still handed the
        device, or the others would learn something about their hand.
        """
        asked = self._asked()
        if not (asked and self.handing_over and self.session.plainly_no_choice(self.asking)):
            return False
        self._submit(self.asking, asked.answers[0])
        return True

    def choices(self) -> tuple[Answer, ...]:
        """Return the answers that the screen may offer."""
        asked = self._asked()
        return () if asked is None or self.handing_over else asked.answers

    def play(self, choice: Answer) -> None:
        if self.handing_over or self.on_phone(self.asking):
            raise RefusedError(say("refusal.action"))
        if self._looking is not None and None not in (choice.seat, choice.number):
            self._hand_before = Counter(self.view().seats[self._looking].hand)
        try:
            self._submit(self.asking, choice)
        finally:
            self._hand_before = None

    def events(self) -> list[Event]:
        """Return the latest events that have been shown, oldest first."""
        events = self.session.log()
        return events[: max(0, len(events) - len(self.unshown))]

    def catch_up_at_once(self) -> None:
        """Drop what is still to be animated, unless it is worth the room's attention."""
        if not self.suspense:
            self.unshown.clear()

    def look(self, private: bool) -> None:
        """Open or close the view of the person being asked."""
        if self._looking is not None and not private:
            self.unshown.clear()  # those moments were private too
        self._looking = self.asking if private and self._asked() else None
        self._picked = None

    @property
    def can_rethink(self) -> bool:
        theirs = self.asking == self.session.asking
        return bool(self.choices()) and theirs and self.session.can_rethink

    def rethink(self) -> None:
        if self.can_rethink:
            self.session.rethink()

    def take_back(self) -> None:
        self.session.take_back()
        self._looking = None

    def _asked(self) -> Asked[Answer] | None:
        """Return the question for a person at this screen, if there is one."""
        elsewhere = self.bot_to_move or self.on_phone(self.asking)
        return None if elsewhere else self.session.seat_of(self.asking).asked()

    def _next_to_ask(self) -> int | None:
        """Of the seats being asked, the one that is looking comes first, and phones come last."""
        players = self.session.players
        return min(
            self.session.waiting_for,
            key=lambda seat: (seat != self._looking, self.on_phone(seat), bool(players[seat].bot)),
            default=None,
        )

    def _catch_up(self) -> None:
        news = self._news(self.viewer)
        if news == [TakenBack()]:
            self.unshown.clear()
            self._looking = self._looking if self._looking == self.session.asking else None
            self._picked = None
            return
        # A private view closes before anything that the whole room will want to watch.
        watched = any(isinstance(moment.event, Revealed | TurnBegan) for moment in news)
        asked = self.session.seat_of(self._looking).asked()
        if self._looking is not None and (watched or asked is None or not asked.secret):
            battle = any(isinstance(moment.event, Revealed) for moment in news)
            self._picked = None if battle or self.session.over else self._picked or self._gain(news)
            if self._picked is None:
                self._looking = None
                news = self._news(self.viewer)
        self.unshown += news

    def _gain(self, news: Sequence[Moment]) -> Card | None:
        """Return the card that the viewer's blind pick has brought them, if they made one."""
        for event, view in ((moment.event, moment.view) for moment in news):
            theirs = isinstance(event, Passed) and event.taker == self._looking
            if theirs and self._hand_before is not None:
                hand = Counter(view.seats[self._looking or 0].hand)
                return next(iter(hand - self._hand_before), None)
        return None
