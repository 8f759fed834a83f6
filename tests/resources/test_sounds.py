import io
import wave

import numpy as np
import pytest

from components.events import event_kind
from game.desktop.field.animation.playback import EVENT_ANIMATIONS
from resources import sounds, synth


@pytest.mark.parametrize(
    "make", [*sounds.EFFECTS.values(), sounds.music], ids=[*sounds.EFFECTS, "music"]
)
def test_a_sound_is_audible_and_never_clips(make):
    with wave.open(io.BytesIO(synth.wav(make()))) as file:
        samples = np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32768
    assert 0.03 < np.abs(samples).max() < 0.99
    assert abs(samples[-1] - samples[0]) < 0.05  # or it would click


def test_every_event_but_the_secret_bump_has_a_sound():
    assert {event_kind(kind) for kind in EVENT_ANIMATIONS} - set(sounds.EFFECTS) == {"bumped"}
