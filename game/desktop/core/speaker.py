"""Plays the sounds. With no sound device, or a broken one, the game is simply silent."""

import io
import logging
from collections.abc import Callable
from typing import Any

import pyglet.media

from resources.mod_assets import active_assets

MOST_VOICES = 10
MUSIC = "music"


def _recording(name: str) -> bytes:
    from resources import sounds, synth  # the window opens without numpy

    return active_assets().sounds.get(name) or synth.wav(
        sounds.music() if name == MUSIC else sounds.EFFECTS[name]()
    )


class Speaker:
    """Plays effects and the music through pyglet, making each sound when it is first needed."""

    def __init__(self) -> None:
        self._sources: dict[str | bytes, Any] = {}
        self._voices: list[Any] = []
        self._music: Any = None
        self._broken = False

    def play(self, name: str, volume: float) -> None:
        if volume:
            self._try(lambda: self._play(name, volume))

    def prepare(self, name: str) -> None:
        """Make a sound ahead of the moment that needs it."""
        self._try(lambda: self._source(name))

    def set_music(self, volume: float) -> None:
        """Set the music's volume. At 0 it pauses."""
        if volume != (self._music.volume if self._music else 0):
            self._try(lambda: self._set_music(volume))

    def close(self) -> None:
        for player in filter(None, (*self._voices, self._music)):
            self._try(player.delete)
        self._voices, self._music = [], None

    def _try(self, job: Callable[[], None]) -> None:
        """Do something with the audio driver. After one failure, stay silent for good."""
        if not self._broken:
            try:
                job()
            except Exception:  # each audio driver raises errors of its own
                logging.getLogger(__name__).info("Sound is off.", exc_info=True)
                self._broken = True

    def _source(self, name: str) -> Any:
        key = active_assets().sounds.get(name, name)  # a reloaded mod may have changed its sound
        if key not in self._sources:
            file = io.BytesIO(_recording(name))
            self._sources[key] = pyglet.media.load("sound.wav", file, streaming=False)
        return self._sources[key]

    def _player(self, name: str) -> Any:
        player = pyglet.media.Player()
        player.queue(self._source(name))
        return player

    def _play(self, name: str, volume: float) -> None:
        if len(self._voices) >= MOST_VOICES:
            self._voices.pop(0).delete()
        self._voices.append(self._player(name))
        self._voices[-1].volume = volume
        self._voices[-1].play()

    def _set_music(self, volume: float) -> None:
        if self._music is None:
            self._music = self._player(MUSIC)
            self._music.loop = True
        self._music.volume = volume
        if not volume:
            self._music.pause()
        elif not self._music.playing:
            self._music.play()
