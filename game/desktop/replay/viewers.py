"""The viewer for a replay of either kind."""

from game.desktop.core.app import App
from game.desktop.replay.field_replay_scene import FieldReplayScene
from game.desktop.replay.replay_scene import ReplayScene
from game.desktop.replay.table_replay_scene import TableReplayScene
from game.formats.field.replays import FieldReplay
from game.formats.replay_files import AnyReplay


def viewer_for(app: App, replay: AnyReplay) -> ReplayScene:
    """It plays the replay through the rules, which may refuse it."""
    if isinstance(replay, FieldReplay):
        return FieldReplayScene(app, replay, replay.bout())
    return TableReplayScene(app, replay)
