"""`sporefield check` says what is wrong with a mod, a game's file or a Shroom's, if anything."""

import argparse
import os
from collections import Counter
from pathlib import Path

from components.table.games import Game
from components.world import PUBLIC
from game.base.errors import BadInputError
from game.bots.field.levels import RANDOM
from game.cli.modding import given_paths, mod_path, start_given
from game.conformance.suite import check_mods
from game.formats.shroom_files import open_shroom
from game.formats.table.games import find_game, jam_message
from game.mods.files import MANIFEST, read_mod
from game.session.table.simulation import TableSimulation

GAMES, TURNS = 6, 60  # enough to meet most rules that set themselves off


def _try_out(game: Game) -> None:
    for players in set(game.players):
        simulation = TableSimulation((RANDOM,) * players, 0, TURNS, game)
        for number in range(GAMES):
            if (jam := simulation.table(number, Counter()).view(PUBLIC).jam) is not None:
                raise BadInputError(jam_message(game, jam))


def _is_mod(path: Path) -> bool:
    named = path.name.lower() == MANIFEST or path.suffix.lower() in (".py", ".zip")
    return named or os.path.isdir(path)  # noqa: PTH112 - it never raises


def _check_mod(path: Path, others: list[Path]) -> int:
    mod = read_mod(path)
    for passed in check_mods(mod, map(read_mod, others)):
        print(f"  ok  {passed}", flush=True)
    print(f"{path}: no mistakes found in the mod {mod.name} {mod.version}.")
    return 0


def run(arguments: argparse.Namespace) -> int:
    path = Path(arguments.file)
    if _is_mod(path):
        return _check_mod(mod_path(arguments.file), given_paths(arguments))
    start_given(arguments)
    game = None if path.suffix.lower() in (".png", ".json") else find_game(arguments.file)
    try:
        if game is None:
            found = f"the Shroom {open_shroom(path).name}"
        else:
            _try_out(game)
            found = f"the game {game.name}"
    except BadInputError as error:
        raise BadInputError(f"{path}: {error}") from None
    print(f"{path}: no mistakes found in {found}.")
    return 0
