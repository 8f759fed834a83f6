"""Reads the command line. A subcommand is imported only when it is run, to keep start-up short."""

import argparse
import importlib
import multiprocessing
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from game import SOUND_PROCESS_OPTION, VERSION
from game.base.errors import BadInputError, NoWindowError
from game.base.file_warnings import collected_warnings
from game.cli import failed_start
from game.cli.language import choose_language
from game.cli.output import (
    OutputError,
    allow_any_alphabet,
    complain,
    fit_streams_to_language,
    supply_missing_streams,
    watched_output,
)
from resources.foreign_errors import system_cause
from resources.words import say

MOST_JOBS = 60  # Windows cannot wait on more processes
_WINDOW_COMMANDS = ("play", "replay")


def _count(most: int) -> Callable[[str], int]:
    """Make the reader of an argument that is a whole number from 1 to `most`."""

    def read(text: str) -> int:
        try:
            if 1 <= int(text) <= most:
                return int(text)
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"must be a whole number from 1 to {most:,}, not {text!r}")

    return read


def _add_mod_option(command: argparse.ArgumentParser, name: str) -> None:
    about = "run a mod, by its path or its name; repeat it for more"
    command.add_argument(
        "--mod", action="append", default=[], dest=name, metavar="PATH", help=about
    )
    about = "give a mod's setting a value, for this run only; repeat it for more"
    command.add_argument(
        "--set",
        action="append",
        default=[],
        dest=f"{name}_set",
        metavar="MOD:KEY=VALUE",
        help=about,
    )


def _simulate_arguments(command: argparse.ArgumentParser) -> None:
    option = command.add_argument
    option("game", metavar="GAME", help="field, dice-run, war, elimination, or a game's file")
    option("--players", type=_count(6), metavar="N", help="default: 2, or one for each --bot")
    option("--games", type=_count(10**7), default=100, metavar="N", help="default: 100")
    option("--seed", type=int, default=0, metavar="N", help="default: 0")
    option("--bot", action="append", metavar="LEVEL", help="for all seats, or repeat it for each")
    option("--jobs", type=_count(MOST_JOBS), default=1, metavar="N", help="processes; default: 1")
    option("--max-turns", type=_count(10**6), default=5000, metavar="N", help="default: 5000")
    option("--json", action="store_true", help="print one JSON object")
    option("--preset", metavar="NAME", help="for the field: classic (the default) or quick")
    option("--two-against-two", action="store_true", help="for the field: four gangs in two teams")


def _replay_arguments(command: argparse.ArgumentParser) -> None:
    command.add_argument("file", type=Path, metavar="FILE")


def _review_arguments(command: argparse.ArgumentParser) -> None:
    command.add_argument("file", type=Path, metavar="FILE", help="a replay of the field game")
    command.add_argument("--json", action="store_true", help="print one JSON object")


def _record_arguments(command: argparse.ArgumentParser) -> None:
    option = command.add_argument
    option("file", nargs="?", type=Path, metavar="FILE", help="a replay")
    option("--out", type=Path, default=Path("match.gif"), metavar="GIF", help="default: match.gif")
    option("--turns", type=_count(200), default=40, metavar="N", help="the last N; default: 40")
    option("--width", type=_count(1280), default=800, metavar="N", help="in pixels; default: 800")
    option("--players", type=_count(4), default=2, metavar="N", help="in a fresh match; default: 2")
    option("--seed", type=int, metavar="N", help="of a fresh match; default: by chance")


def _check_arguments(command: argparse.ArgumentParser) -> None:
    command.add_argument("file", metavar="PATH")


def _print_arguments(command: argparse.ArgumentParser) -> None:
    option = command.add_argument
    option("file", metavar="FILE", help="a game's file or picture, or a shipped game's name")
    option("--out", type=Path, default=Path("game.pdf"), metavar="PDF", help="default: game.pdf")
    option("--paper", type=str.lower, choices=("a4", "letter"), default="a4", help="default: a4")
    option("--colouring", "--coloring", action="store_true", help="outlines only, to colour in")
    option("--pages", metavar="LIST", help="only these, such as 1,3-4 or rules,board")
    option("--list-pages", action="store_true", help="number the pages, and make no PDF")
    option("--no-backs", action="store_true", help="no card backs, for printing on one side")


