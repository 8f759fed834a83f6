"""The few calls through which the checks play a game of any kind."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, Protocol

from components.events import Event
from components.lobby import Person
from components.mods import Mods
from components.world import Viewer

PEOPLE = tuple(Person(name, None) for name in ("Ann", "Bo", "Cy", "Di", "Ed", "Flo"))


class Subject(Protocol):
    name: str
    sizes: tuple[int, int]  # the fewest players, and the most
    mods: Mods

    def new(self, players: int, seed: int) -> Any:
        """A game that is sure to be short."""

    def endless(self, players: int, seed: int) -> Any:
        """A game with no limit on its turns."""

    def reloaded(self, game: Any) -> Any:
        """Another game, made from this one's position."""

    def mover(self, game: Any) -> int: ...

    def moves(self, game: Any) -> Sequence[Any]: ...

    def play(self, game: Any, move: Any) -> None:
        """With everyone watching."""

    def disguised(self, game: Any, viewer: Viewer, luck: Random) -> Any:
        """Another game, with what the viewer cannot see drawn again."""

    def leaks(self, game: Any, move: Any) -> Iterator[tuple[Event, str]]:
        """Events that tell someone too much. It leaves the game as it was."""

    def consult(self, game: Any, level: str) -> Any:
        """Ask all that works from a view. Returns a bot's move."""

    def file(self, players: int, seed: int, moves: tuple[str, ...], result: Any) -> bytes: ...

    def rerun(self, stored: dict[str, Any]) -> Any:
        """The position at the end of a replay."""
