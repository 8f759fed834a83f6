"""`sporefield simulate` has bots play whole games, and counts the results."""

import argparse
import json
import sys
from collections import Counter

from tqdm import tqdm

from components.field import Result
from components.lobby import SEATS
from components.presets import CLASSIC, TWO_AGAINST_TWO
from game.base.errors import BadInputError
from game.bots.field.levels import known_level
from game.cli.modding import start_given
from game.formats.field.optional_rules import rules_of_preset
from game.formats.field.teams import check_gang_count
from game.formats.table.games import find_game
from game.mods.plugins import on_the_field
from game.session.simulation import Simulation
from game.session.table.simulation import TableSimulation
from game.session.worker_pool import WorkerDiedError


def _simulation(arguments: argparse.Namespace) -> Simulation:
    mods = on_the_field(start_given(arguments))
    game = None if arguments.game.strip().lower() == "field" else find_game(arguments.game)
    name, (fewest, most) = (game.name, game.players) if game else ("the field game", (2, SEATS))
    bots = [known_level(level) for level in arguments.bot or ["random"]]
    paired = arguments.two_against_two
    players = arguments.players or (SEATS if paired else max(fewest, len(bots)))
    if not fewest <= players <= most:
        raise BadInputError(f"{name} takes {fewest} to {most} players, not {players}")
    if len(bots) not in (1, players):
        raise BadInputError(
            f"give --bot once for all {players} players or once for each, not {len(bots)} times"
        )
    plan = (tuple(bots * (players // len(bots))), arguments.seed, arguments.max_turns)
    if game is None:
        optional_rules = rules_of_preset(CLASSIC if arguments.preset is None else arguments.preset)
        optional_rules += (TWO_AGAINST_TWO,) if paired else ()
        check_gang_count(optional_rules, players)
        return Simulation(*plan, mods=mods, optional_rules=optional_rules)
    if paired:
        raise BadInputError(f"--two-against-two is for the field game, not for {name}")
    if arguments.preset is not None:
        raise BadInputError(f"--preset is for the field game, and {name} has no presets")
    return TableSimulation(*plan, game)


def run(arguments: argparse.Namespace) -> int:
    simulation, games = _simulation(arguments), arguments.games
    results: Counter[Result | None] = Counter()
    turns = 0
    outcomes = simulation.outcomes(games, arguments.jobs)
    quiet = arguments.json or None  # None leaves it to tqdm, which draws only on a terminal
    try:
        for result, length in tqdm(outcomes, total=games, unit="game", disable=quiet, leave=False):
            results[result] += 1
            turns += length
    except WorkerDiedError as error:
        print(
            f"sporefield: {error}, after {results.total():,} of {games:,} games. "
            "If memory is short, try fewer --jobs.",
            file=sys.stderr,
        )
        return 1
    wins = [
        sum(count for result, count in results.items() if result and seat in result.winners)
        for seat in range(len(simulation.bots))
    ]
    draws, unfinished, mean = results[Result(None)], results[None], turns / games
    if arguments.json:
        counts = {"games": games, "wins": wins, "draws": draws, "unfinished": unfinished}
        print(json.dumps(counts | {"mean_turns": mean}))
        return 0
    name, side = "The field game", "gang"
    if isinstance(simulation, TableSimulation):
        name, side = simulation.game.name, "seat"
    print(f"{name}: {len(wins)} {side}s, seed {simulation.seed}, games played: {games:,}")
    rows = [
        (f"{side.title()} {n} ({level}) won", wins[n]) for n, level in enumerate(simulation.bots)
    ]
    for label, count in (*rows, ("Drawn", draws), ("Unfinished", unfinished)):
        print(f"  {label:<22}{count:>9,}{count / games:>8.1%}")
    print(f"  {'Mean turns':<22}{mean:>9.1f}")
    return 0