def _mods_arguments(command: argparse.ArgumentParser) -> list[argparse.ArgumentParser]:
    """Add the jobs of the `mods` command, and return them."""
    jobs = command.add_subparsers(dest="job", metavar="JOB")
    jobs.add_parser("list", help="show every mod, and whether it is on")
    new = jobs.add_parser("new", help="make a folder mod that works")
    new.add_argument("path", type=Path, metavar="PATH")
    pack = jobs.add_parser("pack", help="zip a mod, to share it; none of its code is run")
    pack.add_argument("path", metavar="PATH")
    about = "where to write it; by default NAME-VERSION.zip, here"
    pack.add_argument("--out", type=Path, metavar="FILE", help=about)
    change = jobs.add_parser("set", help="show a mod's settings, or change them for good")
    change.add_argument("name", metavar="NAME")
    change.add_argument("values", nargs="*", metavar="KEY=VALUE")
    find = jobs.add_parser(
        "find", help="list the game's art, sounds and text that a mod can replace"
    )
    find.add_argument("word", nargs="?", default="", metavar="WORD")
    jobs.add_parser("enable", help="turn one on").add_argument("name", metavar="NAME")
    jobs.add_parser("disable", help="turn one off").add_argument("name", metavar="NAME")
    return list(jobs.choices.values())


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(
        prog="sporefield",
        description="Mushroom tactics for a crowd. With no command, it opens the game.",
    )
    top.add_argument("--version", action="version", version=f"sporefield {VERSION}")
    _add_mod_option(top, "mods")
    top.add_argument("--safe-mode", action="store_true", help="start with no mods")
    top.add_argument("--dev", action="store_true", help="reload saved mods; F3 inspects")
    about = "open the lobby with phones on, and print the link that joins it"
    top.add_argument("--phones", action="store_true", help=about)
    about = "where to listen once phones are on; port 0 picks a free one"
    top.add_argument("--listen", metavar="ADDRESS:PORT", help=about)
    commands = top.add_subparsers(dest="command", metavar="COMMAND")

    def add(name: str, about: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=about, description=about)

    add("referee", "play the field game in JSON lines on standard input and output")
    _simulate_arguments(add("simulate", "have bots play whole games, and count the results"))
    _replay_arguments(add("replay", "open a replay in its viewer"))
    _review_arguments(add("review", "judge each move of a replay by what its mover knew"))
    about = "draw a replay, or a fresh match between bots, as a GIF; it needs no display"
    _record_arguments(add("record", about))
    about = "say what is wrong with a game, a Shroom, a card, a replay, a save, a mod or a language"
    _check_arguments(add("check", about))
    _print_arguments(add("print", "make a PDF of a table game's rules and pieces"))
    for command in commands.choices.values():
        _add_mod_option(command, "more_mods")

    jobs = _mods_arguments(add("mods", "list mods, turn them on and off, or make or pack one"))
    for command in (top, *commands.choices.values(), *jobs):
        about = "such as de, es or zh; default: the one in Settings, or the system's"
        # A default would let a subcommand's undo the one that was given before it.
        command.add_argument("--language", default=argparse.SUPPRESS, metavar="CODE", help=about)
    return top


def _read(argv: Sequence[str] | None) -> argparse.Namespace:
    given = sys.argv[1:] if argv is None else argv
    try:
        return parser().parse_args(given)
    except SystemExit as stop:
        if stop.code and Path(given[0]).is_absolute():  # a file was dropped on the icon
            failed_start.explain_dropped(given[0])
        raise


def _run(arguments: argparse.Namespace) -> int:
    name = arguments.command or "play"
    choose_language(arguments)
    fit_streams_to_language()
    if name != "play" and (arguments.phones or arguments.listen is not None):
        raise BadInputError(say("command.no_phones", command=name))
    run: Callable[[argparse.Namespace], int] = importlib.import_module(f"game.cli.{name}").run
    if name in _WINDOW_COMMANDS:  # the window has its own notices, and its own log of errors
        return run(arguments)
    if sys.stdout is None:
        raise OutputError(say("command.closed"))
    with collected_warnings() as warnings:
        try:
            return run(arguments)
        except OSError as error:
            if error.filename is None:
                raise
            raise BadInputError(f"{error.filename}: {system_cause(error)}") from None
        finally:
            for warning in warnings:
                complain(say("command.warning", warning=warning))


def main(argv: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    supply_missing_streams()
    if sys.argv[1:] == [SOUND_PROCESS_OPTION]:
        from game.desktop.platform.sound_process import serve

        serve()
    allow_any_alphabet()
    in_window = False
    try:
        with watched_output():
            arguments = _read(argv)
            in_window = (arguments.command or "play") in _WINDOW_COMMANDS
            return _run(arguments)
    except BadInputError as error:
        complain(f"sporefield: {error}")
        if in_window:
            failed_start.explain(error)
        return 2
    except OutputError as error:
        complain(say("command.no_output", cause=error))
        return 2
    except NoWindowError as error:
        complain(error)
        if in_window:
            failed_start.explain(error)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # the reader has gone, as `head` does once it has enough
        return 0
    except Exception as error:
        from game.base.crash_log import apology, write_log

        complain(words := apology(error, write_log(error)))
        if in_window:
            failed_start.show(words)
        return 1
