"""Writes down an error that nothing expected, for its player to send on."""

import contextlib
import platform
import sys
import tempfile
import time
import traceback
from pathlib import Path

from game import VERSION
from game.base.files import home
from game.base.running_mods import running
from resources.language_codes import ENGLISH
from resources.words import say, speaking


def write_log(error: BaseException, players: Path | None = None) -> Path | None:
    """Write the log in the player's folder, or else the temporary one, and return its path."""
    mods = ", ".join(f"{mod.name} {mod.version}" for mod in running()) or "none"
    facts = (f"Sporefield {VERSION}", platform.platform(), f"Python {sys.version}", f"Mods: {mods}")
    with speaking(ENGLISH):
        text = "\n".join((*facts, "", *traceback.format_exception(error)))
    for folder in ((players or home()) / "logs", None):
        with contextlib.suppress(OSError):
            folder = (folder or Path(tempfile.gettempdir())).absolute()
            path = folder / f"sporefield-error-{time.strftime('%Y-%m-%d-%H%M%S')}.txt"
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
                file.write(text)
            return path
    return None


def apology(error: BaseException, log: Path | None) -> str:
    """Tell the player what went wrong, and where its log is."""
    cause = f"{type(error).__name__}: {error}"[:200]
    return say("mishap.logged" if log else "mishap.unlogged", cause=cause, log=log)
