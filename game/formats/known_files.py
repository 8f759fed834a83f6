"""Reads a file that has been recognised, such as a replay or a save, and checks it in full."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from components.table.pieces import Shroom
from game.base.errors import BadInputError
from game.base.json_values import json_object, no_newer, quoted
from game.formats import shroom_files
from game.formats.field.party_saves import PARTY_SAVE, SavedParty
from game.formats.field.replays import FieldReplay
from game.formats.json_format import JsonFormat
from game.formats.puzzle_progress import PuzzleProgress
from game.formats.recognising import FileKind, KnownFile
from game.formats.replays import LARGEST_OF_ANY, Replay
from game.formats.table.replays import TableReplay
from game.formats.table.saves import TABLE_SAVE, SavedTable
from resources.words import say


def shroom_in(file: KnownFile) -> Shroom:
    if file.kind is FileKind.CARD:
        return shroom_files.open_shroom(file.path)
    file_format = JsonFormat(shroom_files.FORMAT, shroom_files.LARGEST_FILE)
    return shroom_files.read_shroom(_contents(file, file_format))


def replay_in(file: KnownFile) -> Replay:
    """Read a replay of either game, and play it through the rules."""
    at_a_table = "game" in json_object(file.data, LARGEST_OF_ANY)
    kind: type[Replay] = TableReplay if at_a_table else FieldReplay
    version, largest = kind.file_format
    replay = kind.read(no_newer(json_object(file.data, largest), version))
    with moves_kept_secret(replay):
        replay.check()
    return replay


def save_in(file: KnownFile) -> SavedParty | SavedTable:
    """Read a save of any kind, and play it through the rules."""
    if file.kind is FileKind.TABLE_SAVE:
        table = SavedTable.read(_contents(file, TABLE_SAVE))
        with moves_kept_secret(table.replay):
            table.replay.check()
        return table
    party = SavedParty.read(_contents(file, PARTY_SAVE))
    with moves_kept_secret(party.replay):
        party.history()
    return party


def puzzle_progress_in(file: KnownFile) -> PuzzleProgress:
    return PuzzleProgress.read(_contents(file, PuzzleProgress.file_format))


@contextmanager
def moves_kept_secret(replay: Replay | None) -> Iterator[None]:
    """While a game is unfinished, an error may give a move's number, but not the move."""
    try:
        yield
    except BadInputError as error:
        if replay is None or replay.over:
            raise
        message = str(error)
        for move in set(replay.moves):
            message = message.replace(say("bad_save.quoted_move", move=quoted(move)), "")
        error.args = (message,)
        raise


def _contents(file: KnownFile, file_format: JsonFormat) -> dict[str, Any]:
    """As in the player's folder, a file that gives no version is taken to be of this one."""
    stored = {"version": file_format.version} | json_object(file.data, file_format.largest)
    no_newer(stored, file_format.version)
    del stored["version"]
    return stored
