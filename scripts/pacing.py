"""Measures how long rounds between normal bots last, how they end, and how fair the seats are.

    python -m scripts.pacing quick,2,200 quick,4,100 classic,2,10

Each run is a preset, a number of gangs and a number of games. docs/house-rules.md has the results.
"""

import math
import multiprocessing
import sys
from collections import Counter
from functools import partial
from statistics import median
from typing import NamedTuple

from components.events import Died, NightFell
from components.field import LEADER
from components.presets import PRESETS
from components.world import EVERYTHING
from game.bots.field.levels import choose
from game.bots.field.remembered_round import RememberedRound
from scripts.ladder import TURNS_EACH, Z, share
from systems.field.mechanics import dusk
from systems.field.round import Round

FIRST_SEED = 1000  # the rules were mostly tuned on lower ones


class Outcome(NamedTuple):
    turns: int  # of the gang that took most
    deaths: list[tuple[int, Died]]  # each with the turn on which it came
    winner: int | None
    finished: bool
    at_nightfall: bool
    home: int | None  # the winner's, counted from the left


def play(preset, gangs, seed):
    game = RememberedRound(Round.new(gangs, seed, optional_rules=PRESETS[preset]))
    round_, turns, deaths = game.round, [0] * gangs, []
    homes = [gang.homes for gang in round_.position().gangs]
    while round_.result is None and max(turns) <= TURNS_EACH:
        turns[round_.to_move] += 1
        game.play(choose("normal", game.mover, str(seed)))
        deaths += [(max(turns), it) for it in round_.events(EVERYTHING) if isinstance(it, Died)]
    winner = round_.result and round_.result.winner
    home = None if winner is None else sorted(homes).index(homes[winner])
    night = NightFell() in round_.events(EVERYTHING)
    return Outcome(max(turns), deaths, winner, round_.result is not None, night, home)


def middle(values):
    """Give the median, with the 95% interval that the values' order alone supports."""
    values = sorted(values)
    outside = max(0, math.floor((len(values) - Z * math.sqrt(len(values))) / 2) - 1)
    return f"{median(values):g} ({values[outside]:g} to {values[-1 - outside]:g})"


def report(outcomes, gangs):
    games = len(outcomes)
    firsts = [it.deaths[0] for it in outcomes if it.deaths]
    first_turns = [it.deaths[0][0] if it.deaths else math.inf for it in outcomes]
    leaders = [death for it in outcomes for _, death in it.deaths if death.role == LEADER]
    wins, homes = Counter(it.winner for it in outcomes), Counter(it.home for it in outcomes)
    return {
        "Median turns": middle([it.turns for it in outcomes]),
        "Most turns": max(it.turns for it in outcomes),
        "Median first death": middle(first_turns),
        "First death by turn 8": share(sum(turn <= 8 for turn in first_turns), games),
        "First death by a rival": _by_rivals([death for _, death in firsts]),
        "Leaders taken by a rival": _by_rivals(leaders),
        "Drawn": share(sum(it.finished and it.winner is None for it in outcomes), games),
        "Decided at nightfall": share(sum(it.at_nightfall for it in outcomes), games),
        "Unfinished": sum(not it.finished for it in outcomes),
        "Wins by seat": ", ".join(share(wins[seat], games) for seat in range(gangs)),
        "Wins by home": ", ".join(share(homes[home], games) for home in range(gangs)),
    }


def _by_rivals(deaths):
    return share(sum(death.cause != dusk.CAUSE for death in deaths), len(deaths)) if deaths else "-"


def main(runs):
    with multiprocessing.Pool() as pool:
        for run in runs:
            preset, gangs, games = run.split(",")
            seeds = range(FIRST_SEED, FIRST_SEED + int(games))
            outcomes = pool.map(partial(play, preset, int(gangs)), seeds, chunksize=1)
            print(run)
            for name, figure in report(outcomes, int(gangs)).items():
                print(f"  {name:<26}{figure}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
