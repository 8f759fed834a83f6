"""Rates the rivals, by fitting Elo ratings to the games in `resources/bots/rival-games.toml`."""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

import msgspec
import numpy as np

from components.rivals import RIVALS
from game.bots.field.terms import FOLDER

GAMES_FILE = FOLDER / "rival-games.toml"
# The normal bot never changes, so measuring the others again leaves a player's rating its meaning.
ANCHOR, ANCHOR_RATING = "humbug", 1600
SCALE = 400 / math.log(10)  # 400 points are odds of ten to one
_NEWTON_STEPS = 30


class RivalMatch(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Some games between two bots, as the first saw them. An unfinished game counts as drawn."""

    first: str
    second: str
    rules: str
    won: int
    lost: int
    drawn: int


class StyleCount(msgspec.Struct, forbid_unknown_fields=True):
    """In how many of a rival's measured games it did each thing at least once."""

    games: int = 0
    trap: int = 0  # an enemy stepped on one of its traps
    home: int = 0
    tunnel: int = 0
    ambush: int = 0  # it took an enemy from the grass


class RivalGames(msgspec.Struct, forbid_unknown_fields=True):
    matches: list[RivalMatch] = []
    styles: dict[str, dict[str, StyleCount]] = {}  # by preset, and then by rival


def measured_games() -> RivalGames:
    return msgspec.toml.decode(GAMES_FILE.read_bytes(), type=RivalGames)


def expected_score(rating: float, other: float) -> float:
    """Return the share of the points that a player should take from another."""
    return 1 / (1 + math.exp((other - rating) / SCALE))


def fit(matches: Sequence[RivalMatch]) -> dict[str, tuple[float, float]]:
    """Find the likeliest ratings of all who are joined to the anchor by games, with their errors.

    Each pair is given one drawn game besides, so that a clean sweep has a finite rating. An error
    is one standard deviation, of the distance from the anchor.
    """
    scores: dict[tuple[str, str], tuple[float, float]] = {}  # the first's points, and the games
    for it in matches:
        points, games = scores.get((it.first, it.second), (0.5, 1))
        played = it.won + it.lost + it.drawn
        scores[it.first, it.second] = points + it.won + it.drawn / 2, games + played
    names = sorted(_joined(scores) - {ANCHOR})
    signs = np.array([[(it == a) - (it == b) for it in names] for a, b in scores], dtype=float)
    points_won, games_played = np.array([*scores.values()]).reshape(-1, 2).T
    strengths, spread = np.zeros(len(names)), np.zeros((len(names), len(names)))
    for _ in range(_NEWTON_STEPS if names else 0):
        share = 1 / (1 + np.exp(-signs @ strengths))
        spread = np.linalg.inv(signs.T * (games_played * share * (1 - share)) @ signs)
        step = spread @ signs.T @ (points_won - games_played * share)
        strengths += step / max(1, np.abs(step).max())  # a long step may overshoot
    return {ANCHOR: (ANCHOR_RATING, 0.0)} | {
        name: (ANCHOR_RATING + SCALE * float(strengths[n]), SCALE * math.sqrt(spread[n, n]))
        for n, name in enumerate(names)
    }


@cache
def rival_ratings() -> Mapping[str, int]:
    """Return the ratings to the nearest ten, with the weakest first. An unmeasured one has none."""
    fitted = fit(measured_games().matches)
    rated = {rival: round(fitted[rival][0] / 10) * 10 for rival in RIVALS if rival in fitted}
    return dict(sorted(rated.items(), key=lambda pair: pair[1]))


def ladder() -> list[str]:
    """List all the rivals from the weakest, with any that are not yet rated at the end."""
    return [*rival_ratings(), *(rival for rival in RIVALS if rival not in rival_ratings())]


def closest_rivals(rating: float) -> list[str]:
    """List the rated rivals, with the one who would be the closest match first."""
    ratings = rival_ratings()
    return sorted(ratings, key=lambda rival: abs(ratings[rival] - rating))


def _joined(pairs: Iterable[tuple[str, str]]) -> set[str]:
    found, pairs = {ANCHOR}, list(pairs)
    for _ in pairs:
        found |= {name for pair in pairs if found & set(pair) for name in pair}
    return found
