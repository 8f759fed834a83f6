"""Starts the desktop's own programs, such as its file manager."""

import contextlib
import os
import subprocess
import sys
from collections.abc import Iterable, Sequence


def _environment() -> dict[str, str]:
    """Return ours, less the frozen release's libraries, which would break another program."""
    environment = dict(os.environ)
    if bundle := getattr(sys, "_MEIPASS", None):
        folders = environment.pop("LD_LIBRARY_PATH", "").split(os.pathsep)
        if others := [folder for folder in folders if folder and folder != bundle]:
            environment["LD_LIBRARY_PATH"] = os.pathsep.join(others)
    return environment


def start_first(commands: Iterable[Sequence[str]]) -> "subprocess.Popen[bytes] | None":
    """Start the first of these that is installed. It is not waited for, and outlives the game."""
    for command in commands:
        with contextlib.suppress(OSError, ValueError):
            return subprocess.Popen(
                command,
                env=_environment(),
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
    return None
