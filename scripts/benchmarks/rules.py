"""Random play against python-chess, and two processes against one."""

import itertools
import random
import statistics
import subprocess
import sys
import time

import chess

from game.session.simulation import Simulation
from scripts.benchmarks.figure import Figure

SLICES, SLICE_SECONDS = 12, 0.5
GAMES_FOR_JOBS = 1000


def chess_game(number):
    """It does not look for repetitions, which would only slow it down."""
    board, luck = chess.Board(), random.Random(number)
    while (moves := list(board.legal_moves)) and board.halfmove_clock < 150:
        board.push(luck.choice(moves))
    return len(board.move_stack)


def against_chess():
    """They take turns, so that a busy moment on the machine falls on both."""
    simulation, numbers = Simulation(("random", "random"), 0, 5000), itertools.count()
    rates = {lambda number: simulation.play(number)[1]: [], chess_game: []}
    for _, (play, found) in itertools.product(range(SLICES), rates.items()):
        start, turns = time.perf_counter(), 0
        while (spent := time.perf_counter() - start) < SLICE_SECONDS:
            turns += play(next(numbers))
        found.append(turns / spent)
    yield Figure(
        "Random play v python-chess", *map(statistics.median, rates.values()), "turns/s", 1
    )


def two_jobs():
    def rate(jobs):
        command = f"-m game simulate field --bot random --games {GAMES_FOR_JOBS} --jobs {jobs}"
        start = time.perf_counter()
        subprocess.run([sys.executable, *command.split()], check=True, capture_output=True)
        return GAMES_FOR_JOBS / (time.perf_counter() - start)

    runs = [(rate(2), rate(1)) for _ in range(2)]
    yield Figure(
        "simulate --jobs 2 v --jobs 1",
        *map(statistics.mean, zip(*runs, strict=True)),
        "games/s",
        1.7,
    )
