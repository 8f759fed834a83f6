"""Draws a Shroom, its magic number, and its card."""

import math

from components.table.pieces import Shroom
from game.desktop.figures.portraits import gang_mark
from game.desktop.figures.spots import FIGURE_FEET, Spot
from game.desktop.render import pictures
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import CREAM, FADED, GOLD, PANEL, blend, gang_colour
from game.desktop.render.text_fitting import clipped, crowded, line_or_lines
from game.session.table.shroom_traits import shroom_traits
from resources.creature_words import half_of
from resources.table_art import colour_of


def draw_shroom(
    canvas: Canvas,
    shroom: Shroom,
    spot: Spot,
    time: float | None,
    mood: str = "",
    *,
    scale: float = 1,
    angle: float = 0,
    alpha: float = 1,
) -> None:
    """Draw a Shroom that breathes, and jumps when it is happy. With no time, it is still."""
    phase = shroom.magic * 1.3 + colour_of(shroom) * 2.1
    stretch = 1 if time is None else 1 + 0.022 * math.sin(time * 2.2 + phase)
    lift = 0.0
    if mood == "happy" and time is not None:
        bounce = abs(math.sin(time * 7 + phase))
        stretch, lift = 0.94 + 0.1 * bounce, 0.12 * bounce
    y = spot.y + ((1 - stretch) * FIGURE_FEET - lift) * spot.size * scale
    figure = (shroom.parts, shroom.skin, colour_of(shroom), mood, shroom.paint, spot.size)
    picture = (pictures.shroom, (*figure, shroom.placements, shroom.part_paint))
    canvas.put(
        picture, spot.x, y, sx=(2 - stretch) * scale, sy=stretch * scale, angle=angle, alpha=alpha
    )


def draw_mat(canvas: Canvas, spot: Spot) -> None:
    """Draw the mat that a Shroom at this spot stands on."""
    canvas.art("table/mat", spot.x, spot.y + spot.size * (FIGURE_FEET - 0.02), spot.size)


def magic_die(canvas: Canvas, shroom: Shroom, x: float, y: float, size: float) -> None:
    """Draw a Shroom's magic number as a die, on a chip of its colour."""
    tint = gang_colour(colour_of(shroom))
    canvas.panel(Box.around(x, y, size + 6, size + 6), tint, tint, radius=size * 0.3, line=1)
    canvas.art(f"table/die-{shroom.magic}", x, y, size)


def shroom_card(canvas: Canvas, shroom: Shroom, box: Box, time: float) -> None:
    """Draw a card with a Shroom's picture, its name and all its traits."""
    colour = gang_colour(colour_of(shroom))
    canvas.panel(box, blend(PANEL, colour, 0.13), colour, radius=22, line=4)
    spot = Spot(box.cx, box.y + 160, 190)
    canvas.art("fx/glow", spot.x, spot.y, 300, tint=colour, alpha=0.4, glow=True)
    draw_mat(canvas, spot)
    draw_shroom(canvas, shroom, spot, time)
    lift = 4 * crowded(canvas, shroom.name, box.w - 30)
    name = Box.around(box.cx, box.y + 304 - lift, box.w - 30, 54)
    line_or_lines(canvas, shroom.name, name, 32, GOLD, 0.5)
    half = half_of(shroom)
    canvas.text(
        clipped(half, box.w - 30, canvas.last_resort),
        box.cx,
        box.y + 340,
        19,
        box.w - 30,
        FADED,
        align=0.5,
    )
    x, y = box.x + 44, box.y + 388
    gang_mark(canvas, colour_of(shroom), x, y, 30)
    magic_die(canvas, shroom, x, y + 40, 26)
    canvas.icon(shroom.symbol, x, y + 80, 24, CREAM)
    canvas.icon(shroom.sign, x, y + 120, 24, CREAM)
    for row, fact in enumerate(shroom_traits(shroom)):
        line_or_lines(canvas, fact, Box(x + 30, y + 40 * row - 22, box.right - x - 44, 44), 19)
