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
from game.session.table.shipped_words import game_name
from game.session.table.simulation import TableSimulation
from game.session.worker_pool import WorkerDiedError
from resources.grammar import numeral
from resources.words import capital, say


def _simulation(arguments: argparse.Namespace) -> Simulation:
    mods = on_the_field(start_given(arguments))
    game = None if arguments.game.strip().lower() == "field" else find_game(arguments.game)
    name, (fewest, most) = (
        (game_name(game), game.players) if game else (say("command.field_game"), (2, SEATS))
    )
    bots = [known_level(level) for level in arguments.bot or ["random"]]
    paired = arguments.two_against_two
    players = arguments.players or (SEATS if paired else max(fewest, len(bots)))
    if not fewest <= players <= most:
        raise BadInputError(
            say("command.player_count", game=name, least=fewest, most=most, given=players)
        )
    if len(bots) not in (1, players):
        raise BadInputError(say("command.bot_count", count=players, given=len(bots)))
    plan = (tuple(bots * (players // len(bots))), arguments.seed, arguments.max_turns)
    if game is None:
        optional_rules = rules_of_preset(CLASSIC if arguments.preset is None else arguments.preset)
        optional_rules += (TWO_AGAINST_TWO,) if paired else ()
        check_gang_count(optional_rules, players)
        return Simulation(*plan, mods=mods, optional_rules=optional_rules)
    if paired:
        raise BadInputError(say("command.no_teams", game=name))
    if arguments.preset is not None:
        raise BadInputError(say("command.no_presets", game=name))
    return TableSimulation(*plan, game)


def run(arguments: argparse.Namespace) -> int:
    simulation, games = _simulation(arguments), arguments.games
    results: Counter[Result | None] = Counter()
    turns = 0
    outcomes = simulation.outcomes(games, arguments.jobs)
    quiet = arguments.json or None  # None leaves it to tqdm, which draws only on a terminal
    unit = say("command.unit.game")
    try:
        for result, length in tqdm(outcomes, total=games, unit=unit, disable=quiet, leave=False):
            results[result] += 1
            turns += length
    except WorkerDiedError as error:
        print(
            say(
                "command.cut_short",
                cause=error,
                done=numeral(results.total()),
                games=numeral(games),
            ),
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
    name, side = capital(say("command.field_game")), "gang"
    if isinstance(simulation, TableSimulation):
        name, side = game_name(simulation.game), "seat"
    heading = f"command.simulated.{side}"
    print(say(heading, game=name, count=len(wins), seed=simulation.seed, games=numeral(games)))
    rows = [
        (say(f"command.won.{side}", number=number, level=level), wins[number])
        for number, level in enumerate(simulation.bots)
    ]
    rows += [(say("command.drawn"), draws), (say("command.unfinished"), unfinished)]
    wide = max(22, *(len(label) for label, _ in rows))
    for label, count in rows:
        print(f"  {label:<{wide}}{numeral(count):>9}{numeral(count / games * 100, 1):>7}%")
    mean_turns = f"{mean:.1f}".replace(".", say("language.decimal"))
    print(f"  {say('command.mean_turns'):<{wide}}{mean_turns:>9}")
    return 0
