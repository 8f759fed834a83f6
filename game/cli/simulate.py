"""`sporefield simulate`: bots play whole games, and the results are counted."""

import argparse
import json
from collections import Counter

from tqdm import tqdm

from components.field import Result
from game.bots.levels import known_level
from game.match.checks import BadInputError, quoted
from game.match.simulation import Simulation


def _simulation(arguments: argparse.Namespace) -> Simulation:
    if arguments.game.strip().lower() != "field":
        raise BadInputError(f"there is no game {quoted(arguments.game)}; this version has field")
    bots = [known_level(level) for level in arguments.bot or ["random"]]
    players = arguments.players or max(2, len(bots))
    if not 2 <= players <= 4:
        raise BadInputError(f"the field game takes 2 to 4 players, not {players}")
    if len(bots) not in (1, players):
        raise BadInputError(
            f"give --bot once for all {players} players or once for each, not {len(bots)} times"
        )
    return Simulation(tuple(bots * (players // len(bots))), arguments.seed, arguments.max_turns)


def run(arguments: argparse.Namespace) -> int:
    simulation, games = _simulation(arguments), arguments.games
    results: Counter[Result | None] = Counter()
    turns = 0
    outcomes = simulation.outcomes(games, arguments.jobs)
    quiet = arguments.json or None  # None leaves it to tqdm, which draws only on a terminal
    for result, length in tqdm(outcomes, total=games, unit="game", disable=quiet, leave=False):
        results[result] += 1
        turns += length
    wins = [results[Result(seat)] for seat in range(len(simulation.bots))]
    draws, unfinished, mean = results[Result(None)], results[None], turns / games
    if arguments.json:
        counts = {"games": games, "wins": wins, "draws": draws, "unfinished": unfinished}
        print(json.dumps(counts | {"mean_turns": mean}))
        return 0
    print(f"The field game: {len(wins)} gangs, seed {simulation.seed}, games played: {games:,}")
    rows = [(f"Gang {n} ({level}) won", wins[n]) for n, level in enumerate(simulation.bots)]
    for label, count in (*rows, ("Drawn", draws), ("Unfinished", unfinished)):
        print(f"  {label:<22}{count:>9,}{count / games:>8.1%}")
    print(f"  {'Mean turns':<22}{mean:>9.1f}")
    return 0
