"""Estimates a seat's chance of winning. A bot learns how for each game, by playing it at random."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import cycle, islice
from random import Random

import numpy as np
from numpy.typing import NDArray

from components.table import pieces
from components.table.agenda import Turns
from components.table.games import Game
from components.table.pieces import STAR, Card
from game.bots.table.work import WorkMeter
from levels.shroomiez import shroomiez
from systems.table.language import Language
from systems.table.table import Table
from systems.table.values import card_value

PRACTICE = 7000  # choices played, or fewer if they are unusually costly
LONGEST_PRACTICE = 400  # choices in one game
REGULARISATION = 3.0  # pulls each weight towards zero
TD_LAMBDA = 0.3  # how much a turn is judged by those after the next
MEAN_STRENGTH = 5  # a card's mean strength
DRAW_VALUE = 0.3  # what a draw is worth, when a win is worth 1
# A practice game is remembered as everyone's holdings when each turn began, and who won.
PracticeGame = tuple[list[dict[int, list[float]]], int]
Floats = NDArray[np.float64]


def _titles(game: Game) -> tuple[str, ...]:
    """List the titles and abilities that a game's rules name."""
    deeds = (deed for rule in game.rules for deed in rule.deeds if "{name}" in deed.form)
    return tuple(dict.fromkeys(deed.words[-1] for deed in deeds))


def _holdings(table: Table, titles: tuple[str, ...]) -> dict[int, list[float]]:
    """Describe what each player still in has, as one number for each thing that may matter."""
    world, seating, holdings = table.world, table.world.one(pieces.Seating), {}
    for seat in world.one(pieces.StillIn).seats:
        player = seating.players[seat]
        hand = [world.get(card, Card) for card in world.get(player, pieces.Hand).cards]
        team = [seating.cast[number] for number in world.get(player, pieces.Team).shroomiez]
        row = world.get(player, pieces.CardRow).cards
        known = {n for one in (player, *team) for n in world.get(one, pieces.Abilities).names}
        gems = len(world.get(player, pieces.Purse).gems)
        holdings[seat] = [
            gems,
            len(team),
            len(team) ** 0.5,  # the first Shroom may matter more than the rest
            len(hand),
            sum([card_value(table.game.pieces, card) - MEAN_STRENGTH for card in hand]),
            hand.count(Card(STAR)),
            sum([world.get(shroom, pieces.Evolutions).count for shroom in team]),
            sum([world.find(card, pieces.FaceUp) is not None for card in row]),
            sum([world.find(card, pieces.Locked) is not None for card in row]),
            world.get(player, pieces.Points).count,
            world.get(player, pieces.Space).number,
            world.get(player, pieces.Shields).count,
            world.get(player, pieces.TurnsOwed).count + (seat in world.one(Turns).movers),
            *[title in known for title in titles],
            *_particular_holdings(table, seat, hand),
        ]
    return holdings


def _particular_holdings(table: Table, seat: int, hand: list[Card]) -> Iterator[float]:
    """Describe the things that only some games have."""
    world, game = table.world, table.game
    player = world.one(pieces.Seating).players[seat]
    yield from (tally.value or 0 for tally in world.get(player, pieces.Counters).tallies)
    yield from (sum([card.rank == own.name for card in hand]) for own in game.pieces.own_cards)
    used = {use.rule for use in world.get(player, pieces.UsedRules).uses}
    yield from (number in used for number, rule in enumerate(game.rules) if rule.once)
    if game.setup.piles:
        yield len(world.get(player, pieces.Pile).cards)
    if game.setup.each_round:  # a hand that had to be shown, such as one that went bust
        yield world.find(player, pieces.OpenHand) is not None


def _softmax(scores: Floats) -> Floats:
    odds: Floats = np.exp(scores - scores.max(axis=-1, keepdims=True))
    odds /= odds.sum(axis=-1, keepdims=True)
    return odds


