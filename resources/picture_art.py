"""Draws the pictures that a game's cover or a home-made card can name, each 100 units square."""

import base64
import io
from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image

from components.table.pieces import Shroom
from resources import art, shroom_layers, shroom_paint
from resources.svg_parts import drawing, placed


class _Borrowed(NamedTuple):
    """Names layers of the game's other art, and says how to centre them in 100 units."""

    layers: str
    size: float = 100
    down: float = 0


def _rival(name: str) -> _Borrowed:
    return _Borrowed(f"rival/{name} + rival/face-calm + rival/{name}-front", 98, 9)


# Each picture that is not listed here is a file in `art/picture`.
_BORROWED = {
    "rabbit": _rival("hopkin"),
    "fox": _rival("russet"),
    "owl": _rival("hoolet"),
    "frog": _rival("puddock"),
    "hedgehog": _rival("prickle"),
    "snail": _rival("dawdle"),
    "butterfly": _rival("flit"),
    "spider": _rival("tangle"),
    "robber": _rival("slink"),
    "ghost": _Borrowed("fx/ghost", 94, 7),
    "moon": _Borrowed("fx/moon"),
    "crown": _Borrowed("ui/crown", 118, 2),
    "treasure": _Borrowed("menu/chest"),
    "gem": _Borrowed("table/gem", 90),
    "shield": _Borrowed("table/shield", 94),
    "house": _Borrowed("menu/house", 48),
    "hourglass": _Borrowed("menu/hourglass"),
    "die": _Borrowed("table/die-5", 84),
}


@cache
def library_svg(name: str) -> str:
    """Draw a picture of the library, by the library's own spelling of its name."""
    layers, size, down = _BORROWED.get(name) or _Borrowed(f"picture/{name.replace(' ', '-')}")
    parts = (
        placed(art.source(layer), f"layer{number}", 0, down, size)
        for number, layer in enumerate(layers.split(" + "))
    )
    return drawing(100, 100, "".join(parts))


@lru_cache(maxsize=64)
def shroom_svg(shroom: Shroom) -> str:
    """Draw a Shroom, with its parts where they were placed, and with its paint."""
    layers = list(shroom_layers.layers(shroom_layers.look_of(shroom)))
    if shroom.paint:
        layers.append(shroom_paint.sheet(shroom.paint))
    body = "".join(
        placed(layer, f"layer{number}") if isinstance(layer, str) else _paint(layer)
        for number, layer in enumerate(layers)
    )
    return drawing(100, 100, f'<g transform="translate(0 9) scale(0.8)">{body}</g>')


def _paint(square: Image.Image) -> str:
    file = io.BytesIO()
    square.save(file, "PNG")
    return (
        f'<image x="{shroom_paint.LEFT}" y="{shroom_paint.TOP}" width="{shroom_paint.UNITS}" '
        f'height="{shroom_paint.UNITS}" '
        f'href="data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"/>'
    )
