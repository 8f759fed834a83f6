"""In the hall of fame, the alphabet never decides who has the crown."""

from game.desktop.menus.ranking_table import shared_places
from game.formats.records import Record


def test_players_with_the_same_figures_share_a_place():
    winners = [Record(name, rounds=1, wins=1, best_streak=1) for name in ("Ann", "Bo")]
    losers = [Record("Cy", rounds=1), Record("Di", rounds=1), Record("Ed", rounds=2)]
    assert shared_places([*winners, *losers]) == [0, 0, 2, 2, 4]