class TableEvaluation:
    """Learns how much each thing that a player can hold adds to their chance of winning."""

    def __init__(self, game: Game, seats: int, dealt: int, language: Language) -> None:
        """`dealt` is how many Shroomiez the players start with between them."""
        self._titles = _titles(game)
        self._weights = self._fit(self._practise(game, (dealt // seats,) * seats, language), seats)

    def chance(self, table: Table, seat: int) -> float:
        """Estimate a seat's chance of winning, from 0 to 1."""
        if (result := table.result) is not None:
            return DRAW_VALUE if result.winner is None else float(result.winner == seat)
        if safe := table.world.one(pieces.Safe).seats:  # the winner is settled, but not the loser
            return 1 if seat == safe[0] else DRAW_VALUE * (seat in safe)
        holdings = _holdings(table, self._titles)
        if seat not in holdings:
            return 0
        if self._weights is None:
            return 1 / len(holdings)
        chances = _softmax(np.array(list(holdings.values())) @ self._weights)
        return round(float(chances[list(holdings).index(seat)]), 9)

    def _practise(
        self, game: Game, sizes: tuple[int, ...], language: Language
    ) -> list[PracticeGame]:
        """Play games at random, and return those that somebody won."""
        luck, left = Random(0), PRACTICE
        played: list[PracticeGame] = []
        while left > 0:
            pool = cycle(luck.sample(shroomiez(), len(shroomiez())))
            teams = [tuple(islice(pool, size)) for size in sizes]
            table, seen = Table.new(game, teams, left, language=language), {}
            meter = WorkMeter(table)
            while (question := table.question) and table.depth < LONGEST_PRACTICE:
                if meter.cost >= max(left, LONGEST_PRACTICE):
                    break
                if table.turn and table.turn not in seen:
                    seen[table.turn] = _holdings(table, self._titles)
                meter.push(luck.choice(question.choices))
            jammed = table.question is None and table.result is None  # which is slow to find
            left -= meter.cost + (PRACTICE // 10 if jammed else 4)
            if seen and table.result is not None and table.result.winner is not None:
                played.append((list(seen.values()), table.result.winner))
        return played

    def _fit(self, played: list[PracticeGame], seats: int) -> Floats | None:
        """Find the weights by multinomial logistic regression, with Newton's method.

        Each turn is fitted to the estimates of those after it. Who won is far too noisy.
        """
        if not played:
            return None
        turns = [held for game, _ in played for held in game]
        width = len(next(iter(turns[0].values())))
        features = np.array([[held.get(n, [0] * width) for n in range(seats)] for held in turns])
        # A huge negative score gives a player who is out no chance at all.
        absent = np.array([[-1e6 * (n not in held) for n in range(seats)] for held in turns])
        won = np.eye(seats)[[winner for game, winner in played for _ in game]]
        last = np.array([held is game[-1] for game, _ in played for held in game])[:, None]
        scale = features[absent == 0].std(axis=0) + 1e-3
        features, weights, target = features / scale, np.zeros(width), won
        for step in range(60):
            chances = _softmax(features @ weights + absent)
            if step > 4:  # until then the estimates are too poor to learn from
                later = np.roll(TD_LAMBDA * target + (1 - TD_LAMBDA) * chances, -1, axis=0)
                target = np.where(last, won, later)
            centred = (features - (chances[..., None] * features).sum(1, keepdims=True)).reshape(
                -1, width
            )
            gradient = (target - chances).ravel() @ centred - REGULARISATION * weights
            hessian = centred.T @ (centred * chances.reshape(-1, 1)) + REGULARISATION * np.eye(
                width
            )
            weights = weights + np.linalg.solve(hessian, gradient)
        weights /= scale
        # Rounded, so that machines whose arithmetic differs in the last digit play alike.
        rounded: Floats = np.round(weights, 3)
        return rounded


# Learning a game is slow, so it is done once for each game and number of players.
evaluation_for = lru_cache(maxsize=32)(TableEvaluation)
