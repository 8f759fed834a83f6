"""Picks the viewer for a replay."""

from functools import singledispatch

from game.desktop.core.app import App
from game.desktop.replay.field_replay_scene import FieldReplayScene
from game.desktop.replay.replay_scene import ReplayScene
from game.desktop.replay.table_replay_scene import TableReplayScene
from game.formats.field.replays import FieldReplay
from game.formats.replays import Replay
from game.formats.table.replays import TableReplay


def viewer_for(app: App, replay: Replay) -> ReplayScene:
    """Making a viewer plays the replay through the rules, which may refuse it."""
    return _viewer(replay, app)


@singledispatch
def _viewer(replay: Replay, app: App) -> ReplayScene:
    raise TypeError(f"No viewer is registered for {type(replay)}.")


@_viewer.register
def _field_viewer(replay: FieldReplay, app: App) -> ReplayScene:
    return FieldReplayScene(app, replay, replay.history())


@_viewer.register
def _table_viewer(replay: TableReplay, app: App) -> ReplayScene:
    return TableReplayScene(app, replay)
