"""Opens a replay's file, and knows which game it holds by its contents."""

from pathlib import Path
from typing import Any

from game.base.errors import BadInputError, too_large
from game.base.files import read_at_most
from game.base.json_values import json_object, no_newer
from game.formats.field.replays import LARGEST_FILE, FieldReplay
from game.formats.replays import LARGEST_OF_ANY, Replay
from game.formats.table.replays import TableReplay
from resources.words import say


def replay_file(path: Path) -> dict[str, Any]:
    """Read the file's JSON. A save is refused, since watching it would show its secrets."""
    data = read_at_most(path, LARGEST_OF_ANY)
    stored = json_object(data, LARGEST_OF_ANY)
    if "position" in stored and len(data) > LARGEST_FILE:
        raise too_large(LARGEST_FILE)
    if "guests" in stored or "wins" in stored:
        raise BadInputError(say("bad_save.is_an_evening"))
    return stored


def open_any_replay(path: Path) -> Replay:
    """Check its form, but not its moves."""
    stored = replay_file(path)
    kind: type[Replay] = TableReplay if "game" in stored else FieldReplay
    return kind.read(no_newer(stored, kind.file_format.version))


def open_replay(path: Path) -> FieldReplay:
    """Open a file that must hold a round of the field game."""
    return FieldReplay.read(no_newer(replay_file(path), FieldReplay.file_format.version))
