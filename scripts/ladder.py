"""Measures bots against each other, with the seats taken in turn on the same fields.

    python -m scripts.ladder easy,random,100 hard,easy,easy,easy,40 war:hard,random,200

Each match is its bots and then a number of games, after a table game's name if it is one.
`hard/10` is the hard bot with a tenth of its budget, and `quick:` plays the field with the Quick
rules. The first bot's record is reported. In its points, a draw or an unfinished game is a half.
"""

import math
import multiprocessing
import re
import sys
import time
from collections import Counter
from dataclasses import replace
from functools import partial
from random import Random

from components.presets import OPTIONAL_RULES
from game.bots.field.levels import LEVELS, RANDOM, choose
from game.bots.field.remembered_round import RememberedRound
from game.bots.field.thinking import think
from game.formats.table.games import game_of
from game.session.table.simulation import TableSimulation
from levels.table_games import game_texts
from scripts.sparring import DEPTHS, spar
from systems.field.round import Round

TURNS_EACH = 150
Z = 1.96
ON_THE_FIELD = ("", "quick")  # the names of games that are not played at the table
COUNT = "[1-9][0-9]*"


def move_of(bot, game, luck):
    round_, (level, _, divisor) = game.round, bot.partition("/")
    if level in DEPTHS:
        return spar(level, game.mover.view, round_.to_move, luck)
    asked = (game.mover, str(luck.random()), round_.options, round_.rules)
    if not divisor:
        return choose(level, *asked)
    return think(replace(LEVELS[level], positions=LEVELS[level].positions // int(divisor)), *asked)


def read_match(text):
    """Return a match's game, its bots and its number of games, or stop with the reason."""
    name, _, match = text.rpartition(":")
    *bots, games = match.split(",")
    on_the_field = name in ON_THE_FIELD
    if not on_the_field and name not in game_texts():
        sys.exit(f"There is no game {name!r}. The games are quick, {', '.join(game_texts())}.")
    if len(bots) < 2 or not re.fullmatch(COUNT, games):
        sys.exit(f"{text!r} needs two bots or more, and then a number of games.")
    known = [RANDOM, *LEVELS, *(DEPTHS if on_the_field else ())]
    for bot in bots:
        divided = on_the_field and re.fullmatch(f"({'|'.join(LEVELS)})/{COUNT}", bot)
        if bot not in known and not divided:
            sys.exit(f"There is no bot {bot!r} here. The bots are {', '.join(known)}.")
    return name, bots, int(games)


def play(optional_rules, job):
    """Return the first bot's outcome, and the seconds and moves of it and of the others."""
    bots, number = job
    field, seat = divmod(number, len(bots))
    round_ = Round.new(len(bots), field, optional_rules=optional_rules)
    game, luck, effort = RememberedRound(round_), Random(number), Counter()
    # Among bots that are all alike, what is asked is whether the round ends.
    to_the_end = len(set(bots)) == 1
    while round_.result is None and round_.turn < TURNS_EACH * len(bots):
        place, started = (round_.to_move - seat) % len(bots), time.process_time()
        action = move_of(bots[place], game, luck)
        whose = "others'" if place else "its"
        effort.update({f"{whose} seconds": time.process_time() - started, f"{whose} moves": 1})
        game.play(action)
        if round_.result is None and seat in round_.fallen and not to_the_end:
            return "lost", effort
    if round_.result is None:
        return "unfinished", effort
    return {seat: "won", None: "drawn"}.get(round_.result.winner, "lost"), effort


def play_table(name, job):
    bots, number = job
    seat, started = number % len(bots), time.process_time()
    seated = tuple(bots[(n - seat) % len(bots)] for n in range(len(bots)))
    result, turns = TableSimulation(seated, 0, 5000, game_of(game_texts()[name])).play(number)
    outcome = {seat: "won", None: "drawn"}.get(result.winner, "lost") if result else "unfinished"
    return outcome, {"its seconds": time.process_time() - started, "its moves": turns}


def share(count, games):
    """With Wilson's 95% interval."""
    middle = (count + Z * Z / 2) / (games + Z * Z)
    half = Z * math.sqrt(count * (games - count) / games + Z * Z / 4) / (games + Z * Z)
    return f"{count / games:.0%} ({middle - half:.0%} to {middle + half:.0%})"


def report(bots, tally, effort):
    games = tally.total()
    points = tally["won"] + (tally["drawn"] + tally["unfinished"]) / 2
    times = [
        f"{effort[f'{whose} seconds'] / effort[f'{whose} moves']:.3f} s"
        for whose in ("its", "others'")
        if effort[f"{whose} moves"]
    ]
    return (
        f"{bots[0]} against {', '.join(bots[1:])}: {games} games, "
        f"won {share(tally['won'], games)}, lost {tally['lost']}, drew {tally['drawn']}, "
        f"points {share(points, games)}, "
        f"finished {share(games - tally['unfinished'], games)}, {' against '.join(times)} a move"
    )


def main(matches):
    matches = list(map(read_match, matches))
    with multiprocessing.Pool() as pool:
        for name, bots, games in matches:
            if name in ON_THE_FIELD:
                one = partial(play, OPTIONAL_RULES if name else ())
            else:
                one = partial(play_table, name)
            tally, effort = Counter(), Counter()
            for outcome, spent in pool.imap(one, [(bots, n) for n in range(games)]):
                tally[outcome] += 1
                effort.update(spent)
                print(f"\r{dict(tally)}", end="", file=sys.stderr)
            print(f"\r{report(bots, tally, effort)}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
