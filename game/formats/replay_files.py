"""Opens a replay of either kind: the field game's, or a table game's."""

from pathlib import Path

from game.base.json_values import no_newer
from game.formats.field import replays
from game.formats.field.replays import FieldReplay, replay_file
from game.formats.table import replays as table_replays
from game.formats.table.replays import TableReplay

AnyReplay = FieldReplay | TableReplay


def open_any_replay(path: Path) -> AnyReplay:
    """Checks its form, but not its moves."""
    stored = replay_file(path)
    if "game" in stored:
        return table_replays.read_replay(no_newer(stored, table_replays.FORMAT))
    return replays.read_replay(no_newer(stored, replays.FORMAT))
