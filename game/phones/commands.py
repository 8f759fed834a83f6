"""The requests that a phone can send, as the shapes of their JSON."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

_Short = Annotated[str, Meta(max_length=80)]


class _Command(Struct, frozen=True, tag_field="do", forbid_unknown_fields=True):
    """Something that a guest wants done. Its `do` says which kind it is."""


class Join(_Command, frozen=True, tag="join"):
    """Sign in to the party."""

    name: _Short
    badge: int | None = None


class Choose(_Command, frozen=True, tag="choose"):
    """Give the answer with this number to the question that has this ticket."""

    ticket: _Short
    answer: int


class AskForPreview(_Command, frozen=True, tag="preview"):
    """Ask what that answer would do."""

    ticket: _Short
    answer: int


class React(_Command, frozen=True, tag="react"):
    """Cheer or gasp on the big screen."""

    mood: Literal["cheer", "gasp"]


class SitOut(_Command, frozen=True, tag="sit_out"):
    """Miss the next round, or play it after all."""

    out: bool


class Leave(_Command, frozen=True, tag="leave"):
    """Sign out of the party."""


Command = Join | Choose | AskForPreview | React | SitOut | Leave


class EnterRequest(Struct, frozen=True):
    """Trades a code for a token. A request that is sent again has the same `id`."""

    id: Annotated[str, Meta(min_length=16, max_length=80)]
    code: _Short


class CommandRequest(Struct, frozen=True):
    """Carries a command. A request that is sent again has the same `id`, and is done only once."""

    id: _Short
    token: _Short
    command: Command


class StateRequest(Struct, frozen=True):
    """Asks for a phone's state, and waits a while if it is still the one tagged `have`."""

    token: _Short
    have: _Short = ""
