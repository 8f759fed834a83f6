"""Sporefield's window: it opens on the title screen, and goes back there after an error."""

import sys
from pathlib import Path

from game.desktop.core.window import AppWindow
from game.desktop.first_scenes import open_apology, open_title


class GameWindow(AppWindow):
    """Connects the window to the scenes that it must know of."""

    def apologise(self, error: Exception) -> None:
        """Start again from the title screen, and say where the log is."""
        from game.base.crash_log import apology, write_log

        old, log = self.app, write_log(error, self._folder)
        self.begin(self._folder, old.games.fresh_seed(), old.mod_runner.library)
        self.app.store.folder.take_over(old.store.folder)
        self.app.dev = old.dev
        self.pads.discover()
        self.set_update_rate(self._rate)  # pyglet drops a timer whose call has raised
        self.renderer.start_afresh()
        print(words := apology(error, log), file=sys.stderr)
        open_apology(self.app, words, log)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        from game.desktop.dropped_files import take_in  # it imports the rules

        take_in(self.app, [Path(path) for path in paths])

    def _open_first_scene(self) -> None:
        open_title(self.app)
