"""A table bot's practice at a game of very many Gems, against the same game with few."""

import statistics
import time

from game.bots.table.thinking import practise
from game.formats.table.games import game_of
from scripts.benchmarks.figure import Figure, apart

GAME = """
name = "Savings"
goal = "you have at least 12 points"
[[rules]]
when = "turn starts"
do = ["gain {gems} Gems", "roll the die"]
[[rules]]
when = "rolled"
may = "Spend"
do = ["lose {gems} Gems", "score 1 point for each dot rolled"]
"""


def savings_game(gems):
    return game_of(GAME.format(gems=gems))


def seconds(gems):
    start = time.process_time()
    practise(savings_game(gems), 2, 2)
    return time.process_time() - start


def many_gems():
    many, few = (
        statistics.median(apart(__name__, "seconds", n) for _ in range(3)) for n in (900, 1)
    )
    yield Figure("Practice with 900 Gems a turn v 1", many, few, "s", most=2)
