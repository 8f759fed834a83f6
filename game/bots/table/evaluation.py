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
CAUTION = 3.0  # pulls each weight towards nothing
HINDSIGHT = 0.3  # how much a turn is judged by those after the next, as in TD(lambda)
MIDDLING = 5  # a card's mean strength
Lesson = tuple[list[dict[int, list[float]]], int]  # the holdings as each turn began, and who won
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
        gems = len(world.get(player, pieces.Purse).gems)
        holdings[seat] = [
            *(gems, len(team), len(team) ** 0.5, len(ranks)),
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


class TableEvaluation:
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

    def _practise(self, game: Game, sizes: tuple[int, ...], language: Language) -> list[Lesson]:
        luck, left = Random(0), PRACTICE
        lessons: list[Lesson] = []
        while left > 0:
            pool = cycle(luck.sample(shroomiez(), len(shroomiez())))
            teams = [tuple(islice(pool, size)) for size in sizes]
            table, seen = Table.new(game, teams, left, language=language), {}
            while (question := table.question) and table.depth < LONGEST_PRACTICE:
                if table.turn and table.turn not in seen:
                    seen[table.turn] = _holdings(table, self._titles)
                table.push(luck.choice(question.choices))
            jammed = table.question is None and table.result is None  # which is slow to find
            left -= table.depth + (PRACTICE // 10 if jammed else 4)
            if seen and table.result is not None and table.result.winner is not None:
                lessons.append((list(seen.values()), table.result.winner))
        return lessons

    def _fit(self, lessons: list[Lesson], seats: int) -> Floats | None:
        """Multinomial logistic regression, by Newton's method.

        Each turn is fitted to the judgement of those after it. Who won is far too noisy.
        """
        if not lessons:
            return None
        turns = [held for game, _ in lessons for held in game]
        width = len(next(iter(turns[0].values())))
        have = np.array([[held.get(n, [0] * width) for n in range(seats)] for held in turns])
        gone = np.array([[-1e6 * (n not in held) for n in range(seats)] for held in turns])
        won = np.eye(seats)[[winner for game, winner in lessons for _ in game]]
        last = np.array([held is game[-1] for game, _ in lessons for held in game])[:, None]
        scale = have[gone == 0].std(axis=0) + 1e-3
        have, weights, aim = have / scale, np.zeros(width), won
        for step in range(60):
            chances = _chances(have @ weights + gone)
            if step > 4:
                later = np.roll(HINDSIGHT * aim + (1 - HINDSIGHT) * chances, -1, axis=0)
                aim = np.where(last, won, later)
            apart = (have - (chances[..., None] * have).sum(1, keepdims=True)).reshape(-1, width)
            slope = (aim - chances).ravel() @ apart - CAUTION * weights
            curve = apart.T @ (apart * chances.reshape(-1, 1)) + CAUTION * np.eye(width)
            weights = weights + np.linalg.solve(curve, slope)
        weights /= scale
        # Rounded, so that machines whose arithmetic differs in the last digit play alike.
        rounded: Floats = np.round(weights, 3)
        return rounded


judgement = lru_cache(maxsize=32)(TableEvaluation)
