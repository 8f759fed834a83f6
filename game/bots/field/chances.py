"""Turns a search's worths into chances of winning."""

import math
from contextlib import suppress
from statistics import fmean

from components.actions import Action
from components.field import Standing, Teams
from game.bots.field.evaluation import Evaluation
from game.bots.field.plans import Plan
from game.bots.field.search import BudgetSpentError, Search
from game.bots.field.weights import PRIZE, BotWeights
from systems.field.round import Round

SCALE = 650  # a lead of this much multiplies a gang's odds by e, so a leader ahead is 82%
CHASE = 4  # further moves for which a threat to a leader is followed
DEPTH, POSITIONS = 2, 150  # the most that each gang's search may take, beyond a first look


def chance_of(lead: float) -> float:
    """Return the chance of beating one enemy, with a lead in which a leader is worth `PRIZE`."""
    return (1 + math.tanh(lead / SCALE / 2)) / 2


def winning_chances(round_: Round, action: Action | None = None) -> tuple[float, ...]:
    """Return each gang's chance with every secret known, after an action or as things stand."""
    gangs, standing = len(round_.position().gangs), round_.world.one(Standing).gangs
    teams = round_.world.one(Teams)  # allies have one chance between them
    if round_.result is not None:
        if winners := round_.result.winners:
            return tuple(float(gang in winners) for gang in range(gangs))
        sharing = {teams.of(gang) for gang in standing or range(gangs)}
        return tuple((teams.of(gang) in sharing) / len(sharing) for gang in range(gangs))
    worths = {
        teams.of(side[0]): fmean([_worth(round_, gang, action) for gang in side])
        for side in teams.among(standing)
    }
    # A gang's gain is in its own worth and is also taken from the others', so it counts twice.
    best = max(worths.values())
    odds = {team: math.exp((worth - best) / SCALE / 2) for team, worth in worths.items()}
    return tuple(odds.get(teams.of(gang), 0) / sum(odds.values()) for gang in range(gangs))


def _worth(round_: Round, gang: int, action: Action | None) -> float:
    weights = BotWeights(gang, PRIZE, 0, Plan(round_.world, gang), tuple(round_.rules.hints))
    if action is None:
        return Evaluation(round_.world, weights).score
    search = Search(weights, math.inf, CHASE, learns=True)
    worth = search.value(round_, action, 0, -math.inf, math.inf)
    search.left = POSITIONS
    with suppress(BudgetSpentError):
        for depth in range(1, DEPTH + 1):
            worth = search.value(round_, action, depth, -math.inf, math.inf)
    return worth
