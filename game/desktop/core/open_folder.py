"""Asks the desktop to show a folder."""

import contextlib
from pathlib import Path

from game.desktop.core.app import App
from game.desktop.platform import file_manager
from resources.words import say


def open_folder(app: App, folder: Path) -> None:
    """Show a folder, and say where it is, since a Deck's gaming mode has no file manager."""
    with contextlib.suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    file_manager.show(folder)
    app.notices.show(say("notice.folder", folder=folder.absolute()), 10)
