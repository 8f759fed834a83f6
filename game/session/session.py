"""What the party and the table have in common, which is all that saving needs to know."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, ClassVar, Generic

from components.lobby import Person
from components.mods import Mods
from components.world import Viewer
from game.formats.json_format import JsonFormat
from game.formats.replays import Replay
from game.session.seats import AnswerT, EventT, PreviewT, Seat, ViewT


class Session(ABC, Generic[ViewT, AnswerT, PreviewT, EventT]):
    """A game being played through seats. It knows nothing about screens."""

    save_format: ClassVar[JsonFormat]

    def __init__(self) -> None:
        self.finished: list[Replay] = []  # whoever stores them empties this
        self.notices: list[str] = []  # for the players; whoever shows them empties this
        self.revision = 0  # it rises with every change, except for the passing of time
        self._listeners: list[Callable[[], object]] = []

    @property
    @abstractmethod
    def seats(self) -> Mapping[str, Seat[ViewT, AnswerT, PreviewT, EventT]]:
        """Every player has a seat, under their name."""

    @abstractmethod
    def seat_of(self, viewer: Viewer) -> Seat[ViewT, AnswerT, PreviewT, EventT]:
        """Find a seat by its place in the order of play. `PUBLIC` has one that is never asked."""

    @property
    @abstractmethod
    def players(self) -> tuple[Person, ...]:
        """These people and bots are in the game being played, in the order of play."""

    @property
    @abstractmethod
    def mods(self) -> Mods:
        """The game being played cannot go on without these mods."""

    @property
    @abstractmethod
    def game_id(self) -> str:
        """This tells its save from another game's."""

    @property
    def begun(self) -> bool:
        """Until it has begun, a session must not replace an earlier one's save."""
        return True

    @abstractmethod
    def as_json(self) -> dict[str, Any]:
        """Write the contents of its save."""

    @abstractmethod
    def check_saveable(self) -> None:
        """Raise an error if its save would not open."""

    def listen(self, listener: Callable[[], object]) -> None:
        """Call `listener` after every change, once all the seats know of it."""
        self._listeners.append(listener)

    def _announce(self) -> None:
        self.revision += 1
        for listener in self._listeners:
            listener()


AnySession = Session[Any, Any, Any, Any]
