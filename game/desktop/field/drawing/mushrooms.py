"""A mushroom on the field. Its idle motion comes from its tile, so it cannot name a hidden cap."""

import math
from dataclasses import dataclass

from components.tiles import Tile
from game.desktop.figures.portraits import FEET, figure, idle_face
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import WHITE, Colour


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
        if self.role is not None:
            shade = self.scale * (1 - lift * 0.6)
            ground = self.y + (1 - shade) * FEET * tile
            canvas.art("mushroom/shadow", self.x, ground, tile, sx=shade, alpha=self.alpha)
        x, y = self.x, self.y + ((1 - down) * FEET - lift) * tile
        layers = figure(self.role, face)
        canvas.art(
            layers, x, y, tile, self.colour, sx=across, sy=down, angle=angle, alpha=self.alpha
        )
        if self.snare:
            closing, alpha = self.scale * (2 - self.snare), self.snare * self.alpha
            canvas.art("mushroom/snare", x, y, tile, sx=closing, tint=self.snare_tint, alpha=alpha)
