"""The contents of `phones.json`, which lets phones back in after the host restarts."""

from typing import Any

import msgspec

from game.base.shapes import Shape, shaped
from game.formats.json_format import JsonFormat
from resources.words import say

PHONE_ROOM = JsonFormat(1, 100_000)
KEPT_SECONDS = 12 * 60 * 60  # after this the evening is over, and nothing listens until asked


class SavedGuest(Shape):
    """One phone that has signed in."""

    key: str  # the hash of its token
    name: str
    at_table: bool = False
    taken_over: bool = False


class SavedRoom(Shape):
    """A room that was open when it was last written."""

    listen: str  # as `ADDRESS:PORT`
    code: str
    party: str  # the ids of the games that the guests' seats are in
    table: str
    locked: bool
    guests: list[SavedGuest]
    written: int = 0  # in seconds since 1970

    @classmethod
    def read(cls, stored: dict[str, Any]) -> "SavedRoom":
        return shaped(stored, cls, say("in_file.room"))

    def as_json(self) -> dict[str, Any]:
        return dict(msgspec.to_builtins(self))
