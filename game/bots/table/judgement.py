"""How good a table looks. A bot learns it for each game, by playing that game at random."""

from functools import lru_cache
from itertools import cycle, islice
from random import Random

import numpy as np
from numpy.typing import NDArray

from components.table import pieces
from components.table.agenda import Turns
from components.table.games import Game
from components.table.pieces import STAR, STRENGTHS, Card
from levels.shroomiez import shroomiez
from systems.table.language import Language
from systems.table.table import Table

PRACTICE = 7000  # choices played
LONGEST_PRACTICE = 400  # choices in one game
CAUTION = 12.0  # pulls each weight towards nothing
MIDDLING = 5  # a card's mean strength
# Random play shows neither that a bigger hand gives more to choose from, nor that good cards
# are best played before the game ends. These adjust the weights for cards, and for their quality.
CARDS, CHOICE_BONUS = 1, 0.15
QUALITY, IMPATIENCE = slice(6, 8), 0.5
Floats = NDArray[np.float64]


def _titles(game: Game) -> tuple[str, ...]:
    deeds = (deed for rule in game.rules for deed in rule.do if "{name}" in deed.form)
    return tuple(dict.fromkeys(deed.words[-1] for deed in deeds))


def _holdings(table: Table, titles: tuple[str, ...]) -> dict[int, list[float]]:
    """What each player still in has. The first of a kind may matter more than the rest."""
    world, seating, holdings = table.world, table.world.one(pieces.Seating), {}
    for seat in world.one(pieces.StillIn).seats:
        player = seating.players[seat]
        ranks = [world.get(card, Card).rank for card in world.get(player, pieces.Hand).cards]
        team = [seating.cast[number] for number in world.get(player, pieces.Team).shroomiez]
        row = world.get(player, pieces.Row).cards
        known = {n for one in (player, *team) for n in world.get(one, pieces.Abilities).names}
        counts = (
            len(world.get(player, pieces.Purse).gems),
            len(ranks),
            len(team),
        )
        holdings[seat] = [
            *counts,
            *[count**0.5 for count in counts],
            sum([STRENGTHS[rank] - MIDDLING for rank in ranks]),
            ranks.count(STAR),
            sum([world.get(shroom, pieces.Evolutions).count for shroom in team]),
            sum([world.find(card, pieces.FaceUp) is not None for card in row]),
            sum([world.find(card, pieces.Locked) is not None for card in row]),
            world.get(player, pieces.Points).count,
            world.get(player, pieces.Space).number,
            world.get(player, pieces.Shields).count,
            world.get(player, pieces.TurnsOwed).count + (seat in world.one(Turns).movers),
            *[title in known for title in titles],
        ]
    return holdings


def _chances(scores: Floats) -> Floats:
    odds: Floats = np.exp(scores - scores.max(axis=-1, keepdims=True))
    odds /= odds.sum(axis=-1, keepdims=True)
    return odds


class Judgement:
    def __init__(self, game: Game, seats: int, dealt: int, language: Language) -> None:
        """`dealt` is how many Shroomiez the players start with between them."""
        self._titles = _titles(game)
        self._weights = self._fit(self._practise(game, (dealt // seats,) * seats, language), seats)

    def chance(self, table: Table, seat: int) -> float:
        if (result := table.result) is not None:
            return 0.3 if result.winner is None else float(result.winner == seat)
        holdings = _holdings(table, self._titles)
        if seat not in holdings:
            return 0
        if self._weights is None:
            return 1 / len(holdings)
        chances = _chances(np.array(list(holdings.values())) @ self._weights)
        return round(float(chances[list(holdings).index(seat)]), 9)

    def _practise(
        self, game: Game, sizes: tuple[int, ...], language: Language
    ) -> list[tuple[dict[int, list[float]], int]]:
        """What everyone had as each turn began, and who went on to win."""
        luck, left = Random(0), PRACTICE
        lessons: list[tuple[dict[int, list[float]], int]] = []
        while left > 0:
            pool = cycle(luck.sample(shroomiez(), len(shroomiez())))
            teams = [tuple(islice(pool, size)) for size in sizes]
            table, seen = Table.new(game, teams, left, language=language), {}
            while (question := table.question) and table.depth < LONGEST_PRACTICE:
                if table.turn and table.turn not in seen:
                    seen[table.turn] = _holdings(table, self._titles)
                table.push(luck.choice(question.choices))
            left -= table.depth + 4
            if table.result is not None and table.result.winner is not None:
                lessons += [(holdings, table.result.winner) for holdings in seen.values()]
        return lessons

    def _fit(self, lessons: list[tuple[dict[int, list[float]], int]], seats: int) -> Floats | None:
        """Multinomial logistic regression, by Newton's method."""
        if not lessons:
            return None
        width = len(next(iter(lessons[0][0].values())))
        have = np.array([[held.get(n, [0] * width) for n in range(seats)] for held, _ in lessons])
        gone = np.array([[-1e6 * (n not in held) for n in range(seats)] for held, _ in lessons])
        won = np.eye(seats)[[winner for _, winner in lessons]]
        scale = have[gone == 0].std(axis=0) + 1e-3
        have, weights = have / scale, np.zeros(width)
        for _ in range(8):
            chances = _chances(have @ weights + gone)
            apart = (have - (chances[..., None] * have).sum(axis=1, keepdims=True)).reshape(
                -1, width
            )
            slope = (won - chances).ravel() @ apart - CAUTION * weights
            curve = apart.T @ (apart * chances.reshape(-1, 1)) + CAUTION * np.eye(width)
            weights = weights + np.linalg.solve(curve, slope)
        weights /= scale
        weights[CARDS] += CHOICE_BONUS
        weights[QUALITY] *= IMPATIENCE
        # Rounded, so that machines whose arithmetic differs in the last digit play alike.
        rounded: Floats = np.round(weights, 3)
        return rounded


judgement = lru_cache(maxsize=32)(Judgement)
