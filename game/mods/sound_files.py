"""Turns a mod's sound into the plain WAV that the mixer plays."""

import contextlib
import io
import wave
from functools import lru_cache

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


def _samples(data: bytes) -> bytes:
    """Decode a piece at a time, since a small file can hold hours of silence."""
    import miniaudio  # type: ignore[import-untyped]  # most mods never need it

    samples = bytearray()
    with contextlib.suppress(miniaudio.MiniaudioError):
        for piece in miniaudio.stream_memory(data, nchannels=CHANNELS, sample_rate=RATE):
            samples += piece.tobytes()
            if len(samples) > LONGEST_SECONDS * RATE * _FRAME_BYTES:
                raise ValueError(f"a sound may last at most {LONGEST_SECONDS} seconds")
    if not samples:
        raise ValueError("a sound must be a WAV or an OGG Vorbis file")
    return bytes(samples)
