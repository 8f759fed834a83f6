"""The plate behind a side panel, which is only as tall as its words need."""

import math

from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas

_STEP = 44  # each height is another large picture to keep, so there are only a few


def draw_snug_plate(canvas: Canvas, room: Box, height: float) -> None:
    """Draw a plate at the top of `room`, for content of that `height`."""
    canvas.side_panel(room._replace(h=min(room.h, math.ceil(height / _STEP) * _STEP)))
