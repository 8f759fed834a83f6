"""Makes the few instruments that the sound effects and the music are played on, with numpy."""

import io
import wave

import numpy as np
from numpy.typing import NDArray

RATE = 22050
Wave = NDArray[np.float64]


def _times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _shaped(sound: Wave, attack: float, decay: float) -> Wave:
    """Make a sound rise, die away, and end on zero so that it does not click."""
    t = np.arange(len(sound)) / RATE
    shaped: Wave = sound * np.minimum(t / attack, 1) * np.exp(-t / decay)
    shaped *= np.minimum((t[-1] - t) / 0.02, 1)
    return shaped


def hertz(note: float) -> float:
    """Return the pitch of a MIDI note number."""
    return float(440 * 2 ** ((note - 69) / 12))


def pluck(note: float, seconds: float = 0.5) -> Wave:
    """Play a note on a thumb piano."""
    t = _times(seconds)
    phase = 2 * np.pi * hertz(note) * t
    ring = 0.3 * np.sin(2 * phase) * np.exp(-9 * t) + 0.14 * np.sin(5.4 * phase) * np.exp(-34 * t)
    return _shaped(np.sin(phase) + ring, 0.004, seconds / 4)


def hum(note: float, seconds: float) -> Wave:
    """Play a soft note that swells and fades."""
    t = _times(seconds)
    phase = 2 * np.pi * hertz(note) * t
    voice = np.sin(phase) + 0.5 * np.sin(1.003 * phase) + 0.15 * np.sin(2 * phase)
    swelling: Wave = voice * np.sin(np.pi * t / seconds) ** 2
    return swelling


def slide(start: float, end: float, seconds: float, wobble: float = 0) -> Wave:
    """Whistle from one note to another."""
    t = _times(seconds)
    pitch = np.geomspace(hertz(start), hertz(end), len(t)) * (1 + wobble * np.sin(110 * t))
    phase = 2 * np.pi * pitch.cumsum() / RATE
    return _shaped(np.sin(phase) + 0.18 * np.sin(2 * phase), 0.006, seconds / 2)


def rustle(seconds: float, dullness: int, attack: float = 0.01) -> Wave:
    """Make noise, smoothed over `dullness` samples."""
    noise = np.random.RandomState(dullness).uniform(-1, 1, round(seconds * RATE))
    smooth = np.convolve(noise, np.hanning(dullness + 2), "same").astype(np.float64)
    return _shaped(smooth / np.abs(smooth).max(), attack, seconds / 3)


def mix(*parts: tuple[float, float, Wave]) -> Wave:
    """Add sounds together. Each part is its start in seconds, its loudness and its sound."""
    whole = np.zeros(max(round(start * RATE) + len(sound) for start, _, sound in parts))
    for start, loudness, sound in parts:
        whole[round(start * RATE) :][: len(sound)] += loudness * sound
    return whole


def wav(sound: Wave) -> bytes:
    """Pack a sound as a WAV file of 16 bits, softening any peak that would clip."""
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes((np.tanh(sound) * 32000).astype("<i2").tobytes())
    return file.getvalue()
