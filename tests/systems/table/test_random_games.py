import os
import random
from collections import Counter

import pytest

from components.table import pieces
from game.formats.table.games import deal_teams, game_of
from levels.table_games import FIRST, game_texts
from systems.table.setup import full_deck
from systems.table.table import Table

GAMES = int(os.environ.get("SPOREFIELD_SOAK", 100))  # for each game and number of players
MEAN_TURNS = {
    "dice-run": {2: 19.9, 3: 27.2, 4: 34.7, 6: 49.3},
    "war": {2: 6.2, 3: 8.3, 4: 9.0, 6: 9.4},
    "elimination": {2: 9.2, 3: 10.1, 4: 10.4, 6: 10.7},
}


def every_card(world):
    """Each entity must lie in exactly one place."""
    places = [world.one(pieces.Deck).cards, world.one(pieces.Discards).cards]
    for player in world.one(pieces.Seating).players:
        places += [world.get(player, pieces.Hand).cards, [world.get(player, pieces.Pick).card]]
        places.append(world.get(player, pieces.Pile).cards)
    return sorted(card for place in places for card in place if card is not None)


@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize("name", FIRST)
@pytest.mark.slow_after(3)
def test_cards_are_conserved_every_game_ends_and_the_mean_length_is_right(name, players):
    game, lengths = game_of(game_texts()[name]), []
    for seed in range(GAMES):
        rng = random.Random(seed)
        table = Table.new(game, deal_teams(game, [None] * players, str(seed)), seed)
        dealt = every_card(table.world)
        while (question := table.question) and table.turn < 1000:
            table.push(rng.choice(question.choices))
            assert every_card(table.world) == dealt
        assert table.result.winner is not None
        assert Counter(table.world.get(c, pieces.Card) for c in dealt) == Counter(
            full_deck(game.pieces)
        )
        assert len(table.world.every(pieces.Gem)) == sum(s.gems for s in table.position().seats)
        lengths.append(table.turn)
    mean = sum(lengths) / GAMES
    error = (sum((n - mean) ** 2 for n in lengths) / (GAMES - 1) / GAMES) ** 0.5
    print(f"{name} {players}: {mean:.2f} ± {1.96 * error:.2f}")
    if players in MEAN_TURNS[name]:  # which are rounded to a tenth
        assert abs(mean - MEAN_TURNS[name][players]) < 0.05 + 3 * error
