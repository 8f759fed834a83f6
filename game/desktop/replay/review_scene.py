"""Opens a finished round for study."""

from game.desktop.core.app import App
from game.desktop.replay.field_replay_scene import FieldReplayScene
from game.formats.field.replays import FieldReplay


def open_review(app: App, replay: FieldReplay, gang: int | None = None) -> None:
    """Open the review over the present scene, starting with one gang's moves."""
    scene = FieldReplayScene(app, replay, replay.history())
    if gang in scene.viewers:
        scene.watch_as(gang)
    app.stack.push(scene)
