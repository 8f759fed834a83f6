"""Shows the dusk on the field: where it lies, where it will fall next, and how soon."""

import math
from dataclasses import dataclass

from components.tiles import Tile, holds, ring
from components.views import View
from game.desktop.field.drawing import dusk_pictures
from game.desktop.field.drawing.tile_grid import TileGrid
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import CREAM, GOLD, VIOLET, Colour
from game.rounds.dusk_notes import SOON, countdown, dark_in, going_dark, night_next
from resources.dusk_art import sunset_opacity

SKY: Colour = (38, 26, 78)
FIREFLY: Colour = (255, 236, 150)
FIREFLIES = 10
_PLAQUE_HEIGHT = 30


@dataclass(slots=True)
class DuskLayer:
    """Draws the dusk of a view. An animation sets `falling`, which fades the next ring in."""

    falling: float = 0

    def covers(self, view: View, at: Tile) -> bool:
        """Whether a tile is dark, or nearly so."""
        next_ring = view.dusk is not None and holds(ring(view.size, view.dusk.rings), at)
        return holds(dark_in(view), at) or (next_ring and self.falling > 0.5)

    def draw_ground(self, canvas: Canvas, grid: TileGrid, view: View, time: float) -> None:
        """Draw all that lies under the mushrooms."""
        if (dusk := view.dusk) is None:
            return
        x, y, shape = grid.box.cx, grid.box.cy, (grid.size, dusk.rings, grid.box.w)
        canvas.put((dusk_pictures.sunset, shape), x, y, alpha=sunset_opacity(dusk.turns_left))
        canvas.put((dusk_pictures.boundary, shape), x, y, alpha=1 - self.falling)
        if dusk.rings:
            canvas.put((dusk_pictures.dark, shape), x, y, alpha=min(1, 3 * (1 - self.falling)))
        if self.falling:
            canvas.put(
                (dusk_pictures.dark, (grid.size, dusk.rings + 1, grid.box.w)),
                x,
                y,
                alpha=self.falling,
            )
        if night_next(view):
            canvas.art("fx/glow", x, y, grid.tile * 2.4, tint=GOLD, alpha=0.5, glow=True)
        canvas.art("piece/last-light", x, y, grid.tile, alpha=1 if night_next(view) else 0.6)
        _draw_fireflies(canvas, grid, dusk.rings, time)

    def draw_marks(self, canvas: Canvas, grid: TileGrid, view: View) -> None:
        """Draw the count, and a moon on each mushroom that the dark is about to catch."""
        if (dusk := view.dusk) is None or view.result is not None:
            return
        soon = dusk.turns_left <= SOON
        if not self.falling:
            for at in view.caps():
                if holds(going_dark(view), at):
                    x, y = grid.centre(at)
                    canvas.art(
                        "fx/moon", x - grid.tile * 0.33, y - grid.tile * 0.3, grid.tile * 0.42
                    )
        if not self.falling:
            _draw_count(canvas, grid, countdown(view), urgent=soon)


def _draw_fireflies(canvas: Canvas, grid: TileGrid, rings: int, time: float) -> None:
    """They wander round the ring that will go dark next."""
    half = (grid.size / 2 - rings - 0.5) * grid.tile
    for number in range(FIREFLIES):
        angle = math.tau * number / FIREFLIES + time * (0.03 if number % 2 else -0.02)
        across, down = math.cos(angle), math.sin(angle)
        reach = (half + 0.3 * grid.tile * math.sin(time * 0.7 + number)) / max(
            abs(across), abs(down)
        )
        blink = 0.5 + 0.5 * math.sin(time * 1.7 + number * 2.4)
        x, y = grid.box.cx + across * reach, grid.box.cy + down * reach
        canvas.art("fx/spore", x, y, grid.tile * 0.34, tint=FIREFLY, alpha=blink, glow=True)


def _draw_count(canvas: Canvas, grid: TileGrid, words: str, *, urgent: bool) -> None:
    width = min(grid.box.w, round(canvas.width(words, 18)) + 56)
    plaque = Box.around(grid.box.cx, grid.box.y - 4, width, _PLAQUE_HEIGHT)
    canvas.panel(plaque, SKY, GOLD if urgent else VIOLET, radius=_PLAQUE_HEIGHT / 2)
    canvas.art("fx/moon", plaque.x + 21, plaque.cy, 25)
    canvas.text(words, plaque.x + 40, plaque.cy, 18, width - 52, GOLD if urgent else CREAM)
