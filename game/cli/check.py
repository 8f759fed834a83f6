"""`sporefield check` knows a file by its contents, and says what is wrong with it, if anything."""

import argparse
import os
import shlex
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from components.table.games import Game
from components.world import PUBLIC
from game.base.errors import BadInputError
from game.base.file_warnings import collected_warnings, warn
from game.base.files import decoded
from game.base.json_values import quoted
from game.bots.field.levels import RANDOM
from game.cli.changed_mods import saying_what_is_left
from game.cli.check_language import check_language, check_languages_of, language_folder
from game.cli.modding import (
    given_paths,
    mod_named,
    mod_path,
    read_as_set,
    start_given,
    start_players_mods,
    unused_files,
)
from game.conformance.suite import check_mods
from game.formats.known_files import puzzle_progress_in, replay_in, save_in, shroom_in
from game.formats.puzzle_progress import PuzzleProgress
from game.formats.recognising import MOD_KINDS, FileKind, KnownFile, recognise, wrong_kind
from game.formats.replays import Replay
from game.formats.table.game_boxes import read_box
from game.formats.table.games import game_named, game_of, games_on_offer
from game.formats.update_notes import update_note
from game.mods.files import MANIFEST
from game.session.table.narration import jam_message
from game.session.table.shipped_words import game_name
from game.session.table.simulation import TableSimulation
from game.workshop.doubts import doubt_lines
from resources.grammar import numeral, with_commas
from resources.language_codes import tidy_code
from resources.phrase_files import TEXT, shipped_codes
from resources.words import say

GAMES, TURNS = 6, 60  # enough to meet most rules that set themselves off
# What each of a mod's files must be called, for the game to load it.
_MOD_NAMES = {
    FileKind.MOD: ("*.py", "command.misnamed_code"),
    FileKind.MOD_MANIFEST: (MANIFEST, "command.misnamed_manifest"),
}
_PARTS_OF_A_MOD = ("roles.toml", "tiles.toml", "text.toml")


def run(arguments: argparse.Namespace) -> int:
    path = Path(arguments.file)
    is_a_name = path.name == arguments.file and not os.path.lexists(path)
    with collected_warnings() as warnings:
        try:
            found = _check_name(arguments) if is_a_name else _check_file(path, arguments)
        except BadInputError:
            _refuse_part_of_a_mod(path)
            raise
        finally:  # a warning may explain a mistake, as when letters were read wrongly
            for warning in warnings:
                print(say("command.warning", warning=f"{path}: {warning}"))
    if warnings:
        print(say("command.opens", file=path, found=found, count=len(warnings)))
    else:
        print(say("command.no_mistakes", file=path, found=found))
    return 0


def _refuse_part_of_a_mod(path: Path) -> None:
    """Its folder is not checked unasked, since that would run any code which lies there."""
    if path.name.lower() in _PARTS_OF_A_MOD and path.is_file():
        command = f"sporefield check {shlex.quote(str(path.parent))}"
        raise BadInputError(say("command.part_of_a_mod", file=path, command=command))


@contextmanager
def _about(path: Path | str) -> Iterator[None]:
    """Put the file's name in front of any refusal."""
    try:
        yield
    except BadInputError as error:
        raise BadInputError(f"{path}: {error}") from None


def _check_name(arguments: argparse.Namespace) -> str:
    """Check a game or a language that ships, or a mod that the player has. Returns what it was."""
    start_given(arguments)
    if game := game_named(arguments.file):
        with _about(arguments.file):
            return _check_game(game)
    if path := mod_named(arguments.file):
        return _check_mod(path, arguments)
    if (code := tidy_code(arguments.file)) in shipped_codes() and "." not in arguments.file:
        return check_language(TEXT / code)
    if Path(arguments.file).suffix:
        raise BadInputError(f"{arguments.file}: {say('recognising.missing')}")
    games = with_commas(games_on_offer())
    raise BadInputError(say("command.nothing_to_check", value=quoted(arguments.file), known=games))


def _check_file(path: Path, arguments: argparse.Namespace) -> str:
    """Check a file of any kind. Returns what it was."""
    if folder := language_folder(path):
        return check_language(folder)
    with _about(path):
        file = recognise(path)
    if file.kind in MOD_KINDS:
        _check_mods_name(file)
        return _check_mod(mod_path(arguments.file), arguments)
    if file.kind in (FileKind.REPLAY, FileKind.PARTY_SAVE, FileKind.TABLE_SAVE):
        start_players_mods(arguments)  # as the game would, since the file says which it uses
    else:
        start_given(arguments)
    with _about(path), saying_what_is_left(path):
        return _check_contents(file)


def _check_contents(file: KnownFile) -> str:
    match file.kind:
        case FileKind.GAME:
            return _check_game(game_of(decoded(file.data)))
        case FileKind.GAME_BOX:
            box = read_box(file.data)
            game = _check_game(game_of(box.text))
            return say("command.found.box", game=game, count=len(box.shroomiez))
        case FileKind.SHROOM:
            return say("command.found.shroom", name=shroom_in(file).name)
        case FileKind.CARD:
            return say("command.found.card", name=shroom_in(file).name)
        case FileKind.REPLAY:
            return say("command.found.replay", summary=_summary(replay_in(file)))
        case FileKind.PARTY_SAVE | FileKind.TABLE_SAVE:
            replay = save_in(file).replay
            return (
                say("command.found.save", summary=_summary(replay))
                if replay
                else say("command.found.party")
            )
        case FileKind.PUZZLE_PROGRESS:
            return say("command.found.progress", tally=_progress_summary(puzzle_progress_in(file)))
        case _:
            raise wrong_kind(file.kind)


def _summary(replay: Replay) -> str:
    """Describe a game by what every onlooker knows of it, and warn if its mods have changed."""
    if note := update_note(replay):
        warn(note)
    players = with_commas(player.name for player in replay.players)
    game, count = replay.game_name or say("command.field_game"), len(replay.moves)
    return say("command.summary", game=game, players=players, count=count, moves=numeral(count))


def _progress_summary(progress: PuzzleProgress) -> str:
    played, best, kept = len(progress.days), progress.best_streak(), len(progress.blunders)
    return say("command.tally", days=numeral(played), streak=numeral(best), kept=kept)


def _check_game(game: Game) -> str:
    for players in set(game.players):
        simulation = TableSimulation((RANDOM,) * players, 0, TURNS, game)
        for number in range(GAMES):
            if (jam := simulation.table(number, Counter()).view(PUBLIC).jam) is not None:
                raise BadInputError(jam_message(game, jam))
    for doubt in doubt_lines(game):
        warn(doubt)
    return say("command.found.game", name=game_name(game))


def _check_mods_name(file: KnownFile) -> None:
    pattern, remedy = _MOD_NAMES.get(file.kind, ("*", ""))  # a zip may have any name
    if not (file.path.is_dir() or Path(file.path.name.lower()).match(pattern)):
        raise BadInputError(f"{file.path}: {say(remedy, manifest=MANIFEST)}")


def _check_mod(path: Path, arguments: argparse.Namespace) -> str:
    mod, *others = read_as_set([path, *given_paths(arguments)], arguments)
    for line in unused_files(mod):
        warn(line)
    check_languages_of(mod)
    for passed in check_mods(mod, others):
        print(say("command.passed", check=passed), flush=True)
    return say("command.found.mod", name=mod.name, version=mod.version)
