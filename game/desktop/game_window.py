"""Sporefield's window: it opens on the title screen, and goes back there after an error."""

import sys
from functools import partial

from game.base.mod_errors import ModError
from game.desktop.core.app import App
from game.desktop.core.open_folder import open_folder
from game.desktop.core.window import AppWindow
from game.desktop.dialogs.question_scene import QuestionScene
from game.desktop.menus.title_scene import TitleScene
from game.storage.save_store import SaveSlot
from resources.words import say


class GameWindow(AppWindow):
    """Connects the window to the scenes that it must know of."""

    def apologise(self, error: Exception) -> None:
        """Start again from the title screen, and say where the log is."""
        from game.base.crash_log import apology, write_log

        old, log = self.app, write_log(error, self._folder)
        saved = any(map(old.store.has_save, SaveSlot))
        self.begin(self._folder, old.games.fresh_seed(), old.mod_runner.library)
        self.app.dev = old.dev
        self.pads.discover()
        self.set_update_rate(self._rate)  # pyglet drops a timer whose call has raised
        self.renderer.start_afresh()
        print(words := apology(error, log), file=sys.stderr)
        answers = (
            [(say("mishap.folder"), partial(open_folder, self.app, log.parent))] if log else []
        )
        body = words + f"\n\n{say('mishap.saved')}" * saved
        self.app.stack.push(QuestionScene(self.app, say("mishap.title"), body, answers))

    def _open_first_scene(self) -> None:
        open_title(self.app)


def open_title(app: App) -> None:
    """Start an app on the title screen."""
    app.report = _report_mod_failure
    app.stack.go(TitleScene(app))


def _report_mod_failure(app: App, fault: ModError) -> None:
    # The dialog imports the rules, which the title screen opens without.
    from game.desktop.menus.mod_failure import report_trouble

    report_trouble(app, fault)
