"""The time that printing takes, and its memory with a great many home-made Shroomiez."""

import random
import resource
import time

from game.formats.table.games import find_game
from game.workshop.inventing import surprise
from game.workshop.printing import game_pdf
from levels.shroomiez import shroomiez
from resources import art
from scripts.benchmarks.figure import Figure, apart

HOME_MADE, MOST_MEGABYTES = 500, 400


def seconds_to_print(ready_drawn):
    if not ready_drawn:
        art.BAKED_CARDS = art.BAKED  # which holds no printed card
    start = time.process_time()
    game_pdf(find_game("war"), shroomiez(), "a4", colouring=False)
    return time.process_time() - start


def war():
    ours, afresh = (apart(__name__, "seconds_to_print", ready) for ready in (True, False))
    yield Figure("print war v drawing every card afresh", ours, afresh, "s", most=1 / 3)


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
