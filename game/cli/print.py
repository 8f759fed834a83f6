"""`sporefield print` makes a PDF of a game's rulebook and pieces."""

import argparse

from game.base.files import home
from game.cli.modding import start_players_mods
from game.cli.output import check_out, write_out
from game.formats.table.games import find_game_and_shroomiez
from game.storage.creation_store import CreationStore
from game.workshop.printing import game_pdf
from levels.shroomiez import shroomiez


def run(arguments: argparse.Namespace) -> int:
    check_out(arguments.out, ".pdf")
    start_players_mods(arguments)
    game, packed = find_game_and_shroomiez(arguments.file)
    creations = CreationStore(home(), lambda notice: None, read_only=True)
    cast = (*packed, *creations.shroomiez.values(), *shroomiez())
    write_out(arguments.out, game_pdf(game, cast, arguments.paper, arguments.colouring))
    return 0
