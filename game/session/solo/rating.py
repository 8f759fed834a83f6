"""Works out what a solo game does to the player's rating."""

import math
from collections.abc import Mapping
from statistics import fmean

from components.world import PUBLIC
from game.bots.field.rivals.ratings import expected_score, rival_ratings
from game.rounds.history import RoundHistory

# The most that one game can move a rating. It starts high, so that a newcomer soon finds a level.
FIRST_STAKE, STAKE_DROP, SETTLED_STAKE = 240, 20, 40
SETTLING_GAMES = (FIRST_STAKE - SETTLED_STAKE) // STAKE_DROP


def scores(history: RoundHistory, gang: int) -> dict[int, float]:
    """Score a gang against each of the others: 1 for outlasting it, and a half for a tie."""
    result = history.view(PUBLIC).result

    def standing(it: int) -> tuple[bool, float]:
        falls = (turn for turn, start in enumerate(history.starts) if it in start.fallen)
        return result is not None and it in result.winners, next(falls, math.inf)

    own, others = standing(gang), set(range(len(history.opening.gangs))) - {gang}
    return {it: 0.5 if own == standing(it) else float(own > standing(it)) for it in others}


def rating_change(rating: int, games_played: int, scored: Mapping[str, float]) -> int:
    """Apply Elo's rule to the score against each rival, and take the mean."""
    ratings = rival_ratings()
    surprises = [
        score - expected_score(rating, ratings[rival])
        for rival, score in scored.items()
        if rival in ratings
    ]
    stake = max(SETTLED_STAKE, FIRST_STAKE - STAKE_DROP * games_played)
    return round(stake * fmean(surprises or [0]))
