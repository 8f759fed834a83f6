"""What a screen that everybody shares must keep track of, whichever game it shows."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from components.lobby import RefusedError
from components.world import PUBLIC, Viewer
from game.session.session import AnySession
from resources.words import say

SessionT = TypeVar("SessionT", bound=AnySession)


class HotSeat(ABC, Generic[SessionT]):
    """Fills the seats of the people at one screen.

    It decides whose view the screen may show, and holds what is still to be animated.
    """

    def __init__(self, session: SessionT) -> None:
        self.session = session
        self.phones = frozenset[str]()  # the names of those whose phones play their seats
        self._looking: int | None = None  # the player who has opened their own view
        self._versions: dict[object, int] = {}  # how far each seat's events have been read
        self._note_versions()
        session.listen(self._on_change)

    @property
    def soloist(self) -> int | None:
        """A person who is alone among bots has nobody to hide from. This is their place."""
        people = [place for place, player in enumerate(self.session.players) if not player.bot]
        return people[0] if len(people) == 1 and not self.on_phone(people[0]) else None

    def on_phone(self, place: int | None) -> bool:
        """Whether a phone plays this seat, so that its secrets never come to this screen."""
        return place is not None and self.session.players[place].name in self.phones

    def leave_to_phones(self, names: frozenset[str]) -> None:
        """Say whose seats are played on phones now."""
        self.phones = names
        if self._looking is not None and self.on_phone(self._looking):
            self._looking = None

    @abstractmethod
    def _catch_up(self) -> None:
        """Take in what has just happened in the session."""

    def _news(self, viewer: Viewer) -> Sequence[Any]:
        """Return the events of the change that is being caught up with, as one seat saw them."""
        seat = self.session.seat_of(viewer)
        return seat.events_since(self._versions.get(seat, 0))

    def _submit(self, place: int | None, answer: object) -> None:
        seat = self.session.seat_of(place)
        if not seat.submit(answer, seat.version):
            raise RefusedError(say("refusal.action"))

    def _on_change(self) -> None:
        self._catch_up()
        self._note_versions()

    def _note_versions(self) -> None:
        self._versions = {seat: seat.version for seat in map(self.session.seat_of, self._viewers())}

    def _viewers(self) -> list[Viewer]:
        return [PUBLIC, *range(len(self.session.players))]
