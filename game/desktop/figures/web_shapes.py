"""Paints a web as one glowing shape, with a rim that runs round all of its members.

Neighbours hide the thread between them, but they cannot hide the rim.
"""

import math
import random
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from components.tiles import Tile, column_row
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import WHITE, blend, gang_colour
from resources.art import Cutout

Link = tuple[Tile, Tile]
Spot = tuple[int, int]  # in tiles, across and down
Links = tuple[tuple[Spot, Spot], ...]

# In tiles: how far the rim lies from a member and from a link, how softly it bends, and the room
# that its glow needs.
_ROUND_A_MEMBER, _ALONG_A_LINK, _SOFTNESS, _MARGIN = 0.6, 0.3, 0.13, 0.86
_LARGEST_TILE = 96  # a shape for larger tiles is stretched, so that it fits the shared atlas
_RIM = 128  # the rim is where the blurred silhouette has this level, of 255


class WebShape(NamedTuple):
    """A web's links about its `first` member, to be turned clockwise by `angle`."""

    first: Tile
    links: Links
    angle: int


@lru_cache(maxsize=512)
def shape_of(links: tuple[Link, ...]) -> WebShape:
    """Describe a web so that it shares a picture with every web of its shape, however turned."""
    spots = {at: (column_row(at)[0], -column_row(at)[1]) for link in links for at in link}
    ways = []
    for angle in (0, 90, 180, 270):
        first = min(spots, key=spots.__getitem__)
        moved = {at: (x - spots[first][0], y - spots[first][1]) for at, (x, y) in spots.items()}
        ends = ((moved[one], moved[other]) for one, other in links)
        ways.append(WebShape(first, tuple(sorted((min(it), max(it)) for it in ends)), angle))
        spots = {at: (y, -x) for at, (x, y) in spots.items()}
    return min(ways, key=lambda way: way.links)


def draw_web(
    canvas: Canvas,
    tile: float,
    spot: tuple[float, float],
    shape: WebShape,
    colour: int,
    alpha: float = 1,
) -> None:
    """Draw a web whose first member stands on `spot`."""
    size = min(tile, _LARGEST_TILE)
    picture = (paint_web, (shape.links, size, colour))
    canvas.put(picture, *spot, sx=tile / size, angle=shape.angle, alpha=alpha)


def paint_web(zoom: float, links: Links, tile: float, colour: int) -> Cutout:
    """Colour a blurred silhouette by its level, and twist two fine strands about its rim."""
    side = zoom * tile
    silhouette, left, top = _silhouette(links, side)
    levels = silhouette.filter(ImageFilter.GaussianBlur(_SOFTNESS * side))
    image = Image.merge("RGBA", [levels.point(channel) for channel in _shades(colour)])
    luck, knots = random.Random(1), [math.ceil(length / side * 4.5) for length in levels.size]
    for _ in range(2):
        bumps = bytes(luck.randrange(120) for _ in range(math.prod(knots)))
        ripple = Image.frombytes("L", (knots[0], knots[1]), bumps)
        ripple = ripple.resize(levels.size, Image.Resampling.BICUBIC)
        strand = ImageChops.add(levels, ripple, offset=-60).point(_STRAND)
        image.paste((*blend(gang_colour(colour, "light"), WHITE, 0.85), 255), mask=strand)
    return Cutout(image, left, top)


def _silhouette(links: Links, side: float) -> tuple[Image.Image, int, int]:
    """Fill in the members, the links and the ground that they enclose."""
    members = sorted({spot for link in links for spot in link})
    xs, ys = zip(*members, strict=True)
    left, top = (math.floor((min(it) - _MARGIN) * side) for it in (xs, ys))
    right, bottom = (math.ceil((max(it) + _MARGIN) * side) for it in (xs, ys))
    image = Image.new("L", (right - left, bottom - top))
    pen = ImageDraw.Draw(image)

    def points(spots: Iterable[Spot]) -> list[tuple[float, float]]:
        return [(x * side - left - 0.5, y * side - top - 0.5) for x, y in spots]

    for centre in points(members):
        pen.circle(centre, _ROUND_A_MEMBER * side, fill=255)
    for link in links:
        pen.line(points(link), 255, round(2 * _ALONG_A_LINK * side))
    for corners in combinations(members, 3):
        if all(pair in links for pair in combinations(corners, 2)):
            pen.polygon(points(corners), 255)
    return image, left, top


def _bell(level: int, width: float) -> float:
    return math.exp(-(((level - _RIM) / width) ** 2))


_STRAND = [round(230 * _bell(level, 10)) for level in range(256)]


@cache
def _shades(colour: int) -> list[list[int]]:
    """List the red, green, blue and opacity for each level: a halo, a white rim, and a veil."""
    main, light = gang_colour(colour), gang_colour(colour, "light")
    shades = []
    for level in range(256):
        tone = blend(blend(main, light, _bell(level, 48)), WHITE, min(1, 1.2 * _bell(level, 17)))
        if level < _RIM:
            opacity = (level / _RIM) ** 0.7
        else:
            opacity = 1 - 0.6 * ((level - _RIM) / (255 - _RIM)) ** 1.5
        shades.append((*tone, round(255 * opacity)))
    return [list(channel) for channel in zip(*shades, strict=True)]
