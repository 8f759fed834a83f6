"""`sporefield print` makes a PDF of a game's rulebook and pieces."""

import argparse

from game.base.files import home
from game.cli.modding import start_players_mods
from game.cli.output import check_out, write_out
from game.formats.table.games import find_game_and_shroomiez
from game.session.table.shipped_words import game_name
from game.storage.creation_store import CreationStore
from game.workshop.printing import chosen_pages, game_pages, pages_pdf
from levels.shroomiez import shroomiez
from resources.foreign_errors import in_english_or
from resources.words import say


def run(arguments: argparse.Namespace) -> int:
    # A caller of the released `run` gives none of the options that choose pages.
    options = {"pages": None, "list_pages": False, "no_backs": False} | vars(arguments)
    if not options["list_pages"]:
        check_out(arguments.out, ".pdf")
    start_players_mods(arguments)
    game, packed = find_game_and_shroomiez(arguments.file)
    creations = CreationStore(home(), lambda notice: None, read_only=True)
    cast = (*packed, *creations.shroomiez.values(), *shroomiez())
    pages = game_pages(game, cast, arguments.paper)
    if options["list_pages"]:
        for number, page in enumerate(pages, 1):
            kind = in_english_or(page.kind, say(f"print.kind.{page.kind}"))
            print(f"{number:3}  {kind}")
        return 0
    if options["pages"] is not None:
        pages = chosen_pages(pages, str(options["pages"]))
    backs = not options["no_backs"]
    write_out(
        arguments.out,
        pages_pdf(game_name(game), pages, arguments.paper, arguments.colouring, backs),
    )
    return 0
