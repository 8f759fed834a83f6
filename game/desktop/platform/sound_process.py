"""The process that owns the sound device, and makes and mixes every sound.

A driver may block, hang, crash or write to standard error, and a thread that synthesises would
starve the window. None of that reaches the game from here. If the device is lost, this process
just ends, since a driver cannot be trusted to close it, and `SoundLink` starts another.
"""

import contextlib
import faulthandler
import os
import pickle
import queue
import signal
import threading
import time
from collections.abc import Callable, Generator
from typing import Any, NoReturn

import miniaudio  # type: ignore[import-untyped]

from game.desktop.platform.mixer import CHANNELS, RATE, Mixer, frames_of
from game.desktop.platform.sound_requests import BACKEND_VARIABLE, Job, Request

BUFFER_MS = 20
LATE_SECONDS = 0.5  # an effect that has waited longer no longer fits the picture
RETRY_SECONDS = 2.0
LOST_SECONDS = 3.0  # a device that takes nothing for this long has gone
QUIET_SECONDS = 30.0  # after this much silence the device is closed, so that it can sleep
HUNG_SECONDS = 20.0


class DeviceLostError(Exception):
    """The sound device has stopped taking sound."""


def open_device() -> Any:
    """Open the system's default device, or return None if there is none."""
    wanted = os.environ.get(BACKEND_VARIABLE, "").upper()
    real = [each for each in miniaudio.Backend if each.name not in ("NULL", "CUSTOM")]
    backends = [each for each in miniaudio.Backend if each.name == wanted] or real
    try:
        return miniaudio.PlaybackDevice(
            nchannels=CHANNELS,
            sample_rate=RATE,
            buffersize_msec=BUFFER_MS,
            backends=backends,
            app_name="Sporefield",
        )
    except miniaudio.MiniaudioError:
        return None


class SoundOutput:
    """Carries out requests, and keeps a device open while there is something to hear."""

    def __init__(
        self, opener: Callable[[], Any] = open_device, clock: Callable[[], float] = time.time
    ) -> None:
        self._opener, self._clock = opener, clock
        self._mixer = Mixer()
        self._device: Any = None
        self._music: Request | None = None
        self._tried_at = self._needed_at = self._taken_at = 0.0

    def take(self, request: Request) -> None:
        if request.job is Job.PREPARE:
            frames_of(request.sound)
        elif request.job is Job.LOOP:
            self._music = request
        elif self._clock() - request.made_at < LATE_SECONDS and self._need_device():
            self._mixer.play(frames_of(request.sound), request.volume)

    def tend(self) -> None:
        """Keep the music going, and see to a device that is missing, lost or not needed."""
        music = self._music
        if music and (self._need_device() if music.volume else self._device):
            self._mixer.set_music(frames_of(music.sound), music.volume)
        if self._device is None:
            return
        if self._since(self._taken_at) > LOST_SECONDS:
            raise DeviceLostError
        if self._since(self._needed_at) > QUIET_SECONDS:
            self._device.close()
            self._device = None

    def _since(self, moment: float) -> float:
        return abs(self._clock() - moment)  # the wall clock may be set back

    def _need_device(self) -> bool:
        self._needed_at = self._clock()
        if self._device is None and self._since(self._tried_at) >= RETRY_SECONDS:
            self._device = self._opener()
            self._tried_at = self._taken_at = self._clock()
            if self._device is not None:
                next(stream := self._stream())
                self._device.start(stream)
        return self._device is not None

    def _stream(self) -> Generator[bytes, int, None]:
        count = yield b""
        while True:
            self._taken_at = self._clock()
            count = yield self._mixer.mix(count)


def _take_standard_input() -> int:
    """Move the pipe aside. On Windows, a library may hang as it loads while that is being read."""
    pipe = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    return pipe


def _listen(descriptor: int, requests: "queue.SimpleQueue[Request]") -> None:
    """Read requests from the game, and end the process when the game has gone."""
    try:
        with os.fdopen(descriptor, "rb") as pipe:
            while True:
                requests.put(pickle.load(pipe))
    finally:
        os._exit(0)


def serve() -> NoReturn:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the game's to handle
    requests: queue.SimpleQueue[Request] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(_take_standard_input(), requests), daemon=True).start()
    output = SoundOutput()
    try:
        while True:
            faulthandler.dump_traceback_later(HUNG_SECONDS, exit=True, file=2)
            with contextlib.suppress(queue.Empty):
                output.take(requests.get(timeout=1))
            output.tend()
    finally:
        os._exit(1)  # without closing the device, which might never return
