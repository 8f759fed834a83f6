"""Draws the mycelium: bright threads in a web, faint ones in a chain, and each web's size."""

import math

from game.desktop.render import pictures
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import NIGHT, WHITE, blend, gang_colour

Point = tuple[float, float]
ROOTS = 0.24  # threads run this far below a tile's centre
_LENGTHS = (100, 141, 200, 283)  # in hundredths of a tile; any other is stretched from one of these


def draw_thread(
    canvas: Canvas,
    tile: float,
    ends: tuple[Point, Point],
    colour: int,
    strength: int,
    time: float,
    grown: float = 1,
) -> None:
    """Draw a thread, or the share of it that has `grown`. With no `strength` it is faint."""
    (x, y), (to_x, to_y) = ends
    across, down, y = to_x - x, to_y - y, y + ROOTS * tile
    length, angle = 100 * math.hypot(across, down) / tile, math.degrees(math.atan2(down, across))
    drawn = min(_LENGTHS, key=lambda known: abs(known - length))
    pulse = 0.85 + 0.15 * math.sin(time * 3 + (x + y) / 70)
    light = gang_colour(colour, "light")
    if strength:
        strands = [("halo", gang_colour(colour), pulse), ("core", blend(light, WHITE, 0.6), 1)]
    else:
        strands = [("faint", light, pulse)]
    for style, tint, alpha in strands:
        picture, reach = (pictures.strand, (tile, drawn, style)), grown * length / drawn
        glow = style == "halo"
        canvas.put(picture, x, y, sx=reach, sy=1, angle=angle, tint=tint, alpha=alpha, glow=glow)
    if strength:
        along = grown * ((time * 0.55 + x / 200) % 1)
        spark = (x + across * along, y + down * along, tile * 0.36)
        canvas.art("fx/spore", *spark, tint=light, alpha=math.sin(along * math.pi), glow=True)


def draw_aura(canvas: Canvas, tile: float, spot: Point, colour: int, time: float) -> None:
    """Light the ground under a web's member, since neighbours hide the thread between them."""
    (x, y), alpha = spot, 0.9 + 0.1 * math.sin(time * 3 + sum(spot) / 70)
    canvas.art(
        "fx/glow", x, y + 0.1 * tile, tile * 1.75, tint=gang_colour(colour), alpha=alpha, glow=True
    )
    light = gang_colour(colour, "light")
    canvas.art("fx/glow", x, y + 0.32 * tile, tile * 1.75, sx=0.8, sy=0.42, tint=light, glow=True)


def draw_web_size(canvas: Canvas, tile: float, spot: Point, colour: int, strength: int) -> None:
    """Write a web's size in the corner of a member's tile."""
    side = 28 if canvas.large_text or tile > 70 else 24
    box = Box.around(spot[0] - tile / 2 + side / 2 - 3, spot[1] + tile / 2 - side / 2, side, side)
    canvas.panel(box, NIGHT, gang_colour(colour), radius=side / 2, line=2.5)
    canvas.text(str(strength), box.cx, box.cy, 16 if side == 24 else 18, side, WHITE, align=0.5)
