"""Defines the few calls through which the checks play a game of any kind."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, Protocol

from components.events import Event
from components.lobby import Person
from components.mods import Mods
from components.world import Viewer
from systems.engine.sight import Secrets

PEOPLE = tuple(Person(name, None) for name in ("Ann", "Bo", "Cy", "Di", "Ed", "Flo"))


class Subject(Protocol):
    """Lets the checks play one kind of game, whether it is on the field or at the table."""

    name: str
    sizes: tuple[int, int]  # the fewest players, and the most
    mods: Mods
    secrets: Secrets

    def new(self, players: int, seed: int) -> Any:
        """Begin a game that is sure to be short."""

    def endless(self, players: int, seed: int) -> Any:
        """Begin a game with no limit on its turns."""

    def reloaded(self, game: Any) -> Any:
        """Make another game from this one's position."""

    def mover(self, game: Any) -> int:
        """Return the seat that is to move."""

    def moves(self, game: Any) -> Sequence[Any]:
        """Return the moves on offer. There are none once the game is over."""

    def play(self, game: Any, move: Any) -> None:
        """Play a move as a screen does, with its events and views worked out."""

    def events_of(self, game: Any, move: Any) -> Sequence[Event]:
        """Play a move quickly, and return the events that the rules told of."""

    def with_other_secrets(self, game: Any, viewer: Viewer, luck: Random) -> Any:
        """Make another game, in which what the viewer cannot see is drawn again."""

    def leaks(self, game: Any, move: Any) -> Iterator[tuple[Event, str]]:
        """Yield the events of a move that tell someone too much. It leaves the game as it was."""

    def bot_move(self, game: Any, level: str) -> Any:
        """Run all that works from a view, such as previews, and return a bot's move."""

    def file(self, players: int, seed: int, moves: tuple[str, ...], result: Any) -> bytes:
        """Write the replay of a game."""

    def rerun(self, stored: dict[str, Any]) -> Any:
        """Play a replay, and return the position at its end."""
