"""The scenes that an app opens on: the title screen, and an apology after an error.

This also gives the app the dialogs that it may need over any scene, and the way from a review
into a solo game.
"""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.base.mod_errors import ModError
from game.desktop.core.app import App
from game.desktop.core.open_folder import open_folder
from game.desktop.dialogs.question_scene import QuestionScene
from game.desktop.menus.title_scene import TitleScene
from game.desktop.menus.unsaved_work_scene import UnsavedWorkScene
from resources.words import say

if TYPE_CHECKING:  # it imports the rules, which the title screen opens without
    from game.formats.field.replays import FieldReplay


def open_title(app: App) -> None:
    app.report = _report_mod_failure
    app.reload_mods = _reload_mods
    app.ask_before_quitting = _ask_before_quitting
    app.try_again = _try_again
    app.stack.go(TitleScene(app))


def open_apology(app: App, words: str, log: Path | None) -> None:
    """Say what went wrong, offer the log's folder, and say so if a game can be continued."""
    answers = [(say("mishap.folder"), partial(open_folder, app, log.parent))] if log else []
    if app.store.games.last_played() is not None:
        words += f"\n\n{say('mishap.saved')}"
    app.stack.push(QuestionScene(app, say("mishap.title"), words, answers))


def _report_mod_failure(app: App, fault: ModError) -> None:
    # The dialog imports the rules, which the title screen opens without.
    from game.desktop.menus.mod_failure import report_trouble

    report_trouble(app, fault)


def _reload_mods(app: App) -> None:
    from game.desktop.menus.mod_failure import reload_and_report

    reload_and_report(app)


def _try_again(app: App, replay: "FieldReplay", moves: int, gang: int) -> None:
    from game.desktop.solo.retry import try_again

    try_again(app, replay, moves, gang)


def _ask_before_quitting(app: App, unsaved: list[str]) -> None:
    if isinstance(app.stack.top, UnsavedWorkScene):  # the window was closed twice
        app.stack.pop()
    app.stack.push(UnsavedWorkScene(app, unsaved))
