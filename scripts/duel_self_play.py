"""Plays the games that `scripts.train_duel` learns from, many at once.

They follow the estimate in `game/bots/field/duel/positions.py`, as it is quicker than the rules.
Nothing is secret in them, nobody drops anything, and a trap is a stroke of bad luck.
"""

import numpy as np

from game.bots.field.duel.board import RESERVE, SPOTS, ground_of
from game.bots.field.duel.features import features
from game.bots.field.duel.network import DISCOUNT, SCORE_SO_FAR
from game.bots.field.duel.positions import after_moves, settled
from game.bots.field.duel.webs import LEADERS, SLOTS
from systems.field.mechanics.leader_must_show_up import GRACE_TURNS
from systems.field.round import Round

GAMES, TURNS = 32, 64  # played side by side on one field; a game that ends makes way for another
WHIMS = (0.002, 0.04)  # the least and the most noise that a gang adds to the worth of its moves
BLUNDERING, TRAPPED = 0.02, 0.02  # how often a move is picked blindly, and how often it is frozen
HINDSIGHT = 0.7  # how much of the next position's surprise is passed back: the lambda of TD(lambda)
NEARLY_BEST = 0.03  # nothing is passed back through a move that was rated further below the best
SLIPPING = 0.15  # how often a gang is taken to choose carelessly
CARELESS_WHIM = 0.1  # the noise in its choice then
WORST_SLIP = 0.4  # the worth of a leader


def moves_in(positions, ground, ages):
    """List every game's moves, as arrays of games, slots and targets."""
    mine, games = positions.spots[0], np.arange(len(ages))
    free = np.ones((len(ages), SPOTS), bool)
    free[games, positions.spots] = False
    able, waiting = ~positions.frozen[0], mine == RESERVE
    for slot in range(SLOTS):  # of those that wait in reserve, one of each kind is enough
        first = 0 if slot < LEADERS else LEADERS
        able[slot] &= ~(waiting[slot] & waiting[first:slot].any(axis=0))
    due = (ages >= 2 * GRACE_TURNS) & (mine[:LEADERS] >= RESERVE).all(axis=0)
    due &= (free & ground.reach[0, RESERVE]).any(axis=1) & waiting[:LEADERS].any(axis=0)
    able[LEADERS:, due] = False
    slots, movers, targets = (ground.reach[0, mine] & free & able[:, :, None]).nonzero()
    passing = games[~due]
    return (
        np.concatenate([movers, passing]),
        np.concatenate([slots, np.zeros_like(passing)]),
        np.concatenate([targets, mine[0, passing]]),
    )


def best_of_each(games, scores):
    """Find each game's move with the highest score."""
    return np.lexsort((scores, games))[np.bincount(games).cumsum() - 1]


def cost_of_slips(games, regrets):
    """Estimate what each game's mover loses by sometimes missing the few moves that are safe.

    A perfect defender nearly always gets away, so without this the network would never attack.
    """
    regrets = np.minimum(regrets, WORST_SLIP)
    chances = np.exp(-regrets / CARELESS_WHIM)
    costs = regrets**2 / WORST_SLIP  # a small regret is mostly the network's own error
    return SLIPPING * np.bincount(games, chances * costs) / np.bincount(games, chances)


def play(network, starts, luck):
    """Play on a new field. Return each position's features and label."""
    ground = ground_of(Round.new(2, int(luck.integers(1 << 20, 1 << 31))).world, 0)
    spots, frozen = np.zeros((2, SLOTS, GAMES), np.intp), np.zeros((2, SLOTS, GAMES), bool)
    over, ages = np.ones(GAMES, bool), np.zeros(GAMES, int)
    whims = np.exp(luck.uniform(*np.log(WHIMS), (2, GAMES)))
    stood, seen, bests, carried = [], [], [], []
    for turn in range(TURNS):
        for game in over.nonzero()[0]:
            spots[..., game], frozen[..., game], ages[game] = starts.start(turn), False, 0
        now = settled(spots, frozen)
        games, slots, targets = moves_in(now, ground, ages)
        after = after_moves(now.spots.take(games, 2), now.frozen.take(games, 2), slots, targets)
        worths = network.worths(SCORE_SO_FAR[tuple(now.leaders())][games], after, ground)
        noise = np.where(luck.random(GAMES) < BLUNDERING, 1, whims[turn % 2])[games]
        best = worths[best_of_each(games, worths)]
        chosen = best_of_each(games, worths + noise * luck.gumbel(size=len(games)))
        spots, frozen = after.spots[..., chosen], after.frozen[..., chosen]
        over = (after.leaders()[:, chosen] == 0).any(axis=0) | starts.given_up(best)
        moved = 1, slots[chosen], np.arange(GAMES)
        frozen[moved] = (luck.random(GAMES) < TRAPPED) & (spots[moved] < RESERVE)
        stood.append(now.spots)
        seen.append(features(now, ground))
        bests.append(best - cost_of_slips(games, best[games] - worths))
        carried.append(~over & (best - worths[chosen] < NEARLY_BEST))
        ground, ages = ground.turned(), ages + 1
    labels, expected = np.array(bests), np.array([network.prospects(rows) for rows in seen])
    for turn in reversed(range(TURNS - 1)):
        surprise = labels[turn + 1] - expected[turn + 1]
        labels[turn] -= HINDSIGHT * DISCOUNT * carried[turn] * surprise
    starts.note(stood, labels - expected)
    return np.concatenate(seen, axis=2), labels.reshape(-1)
