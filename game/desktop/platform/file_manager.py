"""Shows a folder in the system's file manager."""

import contextlib
import os
import sys
import threading
from pathlib import Path

from game.desktop.platform.other_programs import start_first


def show(folder: Path) -> threading.Thread:
    """Return at once, with the thread that waits for the file manager."""
    thread = threading.Thread(target=_show, args=(str(folder.absolute()),), daemon=True)
    thread.start()
    return thread


def _show(folder: str) -> None:
    if sys.platform == "win32":
        with contextlib.suppress(OSError):
            os.startfile(folder)
    else:
        openers = [["open"]] if sys.platform == "darwin" else [["xdg-open"], ["gio", "open"]]
        if process := start_first([*opener, folder] for opener in openers):
            process.wait()
