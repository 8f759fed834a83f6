"""Renders the SVG art at any size.

A drawing's origin is its anchor, and 100 units are one tile. Gang art is drawn in red's colours
with a `<path id="mark">`; both are swapped for the gang that wears it.
"""

import hashlib
import io
import math
import re
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import resvg_py
from PIL import Image

from resources.mod_assets import active_assets
from resources.palette import GANG_COLOURS

FOLDER = Path(__file__).parent / "art"
BAKED = FOLDER.with_name("baked")
BAKED_CARDS = FOLDER.with_name("baked_cards")
_VIEW_BOX = re.compile(r'viewBox="([^"]+)"')
_MARK = re.compile(r'<path id="mark" d="[^"]*"')


@dataclass(frozen=True, slots=True)
class Cutout:
    """A cutout is an image, with where its top left corner lies from the anchor."""

    image: Image.Image
    left: int
    top: int


def exists(name: str) -> bool:
    return name in active_assets().art if ":" in name else (FOLDER / f"{name}.svg").is_file()


def forget() -> None:
    """Empty the caches, because the mods have changed and so may their art."""
    source.cache_clear()
    layer.cache_clear()


@cache
def source(name: str, colour: int = 0) -> str:
    """Return a drawing's SVG in a gang's colours. A name with a colon in it is a mod's."""
    file = "icon/plug" if ":" in name else name  # the plug stands in for a mod that has gone
    svg = active_assets().art.get(name) or (FOLDER / f"{file}.svg").read_text(encoding="utf-8")
    red, wanted = GANG_COLOURS[0], GANG_COLOURS[colour]
    for shade in ("main", "light", "dark", "ink"):
        svg = svg.replace(getattr(red, shade), getattr(wanted, shade))
    return _MARK.sub(f'<path id="mark" d="{wanted.mark}"', svg)


def view_box(svg: str) -> tuple[float, ...]:
    """Return a drawing's left, top, width and height, in its own units."""
    box = _VIEW_BOX.search(svg)
    if box is None:
        raise ValueError("The drawing has no viewBox.")
    return tuple(map(float, box[1].split()))


def rasterise(svg: str, zoom: float) -> Cutout:
    """Draw `svg` at `zoom` pixels a unit, with its origin on a pixel corner so that layers meet."""
    ready, left, top = sized(svg, zoom)
    return Cutout(pixels(ready), left, top)


def sized(svg: str, zoom: float) -> tuple[str, int, int]:
    """Give `svg` its size in whole pixels, and say where its top left corner then lies."""
    x, y, width, height = (number * zoom for number in view_box(svg))
    left, top = math.floor(x), math.floor(y)
    across, down = math.ceil(x + width) - left, math.ceil(y + height) - top
    frame = " ".join(str(side / zoom) for side in (left, top, across, down))
    ready = _VIEW_BOX.sub(f'width="{across}" height="{down}" viewBox="{frame}"', svg, count=1)
    return ready, left, top


def baked_name(svg: str) -> str:
    return hashlib.sha256(svg.encode()).hexdigest()[:12]


def pixels(svg: str) -> Image.Image:
    """Render an SVG. The slowest at their usual sizes come ready drawn, by `scripts/bake*.py`."""
    if path := _baked().get(baked_name(svg)):
        data = path.read_bytes()
    else:
        data = resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True, **_fonts_for(svg))
    return Image.open(io.BytesIO(data)).convert("RGBA")


def _fonts_for(svg: str) -> dict[str, Any]:
    """Text in a mod's drawing is set in the game's own fonts, whichever font it asks for."""
    if "<text" not in svg:
        return {}
    kinds = ("font", "serif", "sans_serif", "monospace", "cursive", "fantasy")
    families = {f"{kind}_family": "Comfortaa" for kind in kinds}
    return {"font_dirs": [str(FOLDER.with_name("fonts"))], **families}


@cache
def _baked() -> dict[str, Path]:
    return {path.stem: path for folder in (BAKED, BAKED_CARDS) for path in folder.glob("*")}


@lru_cache(maxsize=256)
def layer(name: str, zoom: float, colour: int = 0) -> Cutout:
    return rasterise(source(name, colour), zoom)


def stack(cutouts: list[Cutout]) -> Cutout:
    """Lay cutouts on one anchor, the first at the bottom."""
    if len(cutouts) == 1:
        return cutouts[0]
    left, top = min(c.left for c in cutouts), min(c.top for c in cutouts)
    right = max(c.left + c.image.width for c in cutouts)
    bottom = max(c.top + c.image.height for c in cutouts)
    image = Image.new("RGBA", (right - left, bottom - top))
    for cutout in cutouts:
        image.alpha_composite(cutout.image, (cutout.left - left, cutout.top - top))
    return Cutout(image, left, top)


def render(names: str, zoom: float, colour: int = 0) -> Cutout:
    """Draw one or more layers, named as in `mushroom/body-leader + mushroom/cap`."""
    return stack([layer(name.strip(), zoom, colour) for name in names.split("+")])
