"""Reads and writes `seats.json`, which says how the table was last set up."""

from typing import Annotated, Any, ClassVar

import msgspec
from msgspec import Meta, field

from game.base.shapes import Shape, shaped
from game.formats.json_format import JsonFormat
from game.formats.replays import clean_name, known_bot
from resources.words import say

REMEMBERED_PICKS = 100


class LastSeat(Shape):
    name: str
    bot: str | None = None


class LastSetup(Shape):
    """Names a game, its players and their Shroomiez. Any of them may have gone since."""

    file_format: ClassVar[JsonFormat] = JsonFormat(1, 100_000)

    game: str = ""
    seats: Annotated[list[LastSeat], Meta(title="seat")] = field(default_factory=list)
    standing: list[str] = field(default_factory=list)  # they had signed in, but had no seat
    # By player: the name of a Shroom that ships, or the file of a home-made one.
    shroomiez: dict[str, str] = field(default_factory=dict)

    def become(self, other: "LastSetup") -> None:
        self.game, self.seats = other.game, other.seats
        self.standing, self.shroomiez = other.standing, other.shroomiez

    @classmethod
    def read(cls, stored: dict[str, Any]) -> "LastSetup":
        setup = shaped(stored, cls, say("in_file.seats"))
        for number, seat in enumerate(setup.seats, 1):
            seat.name = clean_name(seat.name, say("in_file.nth.seat", number=number))
            seat.bot = known_bot(seat.bot, say("in_file.nth.seat", number=number))
        return setup

    def as_json(self) -> dict[str, Any]:
        return dict(msgspec.to_builtins(self))
