"""The memory that printing a great many home-made Shroomiez takes."""

import random
import resource

from game.formats.table.games import find_game
from game.workshop.inventing import surprise
from game.workshop.printing import game_pdf
from levels.shroomiez import shroomiez
from scripts.benchmarks.figure import Figure, apart

HOME_MADE, MOST_MEGABYTES = 500, 400


def peak_megabytes():
    luck = random.Random(0)
    cast = (*(surprise(luck) for _ in range(HOME_MADE)), *shroomiez())
    game_pdf(find_game("war"), cast, "a4", colouring=False)
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000


def many_shroomiez():
    peak = apart(__name__, "peak_megabytes")
    yield Figure(
        f"print with {HOME_MADE} Shroomiez v its limit", peak, MOST_MEGABYTES, "MB", most=1
    )
