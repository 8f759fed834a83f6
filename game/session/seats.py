"""The one interface through which anybody plays a session: a person, a bot or a program."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

ViewT = TypeVar("ViewT")
AnswerT = TypeVar("AnswerT")
PreviewT = TypeVar("PreviewT")
EventT = TypeVar("EventT")
ViewT_co = TypeVar("ViewT_co", covariant=True)
PreviewT_co = TypeVar("PreviewT_co", covariant=True)
EventT_co = TypeVar("EventT_co", covariant=True)

REMEMBERED_CHANGES = 64

# A seat's events are worked out only if somebody reads them.
Events = Callable[[], Sequence[EventT]]


@dataclass(frozen=True, slots=True)
class Asked(Generic[AnswerT]):
    """What a seat is being asked, with every answer that it may give."""

    topic: str
    answers: tuple[AnswerT, ...]
    secret: bool = False  # it cannot be answered without the seat's own view
    # The answers as they look in the public view, for a player whose screen is shared.
    public_answers: tuple[AnswerT, ...] = ()

    def allows(self, answer: AnswerT) -> bool:
        """The types must match too, since a plain tuple equals an action, and 1 equals True."""
        offered = (*self.answers, *self.public_answers)
        return any(it == answer and type(it) is type(answer) for it in offered)


@dataclass(frozen=True, slots=True)
class TakenBack:
    """The event that tells a seat that some moves were undone."""


class Seat(Protocol[ViewT_co, AnswerT, PreviewT_co, EventT_co]):
    """One player's place in a session. It shows only what that player may know."""

    @property
    def version(self) -> int:
        """This number rises whenever what the seat sees changes, and only then.

        It counts for this one object. A session that is loaded from a save has new seats.
        """

    @property
    def asked_at(self) -> int:
        """The present question was put at this version. An answer chosen earlier is stale."""

    def view(self) -> ViewT_co:
        """Return the game as this seat sees it now."""

    def asked(self) -> Asked[AnswerT] | None:
        """Return the seat's question, if it has one. Several seats can be asked at once."""

    def preview(self, answer: AnswerT) -> PreviewT_co | None:
        """Say what an answer would do, as far as this seat's view tells.

        There is no preview of an answer that is not on offer.
        """

    def submit(self, answer: AnswerT, version: int) -> bool:
        """Give an answer, with the version that it was chosen at. Returns whether it counted.

        An answer changes nothing if it is not on offer, if it is repeated, or if it is stale:
        chosen before the present question was put. A change that leaves the question as it was,
        such as another seat's vote, does not make an answer stale.
        """

    def events_since(self, version: int) -> Sequence[EventT_co]:
        """Return what the seat saw happen after that version, oldest first.

        Only the last `REMEMBERED_CHANGES` are kept, and moves that were taken back may be left out.
        After a long absence or a `TakenBack`, show the view instead.
        """


class LiveSeat(Generic[ViewT, AnswerT, PreviewT, EventT]):
    """A `Seat` as its session holds it. The session tells it of each change with `update`."""

    def __init__(
        self,
        view: ViewT,
        preview: Callable[[AnswerT], PreviewT | None],
        play: Callable[[AnswerT], None],
    ) -> None:
        self.version = 0
        self._view, self._preview, self._play = view, preview, play
        self._asked: Asked[AnswerT] | None = None
        self.asked_at = 0
        self._answering = False
        self._events: deque[tuple[int, Events[EventT]]] = deque(maxlen=REMEMBERED_CHANGES)

    def view(self) -> ViewT:
        return self._view

    def asked(self) -> Asked[AnswerT] | None:
        return self._asked

    def preview(self, answer: AnswerT) -> PreviewT | None:
        return self._preview(answer) if self._asked and self._asked.allows(answer) else None

    def submit(self, answer: AnswerT, version: int) -> bool:
        fresh = self.asked_at <= version <= self.version
        if not (fresh and self._asked and self._asked.allows(answer)):
            return False
        self._answering = True
        try:
            self._play(answer)
        finally:
            self._answering = False
        return True

    def events_since(self, version: int) -> list[EventT]:
        return [event for when, events in self._events if when > version for event in events()]

    def update(
        self,
        view: ViewT,
        asked: Asked[AnswerT] | None,
        events: Events[EventT] | None,
        *,
        question_stands: bool = False,
    ) -> None:
        """Take in the session's new state, and raise the version if anything differs.

        After a move, even a question with the very same answers is a new question, unless it
        `stands` because the move was that of another seat which was asked at the same time.
        """
        moved = events is not None
        new_question = asked != self._asked or self._answering or (moved and not question_stands)
        if new_question or moved or view != self._view:
            self.version += 1
        if new_question:
            self.asked_at = self.version
        if events is not None:
            self._events.append((self.version, events))
        self._view, self._asked = view, asked
