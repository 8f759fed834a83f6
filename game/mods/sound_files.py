"""Turns a mod's sound into the plain WAV that the mixer plays."""

import contextlib
import io
import wave
from functools import lru_cache

from resources.words import say

RATE, CHANNELS, LONGEST_SECONDS = 44100, 2, 30
_FRAME_BYTES = 2 * CHANNELS


@lru_cache(maxsize=64)
def plain_wav(data: bytes) -> bytes:
    """Take a WAV of any depth, or an OGG Vorbis file."""
    with contextlib.suppress(wave.Error, EOFError, RuntimeError), wave.open(io.BytesIO(data)) as it:
        if it.getsampwidth() <= 2 and it.getnchannels() <= 2:
            return data
    converted = io.BytesIO()
    samples = _samples(data)
    with wave.open(converted, "wb") as file:
        file.setparams((CHANNELS, 2, RATE, 0, "NONE", ""))
        file.writeframes(samples)
    return converted.getvalue()


def check_ogg(data: bytes) -> None:
    """Refuse an OGG that is too long or is damaged, without taking the time to decode it."""
    import miniaudio  # type: ignore[import-untyped]  # most mods never need it

    try:
        seconds = miniaudio.vorbis_get_info(data).duration
    except miniaudio.MiniaudioError:
        seconds = 0
    if not seconds:
        raise ValueError(say("mod_error.damaged_ogg"))
    if seconds > LONGEST_SECONDS:
        raise ValueError(say("mod_error.long_sound", count=LONGEST_SECONDS))


def _samples(data: bytes) -> bytes:
    """Decode a piece at a time, since a small file can hold hours of silence."""
    import miniaudio

    samples = bytearray()
    with contextlib.suppress(miniaudio.MiniaudioError):
        for piece in miniaudio.stream_memory(data, nchannels=CHANNELS, sample_rate=RATE):
            samples += piece.tobytes()
            if len(samples) > LONGEST_SECONDS * RATE * _FRAME_BYTES:
                raise ValueError(say("mod_error.long_sound", count=LONGEST_SECONDS))
    if not samples:
        raise ValueError(say("mod_error.not_a_sound"))
    return bytes(samples)
