"""Lays the gangs' webs, loose chains and strengths on the field."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from components.tiles import Tile, tiles_of
from components.views import Group
from game.desktop.field.drawing.tile_grid import TileGrid
from game.desktop.figures.threads import draw_aura, draw_thread, draw_web_size
from game.desktop.figures.web_shapes import Link, draw_web, shape_of
from game.desktop.render.canvas import Canvas
from game.rounds.web_layout import fewest_links, number_spot


class Mycelium(NamedTuple):
    """The groups of one frame. A link fades as a member leaves, and grows when it is new."""

    grid: TileGrid
    groups: Sequence[Group]
    colours: Sequence[int]
    rooted: Callable[[Tile], float]  # how firmly the mushroom on a tile stands, from 0 to 1
    grown: Mapping[Link, float]  # each new link, from 0 to 1

    def draw_webs(self, canvas: Canvas, time: float) -> None:
        """While a web changes, its whole shape fades across the part that holds."""
        for group in self.groups:
            if not group.strength:
                continue
            colour = self.colours[group.gang]
            if not group.links:  # a mod may give strength to a mushroom that stands alone
                for at in tiles_of(group.members):
                    draw_aura(canvas, self.grid.tile, self.grid.centre(at), colour, time)
                continue
            shares = {link: self._share(link) for link in group.links}
            whole, pulse = min(shares.values()), 0.98 + 0.02 * math.sin(time * 3 + group.gang)
            holding = tuple(link for link, share in shares.items() if share == 1)
            for links, alpha in ((holding, 1 - whole), (group.links, whole)):
                if links and alpha:
                    shape = shape_of(links)
                    spot = self.grid.centre(shape.first)
                    draw_web(canvas, self.grid.tile, spot, shape, colour, alpha * pulse)

    def draw_threads(self, canvas: Canvas, time: float) -> None:
        tile, centre = self.grid.tile, self.grid.centre
        for group in self.groups:
            colour = self.colours[group.gang]
            for link in group.links if group.strength else fewest_links(group.links):
                loose, firm = sorted(link, key=self.rooted)
                ends, share = (centre(firm), centre(loose)), self._share(link)
                draw_thread(canvas, tile, ends, colour, group.strength, time, share, in_a_web=True)

    def draw_strengths(self, canvas: Canvas) -> None:
        tile, box = self.grid.tile, self.grid.box
        for group in self.groups:
            if group.strength and all(self.rooted(at) > 0.5 for at in tiles_of(group.members)):
                column, row = number_spot(group.members, self.grid.size)
                spot = (box.x + (column + 0.5) * tile, box.bottom - (row + 0.5) * tile)
                draw_web_size(canvas, tile, spot, self.colours[group.gang], group.strength)

    def _share(self, link: Link) -> float:
        return self.grown.get(link, 1) * min(map(self.rooted, link))
