"""Opens a replay of either kind: the field game's, or a table game's."""

from pathlib import Path

from game.match import replays
from game.match.checks import no_newer
from game.match.replays import Replay, replay_file
from game.match.table import replays as table_replays
from game.match.table.replays import TableReplay

AnyReplay = Replay | TableReplay


def open_any_replay(path: Path) -> AnyReplay:
    """Checks its form, but not its moves."""
    stored = replay_file(path)
    if "game" in stored:
        return table_replays.read_replay(no_newer(stored, table_replays.FORMAT))
    return replays.read_replay(no_newer(stored, replays.FORMAT))
