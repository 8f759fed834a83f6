"""Opens a replay whose mods may have changed, and asks first if it no longer comes out the same."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.base.mod_errors import ModChangedError
from game.desktop.core.app import App
from game.desktop.dialogs.question_scene import QuestionScene
from game.desktop.replay.viewers import viewer_for
from game.formats.replay_files import open_any_replay, replay_file
from game.formats.replays import Replay
from game.formats.rescuing import Rescue, rescued_replay
from game.formats.update_notes import rescue_note, update_note, what_changed
from resources.words import capital, say


def watch(app: App, replay: Replay) -> None:
    """Open a replay's viewer, with a note if its mods have changed."""
    app.stack.push(viewer_for(app, replay))
    if note := update_note(replay):
        app.notices.warn(note)


def watch_file(app: App, path: Path) -> None:
    """Raises `BadInputError` if none of the file can be watched."""
    try:
        watch(app, open_any_replay(path))
    except ModChangedError:
        rescue = rescued_replay(replay_file(path))
        if not (rescue.moves_kept and rescue.contents.over):
            raise
        part = rescue.contents
        app.stack.push(rescue_question(app, rescue, lambda: watch(app, part), of_a_save=False))


def rescue_question(
    app: App, rescue: Rescue[Any], accept: Callable[[], object], *, of_a_save: bool
) -> QuestionScene:
    differs = capital(say("updates.differs", changed=what_changed(rescue.updates)))
    body = f"{differs}\n{rescue_note(rescue, of_a_save=of_a_save)}\n{say('updates.kept')}"
    answer = (say("updates.go_on" if of_a_save else "updates.watch"), accept)
    return QuestionScene(app, say("updates.title"), body, [answer], focus="answer 0")
