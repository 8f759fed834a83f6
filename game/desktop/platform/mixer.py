"""Adds the music and the effects together, so that one stream to the sound device is enough."""

import contextlib
import functools
import io
import threading
import wave
from collections import deque
from dataclasses import dataclass

import miniaudio  # type: ignore[import-untyped]
import numpy as np
from numpy.typing import NDArray

from game.desktop.platform.sound_requests import MOST_VOICES, MUSIC, Sound
from resources import sounds, synth

RATE, CHANNELS = 44100, 2
Frames = NDArray[np.int16]


@functools.lru_cache(128)
def frames_of(sound: Sound) -> Frames:
    """Make one of the game's sounds, or read a mod's. One that cannot be read is empty."""
    samples = b""
    with contextlib.suppress(KeyError, EOFError, wave.Error, miniaudio.MiniaudioError):
        if isinstance(sound, str):
            sound = synth.wav(sounds.music() if sound == MUSIC else sounds.EFFECTS[sound]())
        with wave.open(io.BytesIO(sound)) as file:
            rate = file.getframerate()
        if rate >= RATE // 20:  # a lower rate would stretch a small file to fill the memory
            samples = miniaudio.decode(sound, nchannels=CHANNELS, sample_rate=RATE).samples
    return np.frombuffer(samples, np.int16).reshape(-1, CHANNELS)


@dataclass(slots=True)
class _Voice:
    rest: Frames
    volume: float


class Mixer:
    """Holds what is playing. The device's own thread calls `mix`."""

    def __init__(self) -> None:
        self._voices: deque[_Voice] = deque(maxlen=MOST_VOICES)
        self._music: Frames = np.zeros((0, CHANNELS), np.int16)
        self._music_volume, self._music_at = 0.0, 0
        self._lock = threading.Lock()

    def play(self, frames: Frames, volume: float) -> None:
        with self._lock:
            self._voices.append(_Voice(frames, volume))

    def set_music(self, frames: Frames, volume: float) -> None:
        """Loop the music from where it was. At a volume of 0 it pauses."""
        with self._lock:
            self._music, self._music_volume = frames, volume

    def mix(self, count: int) -> bytes:
        """Return the next `count` frames."""
        total = np.zeros((count, CHANNELS))
        with self._lock:
            if self._music_volume and len(self._music):
                places = np.arange(self._music_at, self._music_at + count) % len(self._music)
                total += self._music[places] * self._music_volume
                self._music_at = (self._music_at + count) % len(self._music)
            for voice in self._voices:
                part, voice.rest = voice.rest[:count], voice.rest[count:]
                total[: len(part)] += part * voice.volume
            self._voices = deque((v for v in self._voices if len(v.rest)), MOST_VOICES)
        return total.clip(-32768, 32767).astype(np.int16).tobytes()
