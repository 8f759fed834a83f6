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
    language: str = ""  # the code of the phone's language; with none, it has the big screen's


class Speaks(NamedTuple):
    """This guest's phone asks for its states in the language that has this code."""

    key: str
    language: str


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


class PageLanguage(NamedTuple):
    """These are all the words that the server needs for phones that speak one language."""

    code: str
    tag: str  # it changes whenever `json` does
    json: bytes  # the page's own words; `page/words.js` gives their shape
    title: str
    needs_script: str
    refusals: dict[str, str]  # by the keys under `phones.refusal`


class Languages(NamedTuple):
    """Phones may have any of these languages. The server runs no mods, so it cannot know them."""

    by_code: dict[str, PageLanguage]
    big_screen: str  # the code for a phone that asks for none of them


FromServer = Ready | Visited | Present | Asking | Speaks
ToServer = Reply | Admit | State | ClockReading | NewDrawings | Languages
