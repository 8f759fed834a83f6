"""The messages that pass between the room, in the game's process, and the server, in its own.

A guest is named by their `key`, which is the hash of their phone's token.
"""

from typing import NamedTuple

from game.phones.commands import CommandRequest, EnterRequest


class Ready(NamedTuple):
    """The server has started, or started again, and knows nothing yet."""


class Visited(NamedTuple):
    """A browser has asked for the page, so the network lets phones through."""


class Present(NamedTuple):
    """These guests' phones have been heard from in the last few seconds."""

    keys: frozenset[str]


class Asking(NamedTuple):
    """A request has passed the server's checks, and waits for the `Reply` with this number."""

    number: int
    request: EnterRequest | CommandRequest


class Reply(NamedTuple):
    """This JSON answers the request with that number."""

    number: int
    body: bytes


class Admit(NamedTuple):
    """Only these codes let a phone in, and only these guests are served."""

    codes: frozenset[str]
    keys: frozenset[str]


class State(NamedTuple):
    """This JSON is all that one guest's phone should show now."""

    key: str
    body: bytes


class ClockReading(NamedTuple):
    """The party's clock stands at this. A `limit` of 0 means that nothing is being timed."""

    left: float = 0
    limit: int = 0
    running: bool = False


class NewDrawings(NamedTuple):
    """Serve these pictures by their paths. They are not among the files that ship with the game."""

    files: dict[str, bytes]


FromServer = Ready | Visited | Present | Asking
ToServer = Reply | Admit | State | ClockReading | NewDrawings
