"""Reads the command line. A subcommand is imported only when it is run, to keep start-up short."""

import argparse
import importlib
import multiprocessing
import os
import sys
from collections.abc import Callable, Sequence

from game import VERSION
from game.match.checks import BadInputError

MOST_JOBS = 60  # Windows cannot wait on more processes


def _count(most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        try:
            if 1 <= int(text) <= most:
                return int(text)
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"must be a whole number from 1 to {most:,}, not {text!r}")

    return read


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(
        prog="sporefield",
        description="Mushroom tactics for a crowd. With no command, it opens the game.",
    )
    top.add_argument("--version", action="version", version=f"sporefield {VERSION}")
    commands = top.add_subparsers(dest="command", metavar="COMMAND")
    about = "play the field game in JSON lines on standard input and output"
    commands.add_parser("referee", help=about, description=about)
    about = "have bots play whole games, and count the results"
    option = commands.add_parser("simulate", help=about, description=about).add_argument
    option("game", metavar="GAME", help="field")
    option("--players", type=_count(6), metavar="N", help="default: 2, or one for each --bot")
    option("--games", type=_count(10**7), default=100, metavar="N", help="default: 100")
    option("--seed", type=int, default=0, metavar="N", help="default: 0")
    option("--bot", action="append", metavar="LEVEL", help="for all seats, or repeat it for each")
    option("--jobs", type=_count(MOST_JOBS), default=1, metavar="N", help="processes; default: 1")
    option("--max-turns", type=_count(10**6), default=5000, metavar="N", help="default: 5000")
    option("--json", action="store_true", help="print one JSON object")
    return top


def main(argv: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    arguments = parser().parse_args(argv)
    try:
        status: int = importlib.import_module(f"game.cli.{arguments.command or 'play'}").run(
            arguments
        )
        sys.stdout.flush()
    except BadInputError as error:
        print(f"sporefield: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone. Without this, Python complains again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status
