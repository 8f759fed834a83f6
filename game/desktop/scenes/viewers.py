"""The viewer for a replay of either kind."""

from game.desktop.app import App
from game.desktop.scenes.projector import Projector
from game.desktop.scenes.replay import ReplayViewer
from game.desktop.scenes.table_replay import TableViewer
from game.match.any_replay import AnyReplay
from game.match.replays import Replay


def viewer_for(app: App, replay: AnyReplay) -> Projector:
    """It plays the replay through the rules, which may refuse it."""
    if isinstance(replay, Replay):
        return ReplayViewer(app, replay, replay.bout())
    return TableViewer(app, replay)
