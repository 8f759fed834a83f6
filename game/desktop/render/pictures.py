"""A painter is a function that makes pixels at a zoom. A picture is a painter and its arguments."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from PIL import Image

from components.table.shroom_looks import PartPaint, Placement
from game.desktop.render.colours import BLACK, WHITE, Colour, blend
from resources import art, shroom_paint
from resources.art import Cutout

Picture = tuple[Callable[..., Cutout], tuple[Any, ...]]


@lru_cache(maxsize=64)  # the renderer keeps whatever is in use
def paint(picture: Picture, zoom: float) -> Cutout:
    painter, arguments = picture
    return painter(zoom, *arguments)


@lru_cache(maxsize=256)  # plates of every size are stretched from a few small ones
def shape(zoom: float, view_box: str, body: str) -> Cutout:
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}">{body}</svg>'
    return art.rasterise(svg, zoom)


def drawing(zoom: float, names: str, size: float, colour: int) -> Cutout:
    """Paint layers of art, with 100 of their units as `size` on the page."""
    return art.render(names, zoom * size / 100, colour)


def backdrop(zoom: float, name: str, detail: float) -> Cutout:
    """Paint a backdrop at its own detail, whatever the zoom."""
    return _backdrop(name, detail)


_backdrop = lru_cache(maxsize=6)(art.render)


def svg(zoom: float, text: str, size: float) -> Cutout:
    return art.rasterise(text, zoom * size / 100)


def shroom(
    zoom: float,
    parts: tuple[str, ...],
    skin: str,
    colour: int,
    mood: str,
    paint: bytes,
    size: float,
    placements: tuple[Placement, ...] = (),
    part_paint: tuple[PartPaint, ...] = (),
) -> Cutout:
    zoom = zoom * size / 100
    if not (placements or part_paint):
        return shroom_paint.painted(zoom, parts, skin, colour, mood, paint)
    from resources import shroom_layers  # it needs numpy, which the title screen opens without

    look = shroom_layers.ShroomLook(parts, skin, colour, placements, part_paint)
    return shroom_paint.with_paint(shroom_layers.draw(look, zoom, mood), zoom, paint)


def solid(zoom: float) -> Cutout:
    return Cutout(Image.new("RGBA", (64, 64), "white"), -32, -32)


def _stretched(small: Cutout, extra_x: int, extra_y: int) -> Cutout:
    """Widen a picture through its middle, which is far quicker than drawing it large."""
    image = small.image
    for extra in (extra_x, extra_y):
        (w, h), half = image.size, image.width // 2
        wide = Image.new("RGBA", (w + extra, h))
        wide.paste(image.crop((0, 0, half, h)), (0, 0))
        wide.paste(image.crop((half, 0, half + 1, h)).resize((extra + 1, h), 0), (half, 0))
        wide.paste(image.crop((half, 0, w, h)), (half + extra, 0))
        image = wide.transpose(Image.Transpose.TRANSPOSE)
    return Cutout(image, small.left, small.top)


def plate(
    zoom: float, w: float, h: float, radius: float, fill: Colour | None, edge: Colour, line: float
) -> Cutout:
    """Paint a rounded plate, lit from above and anchored at its top left, or only its outline."""
    extra_x, extra_y = (max(0, math.floor((side - 2 * radius - 24) * zoom)) for side in (w, h))
    w, h = w - extra_x / zoom, h - extra_y / zoom

    def rect(inset: float, style: str, drop: float = 0) -> str:
        size = f'width="{w - 2 * inset}" height="{h - 2 * inset}" rx="{max(0, radius - inset)}"'
        return f'<rect x="{inset}" y="{inset + drop}" {size} {style}/>'

    body = ""
    if fill is not None:
        tones = ((0, blend(fill, WHITE, 0.09)), (0.3, fill), (0.75, fill))
        stops = (*tones, (1, blend(fill, BLACK, 0.2)))
        body = "".join(f'<stop offset="{at}" stop-color="rgb{tone}"/>' for at, tone in stops)
        body = f'<linearGradient id="lit" x2="0" y2="1">{body}</linearGradient>'
        body += rect(-1, 'opacity=".38"', drop=3) + rect(0.5, 'fill="url(#lit)"')
    body += rect(line / 2, f'fill="none" stroke="rgb{edge}" stroke-width="{line}"')
    return _stretched(shape(zoom, f"-2 -2 {w + 4} {h + 7}", body), extra_x, extra_y)


def dial(zoom: float, radius: float, line: float, sixtieths: int) -> Cutout:
    """Paint an arc that runs clockwise from the top."""
    length, reach = 2 * math.pi * radius, radius + line
    body = (
        f'<circle r="{radius}" fill="none" stroke="#fff" stroke-width="{line}" '
        f'stroke-linecap="round" stroke-dasharray="{length * sixtieths / 60} {length}" '
        'transform="rotate(-90)"/>'
    )
    return shape(zoom, f"{-reach} {-reach} {2 * reach} {2 * reach}", body)


def strand(zoom: float, size: float, length: int, style: str) -> Cutout:
    """Paint a `core`, `halo` or `faint` thread along x, `length` hundredths of a tile long."""
    bends = max(2, round(length / 45))

    def wave(height: float, width: float, more: str = "") -> str:
        step = length / bends
        path = f"M0 0q{step / 2} {height} {step} 0" + f"t{step} 0" * (bends - 1)
        return f'<path d="{path}" stroke-width="{width}" {more}/>'

    body = {
        "core": wave(5, 5) + wave(-13, 2, 'opacity=".85"') + wave(17, 1.2, 'opacity=".6"'),
        "halo": "".join(wave(3, width, 'opacity=".13"') for width in range(8, 48, 5)),
        "faint": wave(7, 4.5, 'stroke-dasharray="1 11"'),
    }[style]
    body = f'<g fill="none" stroke="#fff" stroke-linecap="round">{body}</g>'
    return shape(zoom * size / 100, f"-26 -26 {length + 52} 52", body)
