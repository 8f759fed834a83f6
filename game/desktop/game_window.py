"""Sporefield's window: it opens on the title screen, and goes back there after an error."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.desktop.core.window import AppWindow
from game.desktop.first_scenes import open_apology, open_title
from game.desktop.platform.error_trap import ErrorTrap
from game.storage.mod_library import ModLibrary


class GameWindow(AppWindow):
    """Connects the window to the scenes that it must know of, and to the trap for errors."""

    def __init__(self, folder: Path, seed: int, mods: ModLibrary | None = None) -> None:
        self.errors = ErrorTrap()
        super().__init__(folder, seed, mods)

    def dispatch_event(self, *event: Any) -> Any:
        if self.errors.holding and event[0] in ("on_activate", "on_deactivate"):
            self.app.focused = event[0] == "on_activate"  # the system will not say so again
        return self.errors.call(super().dispatch_event, *event)

    def _dispatch_frame(self, delta_time: float) -> None:
        self.errors.call(super()._dispatch_frame, delta_time)

    @property
    def closing(self) -> bool:
        return not self._started

    def apologise(self, error: Exception) -> None:
        """Start again from the title screen, and say where the log is."""
        from game.base.crash_log import apology, write_log

        old, log = self.app, write_log(error, self._folder)
        self.begin(self._folder, old.games.fresh_seed(), old.mod_runner.library)
        self.app.store.folder.take_over(old.store.folder)
        self.app.dev, self.app.focused = old.dev, old.focused
        self.app.phones.listen = old.phones.listen
        self.pads.discover()
        self.set_update_rate(self._rate)  # pyglet drops a timer whose call has raised
        self.renderer.start_afresh()
        self.on_resize(*self.get_size())  # events were ignored since the error
        _complain(words := apology(error, log))
        open_apology(self.app, words, log)

    def give_up(self, error: BaseException) -> None:
        """Say where the log is, and close. On Apple silicon, closing ends the process."""
        from game.base.crash_log import apology, write_log
        from game.desktop.platform import message_box

        if isinstance(error, Exception):  # Ctrl-C needs no apology
            _complain(words := apology(error, write_log(error, self._folder)))
            with suppress(Exception):
                self.set_visible(False)  # a full screen would cover the box
            message_box.show_if_unread(words)
        with suppress(Exception):
            self.close()

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        from game.desktop.dropped_files import take_in  # it imports the rules

        take_in(self.app, [Path(path) for path in paths])

    def _open_first_scene(self) -> None:
        open_title(self.app)


def _complain(words: str) -> None:
    with suppress(OSError):  # whatever was reading may have gone
        print(words, file=sys.stderr)
