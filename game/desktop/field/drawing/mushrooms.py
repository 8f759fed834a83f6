"""A mushroom on the field. Its idle motion comes from its tile, so it cannot name a hidden cap."""

import math
from dataclasses import dataclass

from components.field import LEADER
from components.tiles import Tile
from game.desktop.figures.portraits import FEET, idle_face
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import WHITE, Colour
from resources.figure_layers import figure

# A mushroom is drawn at this share of a tile, so that a hat stays inside the field's frame and a
# web shows between neighbours.
SIZE = 0.86
_TALLEST = 1.13  # from the feet to the tip of the tallest hat, as a share of a mushroom's size
_CROWN, _CROWN_RISE = 0.56, 0.53  # its size, and its height above the middle, in the same shares


@dataclass(slots=True)
class MushroomSprite:
    """The picture of one mushroom, with every value that an animation may change."""

    at: Tile
    colour: int
    role: str | None
    x: float
    y: float
    lift: float = 0  # in tiles
    scale: float = 1
    stretch: float = 1
    angle: float = 0
    alpha: float = 1
    snare: float = 0  # how far a snare has closed on it
    snare_tint: Colour = WHITE
    face: str = ""

    def draw(self, canvas: Canvas, tile: float, time: float, calm: bool, face: str = "") -> None:
        face = self.face or face or ("scared" if self.snare else idle_face(time, self.at))
        lift, stretch, angle = (0, 1, 0) if calm else (self.lift, self.stretch, self.angle)
        stretch = max(0.1, stretch) * (1 + 0.025 * math.sin(time * 2.2 + self.at))
        across, down = self.scale / stretch, self.scale * stretch
        size, feet = tile * SIZE, self.y + FEET * tile
        if self.role is not None:
            shade = self.scale * (1 - lift * 0.6)
            ground = feet - shade * FEET * size
            canvas.art("mushroom/shadow", self.x, ground, size, sx=shade, alpha=self.alpha)
        # On the top row a hop is kept low, since the page ends just above the frame.
        feet = max(feet - lift * tile, _TALLEST * size * down)
        x, y = self.x, feet - down * FEET * size
        layers = figure(self.role, face)
        canvas.art(
            layers, x, y, size, self.colour, sx=across, sy=down, angle=angle, alpha=self.alpha
        )
        if self.role == LEADER:
            lean, rise = math.radians(angle), _CROWN_RISE * size * down
            top = (x + rise * math.sin(lean), y - rise * math.cos(lean))
            canvas.art(
                "ui/crown", *top, size * _CROWN, sx=across, sy=down, angle=angle, alpha=self.alpha
            )
        if self.snare:
            closing, alpha = self.scale * (2 - self.snare), self.snare * self.alpha
            canvas.art("mushroom/snare", x, y, size, sx=closing, tint=self.snare_tint, alpha=alpha)
