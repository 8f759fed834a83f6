"""Searches a move that was played beside the best of the others, always to the same depth."""

import math
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from components.actions import PASS, Action
from components.events import Died
from components.field import Teams
from game.bots.field.chances import CHASE, chance_of
from game.bots.field.evaluation import Evaluation
from game.bots.field.search import BudgetSpentError, Search
from game.bots.field.weights import PRIZE, BotWeights
from systems.field.round import Round

SHORTLISTS = (10, 6, 4, 3, 3)  # the moves tried at each depth, unless they all turn out badly
SETBACK = 0.08  # while the best move's chance has fallen by this much, the rest are tried too
# The terms see no harm in a pass, or in a mushroom that is deployed only to die. A player does.
PASSING, WASTING = 10, 40
_TIE = 1e-6  # where the chances are alike, the worths still tell a quick win from a slow one


class SearchedMove(NamedTuple):
    """Says what a search has found of one move, in each of the guesses."""

    action: Action
    worths: tuple[float, ...]
    chances: tuple[float, ...]
    lines: tuple[list[Action], ...]


class Comparison:
    """Keeps the move that was `played`, and the `best` that has been found, which may be it."""

    def __init__(
        self,
        guesses: Sequence[tuple[Round, float]],
        weights: BotWeights,
        played: Action,
        others: Sequence[Action],
    ) -> None:
        """Take a first look at every move, whatever that costs."""
        self.guesses = [guess for guess, _ in guesses]
        self.shares = [share for _, share in guesses]
        self._search = Search(weights, math.inf, CHASE, learns=True)
        self._offsets = [_offset(guess, weights) for guess in self.guesses]
        self._waste = {
            move: [_waste(guess, move) for guess in self.guesses] for move in (played, *others)
        }
        looks = [self._searched(move, 0) for move in self._waste]
        self.played = looks[0]
        looks.sort(key=self._merit, reverse=True)
        self.best, self.ranking = looks[0], [look.action for look in looks]

    def mean(self, values: Sequence[float]) -> float:
        return sum(value * share for value, share in zip(values, self.shares, strict=True))

    @property
    def loss(self) -> float:
        """This is how much of its chance the move gave away, as far as the mover could tell."""
        return max(0.0, self.mean(self.best.chances) - self.mean(self.played.chances))

    def deepen(self, positions: int) -> None:
        """Look further and further ahead, until that many more positions have been searched."""
        self._search.left = positions
        with suppress(BudgetSpentError):
            for depth, keep in enumerate(SHORTLISTS, 1):
                self._look(depth, keep)

    def _look(self, depth: int, keep: int) -> None:
        """The budget may run out at any point, and leaves the two moves at the same depth."""
        hoped = self.mean(self.best.chances)
        played = self._searched(self.played.action, depth)
        best = self._searched(self.best.action, depth)
        done = (played.action, best.action)
        self.played, self.best = played, max(played, best, key=self._merit)
        for number, move in enumerate([it for it in self.ranking if it not in done], 1):
            if number >= keep and self.mean(self.best.chances) > hoped - SETBACK:
                return
            if self._merit(self._searched(move, depth, self.best.worths)) > self._merit(self.best):
                # In some guesses that was only a bound, so it is searched again in full.
                self.best = max(self.best, self._searched(move, depth), key=self._merit)
                self.ranking.remove(move)
                self.ranking.insert(0, move)

    def _searched(self, move: Action, depth: int, floors: Sequence[float] = ()) -> SearchedMove:
        """Where the move is worth no more than its floor, its worth is only an upper bound."""
        lows, search = floors or [-math.inf] * len(self.guesses), self._search
        worths, lines = [], []
        for guess, low, waste in zip(self.guesses, lows, self._waste[move], strict=True):
            worths.append(search.value(guess, move, depth, low + waste, math.inf) - waste)
            lines.append(search.line(guess, move))
        leads = zip(worths, self._offsets, strict=True)
        chances = tuple(chance_of(worth + offset) for worth, offset in leads)
        return SearchedMove(move, tuple(worths), chances, tuple(lines))

    def _merit(self, move: SearchedMove) -> float:
        return self.mean(move.chances) + _TIE * self.mean(move.worths)


def _waste(guess: Round, move: Action) -> float:
    mover, events = guess.to_move, guess.push(move).events
    guess.undo()
    teams = guess.world.one(Teams)
    net = sum(1 if teams.allied(it.gang, mover) else -1 for it in events if isinstance(it, Died))
    return WASTING * max(0, net) + PASSING * (move == PASS)


def _offset(guess: Round, weights: BotWeights) -> float:
    """Return what to add to a worth, so that standing still gives the mover's lead in leaders.

    A bot's own score is far from 0 in an even round, since it counts its plan and every enemy.
    """
    gangs, teams = guess.position().gangs, guess.position().teams
    leaders = {
        side: sum(gangs[gang].leaders for gang in side) for side in teams.among(range(len(gangs)))
    }
    lead = leaders.pop(teams.of(weights.seat)) - max(leaders.values(), default=0)
    return PRIZE * lead - Evaluation(guess.world, weights).score
