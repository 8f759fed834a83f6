"""Draws the mycelium: taut bright threads in a web, limp ones in a chain, and each web's size."""

import math

from game.desktop.render import pictures
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import FADED, NIGHT, WHITE, blend, gang_colour
from resources.art import Cutout

Point = tuple[float, float]
ROOTS = 0.24  # threads run this far below a tile's centre
_LENGTHS = (100, 141, 200, 283)  # in hundredths of a tile; any other is stretched from one of these
# How far a slack thread hangs, in hundredths of a tile. Between a mushroom and the one below it,
# it must swing out past the lower one's cap.
_SAG, _SWING = 36, 62


def draw_thread(
    canvas: Canvas,
    tile: float,
    ends: tuple[Point, Point],
    colour: int,
    strength: int,
    time: float,
    grown: float = 1,
    *,
    in_a_web: bool = False,
) -> None:
    """Draw a thread, or the share of it that has `grown`. With no `strength` it hangs slack.

    One that lies `in_a_web` needs no halo, since the web's shape glows under it.
    """
    (x, y), (to_x, to_y) = ends
    across, down, y = to_x - x, to_y - y, y + ROOTS * tile
    length, angle = 100 * math.hypot(across, down) / tile, math.degrees(math.atan2(down, across))
    drawn = min(_LENGTHS, key=lambda known: abs(known - length))
    reach, light = grown * length / drawn, gang_colour(colour, "light")
    if not strength:
        upright = abs(across) < 1
        sag = math.copysign(_SWING, -down) if upright else math.copysign(_SAG, across)
        dull = blend(light, FADED, 0.4)
        canvas.put((slack, (tile, drawn, sag)), x, y, sx=reach, sy=1, angle=angle, tint=dull)
        return
    if not in_a_web:
        pulse = 0.85 + 0.15 * math.sin(time * 3 + (x + y) / 70)
        halo, tint = (pictures.strand, (tile, drawn, "halo")), gang_colour(colour)
        canvas.put(halo, x, y, sx=reach, sy=1, angle=angle, tint=tint, alpha=pulse, glow=True)
    core = (pictures.strand, (tile, drawn, "core"))
    canvas.put(core, x, y, sx=reach, sy=1, angle=angle, tint=blend(light, WHITE, 0.6))
    along = grown * ((time * 0.55 + x / 200) % 1)
    spark = (x + across * along, y + down * along, tile * 0.36)
    canvas.art("fx/spore", *spark, tint=light, alpha=math.sin(along * math.pi), glow=True)


def slack(zoom: float, size: float, length: int, sag: float) -> Cutout:
    """Paint a thread along x that hangs down by `sag`, with a loose curl at its lowest point."""
    middle, curl = length / 2, -math.copysign(20, sag)
    path = (
        f"M0 0Q{middle * 0.3} {sag} {middle - 4} {sag}"
        f"C{middle + 18} {sag} {middle + 14} {sag + curl} {middle} {sag + curl}"
        f"S{middle - 18} {sag} {middle + 4} {sag}Q{length - middle * 0.3} {sag} {length} 0"
    )
    body = (
        f'<g fill="none" stroke-linecap="round"><path d="{path}" stroke="#2a1712" '
        f'stroke-width="7.5"/><path d="{path}" stroke="#fff" stroke-width="4" '
        'stroke-dasharray="9 5"/></g>'
    )
    view_box = f"-6 {min(0, sag) - 6} {length + 12} {abs(sag) + 12}"
    return pictures.shape(zoom * size / 100, view_box, body)


def draw_aura(canvas: Canvas, tile: float, spot: Point, colour: int, time: float) -> None:
    """Light the ground under one mushroom."""
    (x, y), alpha = spot, 0.9 + 0.1 * math.sin(time * 3 + sum(spot) / 70)
    canvas.art(
        "fx/glow", x, y + 0.1 * tile, tile * 1.75, tint=gang_colour(colour), alpha=alpha, glow=True
    )
    light = gang_colour(colour, "light")
    canvas.art("fx/glow", x, y + 0.32 * tile, tile * 1.75, sx=0.8, sy=0.42, tint=light, glow=True)


def draw_web_size(canvas: Canvas, tile: float, spot: Point, colour: int, strength: int) -> None:
    """Write a web's size on a spot."""
    side = 34 if canvas.largest_text else 32 if canvas.large_text or tile > 70 else 27
    box = Box.around(*spot, side, side)
    canvas.panel(box, NIGHT, gang_colour(colour, "light"), radius=side / 2, line=3)
    canvas.text(str(strength), box.cx, box.cy, side * 2 // 3, side, WHITE, align=0.5)
