"""Draws the spores that drift up the menus. The title screen has them, so they use no numpy."""

import math
from random import Random

from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import GLOW, GOLD

_luck = Random(7)
_SPORES = [([_luck.random() for _ in range(4)], GOLD if n % 3 else GLOW) for n in range(40)]


def drifting_spores(canvas: Canvas, box: Box, time: float, count: int) -> None:
    for (across, start, pace, size), tint in _SPORES[:count]:
        rise = (start + time * (0.012 + 0.02 * pace)) % 1
        x = box.x + box.w * across + 22 * math.sin(time * (0.3 + pace * 0.5) + start * 20)
        y, alpha = box.bottom - rise * box.h, math.sin(rise * math.pi) * 0.6
        canvas.art("fx/spore", x, y, 20, sx=0.4 + size * 0.55, tint=tint, alpha=alpha, glow=True)
