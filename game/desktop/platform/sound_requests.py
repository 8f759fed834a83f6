"""What the game asks of its sound process."""

from enum import Enum, auto
from typing import NamedTuple

MOST_VOICES = 10
MUSIC = "music"
BACKEND_VARIABLE = "SPOREFIELD_SOUND"  # "off", or a back end of miniaudio's, such as "alsa"

Sound = str | bytes  # the name of one of the game's sounds, or a mod's WAV file


class Job(Enum):
    PREPARE = auto()
    PLAY = auto()
    LOOP = auto()


class Request(NamedTuple):
    job: Job
    sound: Sound
    volume: float
    made_at: float  # by the wall clock, which both processes share
