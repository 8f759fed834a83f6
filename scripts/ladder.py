"""Measures bots against each other, with the seats taken in turn on the same fields.

    python -m scripts.ladder easy,random,100 hard,easy,easy,easy,40 war:hard,random,200

Each match is its bots and then a number of games, after a table game's name if it is one.
The first bot's record is reported.
"""

import math
import multiprocessing
import sys
import time
from collections import Counter
from functools import partial
from random import Random

from game.bots.field.levels import choose
from game.bots.field.remembered_round import RememberedRound
from game.formats.table.games import game_of
from game.session.table.simulation import TableSimulation
from levels.table_games import game_texts
from scripts.sparring import DEPTHS, spar
from systems.field.round import Round

TURNS_EACH = 150
Z = 1.96


def play(job):
    bots, number = job
    field, seat = divmod(number, len(bots))
    game, luck = RememberedRound(Round.new(len(bots), field)), Random(number)
    round_, seconds, moves = game.round, 0, 0
    while round_.result is None and round_.turn < TURNS_EACH * len(bots):
        gang, started = round_.to_move, time.process_time()
        level = bots[(gang - seat) % len(bots)]
        if level in DEPTHS:
            action = spar(level, game.mover.view, gang, luck)
        else:
            action = choose(level, game.mover, str(luck.random()))
        if gang == seat:
            seconds, moves = seconds + time.process_time() - started, moves + 1
        game.play(action)
        if round_.result is None and round_.position().gangs[seat].out:
            return "lost", seconds, moves
    if round_.result is None:
        return "unfinished", seconds, moves
    return {seat: "won", None: "drawn"}.get(round_.result.winner, "lost"), seconds, moves


def play_table(name, job):
    bots, number = job
    seat, started = number % len(bots), time.process_time()
    seated = tuple(bots[(n - seat) % len(bots)] for n in range(len(bots)))
    result, turns = TableSimulation(seated, 0, 5000, game_of(game_texts()[name])).play(number)
    outcome = {seat: "won", None: "drawn"}.get(result.winner, "lost") if result else "unfinished"
    return outcome, time.process_time() - started, turns


def share(count, games):
    """With Wilson's 95% interval."""
    middle = (count + Z * Z / 2) / (games + Z * Z)
    half = Z * math.sqrt(count * (games - count) / games + Z * Z / 4) / (games + Z * Z)
    return f"{count / games:.0%} ({middle - half:.0%} to {middle + half:.0%})"


def main(matches):
    with multiprocessing.Pool() as pool:
        for match in matches:
            name, _, match = match.rpartition(":")
            *bots, games = match.split(",")
            one = partial(play_table, name) if name else play
            games, tally, seconds, moves = int(games), Counter(), 0, 0
            for outcome, spent, made in pool.imap(one, [(bots, n) for n in range(games)]):
                tally[outcome] += 1
                seconds, moves = seconds + spent, moves + made
                print(f"\r{dict(tally)}", end="", file=sys.stderr)
            print(
                f"\r{bots[0]} against {', '.join(bots[1:])}: {games} games, "
                f"won {share(tally['won'], games)}, lost {tally['lost']}, "
                f"finished {share(games - tally['unfinished'], games)}, "
                f"{seconds / moves:.2f} s a {'turn' if name else 'move'}",
                flush=True,
            )


if __name__ == "__main__":
    main(sys.argv[1:])
