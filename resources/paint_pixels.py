"""Turns paint into arrays and back. `shroom_paint` cannot, since the title screen has no numpy."""

import numpy as np
from numpy.typing import NDArray

from resources import shroom_paint

Pixels = NDArray[np.uint8]  # rows of places in the palette
Mask = NDArray[np.bool_]


def unpacked(paint: bytes) -> Pixels:
    return np.array(shroom_paint.sheet(paint))


def packed(pixels: Pixels) -> bytes:
    image = shroom_paint.sheet(b"")
    image.frombytes(pixels.astype(np.uint8).tobytes())
    return shroom_paint.packed(image)


def grown(mask: Mask, pixels: int) -> Mask:
    """Widen the marks by some pixels on every side."""
    for _ in range(pixels):
        around = np.pad(mask, 1)
        mask = mask | around[2:, 1:-1] | around[:-2, 1:-1] | around[1:-1, 2:] | around[1:-1, :-2]
    return mask
