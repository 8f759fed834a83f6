"""Plays the sounds. With no sound device the game is silent, until there is one."""

import time

from game.desktop.platform.sound_link import SoundLink
from game.desktop.platform.sound_requests import MOST_VOICES, MUSIC, Job, Request
from resources.mod_assets import active_assets

__all__ = ["MOST_VOICES", "MUSIC", "Speaker"]


class Speaker:
    """Asks the sound process for effects and the music. Every call returns at once."""

    def __init__(self) -> None:
        self.link = SoundLink()
        self._music_volume = 0.0

    def play(self, name: str, volume: float) -> None:
        if volume:
            self._ask(Job.PLAY, name, volume)

    def prepare(self, name: str) -> None:
        """Have a sound made ahead of the moment that needs it."""
        self._ask(Job.PREPARE, name)

    def set_music(self, volume: float) -> None:
        """Set the music's volume. At 0 it pauses."""
        if volume != self._music_volume:
            self._music_volume = volume
            self._ask(Job.LOOP, MUSIC, volume)

    def close(self) -> None:
        self.link.close()

    def _ask(self, job: Job, name: str, volume: float = 0) -> None:
        self.link.send(Request(job, active_assets().sounds.get(name, name), volume, time.time()))
