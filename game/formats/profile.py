"""What is remembered of whoever plays alone: their name, their choices and their ratings."""

from dataclasses import asdict, dataclass, field
from enum import StrEnum
from typing import Annotated, Any, ClassVar

from msgspec import Meta, structs

from components.presets import PRESETS
from components.rivals import MOST_OPPONENTS
from game.base.errors import BadInputError
from game.base.json_values import quoted
from game.base.shapes import Shape, shaped
from game.formats.json_format import JsonFormat
from game.formats.replays import BadgeNumber, clean_name
from resources.words import say
from systems.lobby.names import folded

FORMAT = 1
LARGEST_FILE = 5_000_000
REMEMBERED_FIELDS, REMEMBERED_GAMES, REMEMBERED_RATINGS = 30, 500, 1000
FIRST_RATING, LOWEST_RATING, HIGHEST_RATING = 400, 0, 9999

_Rating = Annotated[int, Meta(ge=LOWEST_RATING, le=HIGHEST_RATING)]


class RatingStatus(StrEnum):
    """A solo game is rated, or else is not for one of these reasons."""

    RATED = "rated"
    TAKE_BACK = "take_back"
    HINT = "hint"
    RETRY = "retry"
    HOUSE_RULES = "house_rules"  # mods, or optional rules that are no preset
    UNRATED_RIVAL = "unrated_rival"
    UNKNOWN = "unknown"  # an earlier version began it, or another machine


class _RatedGameJson(Shape):
    round: str
    before: _Rating
    after: _Rating


class _ProfileJson(Shape):
    name: str | None
    badge: BadgeNumber
    preset: str | None
    opponents: Annotated[int, Meta(ge=1, le=MOST_OPPONENTS)]
    fields: list[str]
    games: dict[str, str]
    ratings: dict[str, Annotated[list[_RatedGameJson], Meta(title="game")]]


@dataclass(frozen=True, slots=True)
class RatedGame:
    round: str
    before: int
    after: int


@dataclass(slots=True)
class SoloProfile:
    """The contents of `profile.json`. Ratings go by name, so a family can share one machine."""

    file_format: ClassVar[JsonFormat] = JsonFormat(FORMAT, LARGEST_FILE)

    name: str | None = None
    badge: int = 0
    preset: str | None = None
    opponents: int = 1
    fields: list[str] = field(default_factory=list)  # of the latest games, with the newest last
    games: dict[str, RatingStatus] = field(default_factory=dict)  # by the round's name
    ratings: dict[str, list[RatedGame]] = field(default_factory=dict)  # by folded name

    def rated_games(self, name: str) -> list[RatedGame]:
        return self.ratings.get(folded(name), [])

    def rating(self, name: str) -> int:
        games = self.rated_games(name)
        return games[-1].after if games else FIRST_RATING

    def rated_game(self, round_name: str) -> RatedGame | None:
        """Find what a round did to a rating, if it has been counted."""
        games = (game for games in self.ratings.values() for game in reversed(games))
        return next((game for game in games if game.round == round_name), None)

    def status(self, round_name: str) -> RatingStatus:
        return self.games.get(round_name, RatingStatus.UNKNOWN)

    def is_retry(self, round_name: str) -> bool:
        return self.status(round_name) is RatingStatus.RETRY

    def sign_in(self, name: str, badge: int) -> None:
        self.name, self.badge = name, badge

    def choose(self, preset: str, opponents: int) -> None:
        self.preset, self.opponents = preset, opponents

    def begin(self, round_name: str, status: RatingStatus, terrain: tuple[str, ...]) -> None:
        """Note a game that is starting, and the field that it is played on."""
        self.games = dict([*self.games.items(), (round_name, status)][-REMEMBERED_GAMES:])
        self.fields = [*self.fields, field_key(terrain)][-REMEMBERED_FIELDS:]

    def unrate(self, round_name: str, why: RatingStatus) -> None:
        """The first reason stands, and a game that has been counted stays so."""
        if self.status(round_name) is RatingStatus.RATED and not self.rated_game(round_name):
            self.games[round_name] = why

    def rate(self, round_name: str, name: str, change: int) -> None:
        """Count a rated game once, however often a copy of its save is played to the end."""
        if self.status(round_name) is RatingStatus.RATED and not self.rated_game(round_name):
            before = self.rating(name)
            after = max(LOWEST_RATING, min(HIGHEST_RATING, before + change))
            games = [*self.rated_games(name), RatedGame(round_name, before, after)]
            self.ratings[folded(name)] = games[-REMEMBERED_RATINGS:]

    def as_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def read(cls, stored: dict[str, Any]) -> "SoloProfile":
        written = shaped(stored, _ProfileJson, say("in_file.profile"))
        if written.preset not in (None, *PRESETS):
            raise BadInputError(
                say("bad_file.cannot_be", where='"preset"', value=quoted(written.preset))
            )
        if unknown := [it for it in written.games.values() if it not in tuple(RatingStatus)]:
            raise BadInputError(
                say("bad_file.cannot_hold", where='"games"', value=quoted(unknown[0]))
            )
        return cls(
            None if written.name is None else clean_name(written.name, say("in_file.player")),
            written.badge,
            written.preset,
            written.opponents,
            written.fields,
            {name: RatingStatus(status) for name, status in written.games.items()},
            {
                folded(name): [RatedGame(*structs.astuple(game)) for game in games]
                for name, games in written.ratings.items()
            },
        )


def field_key(terrain: tuple[str, ...]) -> str:
    return "/".join(terrain)
