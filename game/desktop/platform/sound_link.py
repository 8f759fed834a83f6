"""The game's end of the sound process. A thread starts and feeds it, so no frame waits for it."""

import contextlib
import os
import pickle
import queue
import subprocess
import sys
import threading
import time
from pathlib import Path

import game
from game.desktop.platform.sound_requests import BACKEND_VARIABLE, Job, Request

RESTART_SECONDS = 1.0  # the wait before a restart, which doubles while the process keeps failing
LONGEST_WAIT = 30.0
MOST_WAITING = 200  # requests


def _start() -> "subprocess.Popen[bytes]":
    # Not multiprocessing, which would run a script that opens the window all over again.
    frozen = getattr(sys, "frozen", False)
    return subprocess.Popen(
        [sys.executable, *(() if frozen else ("-m", "game")), game.SOUND_PROCESS_OPTION],
        cwd=None if frozen else Path(game.__file__).parents[1],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,  # where ALSA complains of having no card
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


class SoundLink:
    """Passes requests to the sound process, which it starts when needed, and again if it ends."""

    def __init__(self) -> None:
        self.process: subprocess.Popen[bytes] | None = None
        self._requests: queue.SimpleQueue[Request | None] = queue.SimpleQueue()
        self._music: Request | None = None
        self._thread = threading.Thread(target=self._keep_running, name="sound", daemon=True)
        self._closed = threading.Event()
        if os.environ.get(BACKEND_VARIABLE, "").lower() == "off":
            self._closed.set()

    def send(self, request: Request) -> None:
        if self._closed.is_set():
            return
        if request.job is Job.LOOP:
            self._music = request
        if request.job is Job.LOOP or self._requests.qsize() < MOST_WAITING:
            self._requests.put(request)
        if self._thread.ident is None:
            self._thread.start()

    def close(self) -> None:
        self._closed.set()
        self._requests.put(None)
        if self.process is not None:  # the thread may be stuck writing to it
            self.process.kill()

    def _keep_running(self) -> None:
        wait = RESTART_SECONDS
        while True:
            started = time.monotonic()
            with contextlib.suppress(OSError), _start() as self.process:
                try:
                    self._feed(self.process)
                finally:
                    self.process.kill()
            if time.monotonic() - started > LONGEST_WAIT:
                wait = RESTART_SECONDS
            if self._closed.wait(wait):
                return
            wait = min(2 * wait, LONGEST_WAIT)

    def _feed(self, process: "subprocess.Popen[bytes]") -> None:
        """Write requests until the process ends. A new one is first told of the music."""
        request = self._music
        while process.stdin and process.poll() is None and not self._closed.is_set():
            if request is not None:
                pickle.dump(request, process.stdin)
                process.stdin.flush()
            try:
                request = self._requests.get(timeout=RESTART_SECONDS)
            except queue.Empty:
                request = None
