"""Makes a mod's SVG fit the game's conventions, whichever program drew it."""

import base64
import io
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from xml.etree import ElementTree

from PIL import Image

from game.mods.manifest import ManifestError
from resources.foreign_errors import in_english_or
from resources.words import say

SVG = "http://www.w3.org/2000/svg"
WIDEST = 400  # units from the anchor; a tile is 100
TILE_FRAME = (-50, -50, 100, 100)
MOST_PIXELS, KEPT_PIXELS = 4096, 512  # along a PNG's side

ElementTree.register_namespace("", SVG)
ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")


def drawing(text: str, frame: tuple[float, ...] = TILE_FRAME) -> str:
    """Check an SVG and return it ready to draw.

    One that starts at the origin, as drawing programs save them, is fitted to a tile. So is one
    that is far too large or too small to be measured in tiles. Another `frame` fits it to that.
    """
    try:
        root = ElementTree.fromstring(re.sub(r"^\s*<\?xml.*?\?>", "", text))
    except ElementTree.ParseError as error:
        cause = in_english_or(str(error).partition(":")[0], say("mod_error.bad_xml"))
        raise ManifestError(say("mod_error.not_svg", cause=cause), error.position[0]) from None
    size = " ".join(root.attrib.pop(side, "") for side in ("width", "height"))
    numbers = re.findall(r"-?[\d.]*\d(?:[eE][-+]?\d+)?", root.attrib.pop("viewBox", f"0 0 {size}"))
    box = [float(number) for number in numbers]
    if root.tag not in ("svg", f"{{{SVG}}}svg") or len(box) != 4 or min(box[2:]) <= 0:
        raise ManifestError(say("mod_error.no_view_box"))
    root.set("viewBox", " ".join(numbers))
    if not all(map(math.isfinite, box)):
        raise ManifestError(say("mod_error.bad_view_box"))
    if box[:2] == [0, 0] or max(map(abs, box)) > WIDEST or min(box[2:]) < 4:
        box = list(frame)
    root.attrib.update(zip(("x", "y", "width", "height"), map(str, box), strict=True))
    inner = ElementTree.tostring(root, encoding="unicode")
    return f'<svg xmlns="{SVG}" viewBox="{" ".join(map(str, box))}">{inner}</svg>'


@contextmanager
def _opened_png(data: bytes) -> Iterator[Image.Image]:
    try:
        with Image.open(io.BytesIO(data), formats=["PNG"]) as file:
            if max(file.size) > MOST_PIXELS:
                raise Image.DecompressionBombError
            yield file
    except Image.DecompressionBombError:
        raise ManifestError(say("mod_error.large_png", count=MOST_PIXELS)) from None
    except (OSError, SyntaxError, IndexError):
        raise ManifestError(say("mod_error.damaged_png")) from None


def check_png(data: bytes) -> None:
    """Refuse a PNG that is too large or is damaged, without taking the time to decode it."""
    with _opened_png(data) as file:
        file.verify()


def svg_of_png(data: bytes) -> str:
    """Wrap a PNG in an SVG, so that it is fitted to a tile and shown wherever drawings are."""
    with _opened_png(data) as file:
        # Pillow would turn 16-bit greys white, where it should scale them.
        scaled = file.point(lambda grey: grey / 257) if file.mode == "I;16" else file
        image = scaled.convert("RGBA")
    image.thumbnail((KEPT_PIXELS, KEPT_PIXELS))
    image.save(png := io.BytesIO(), "PNG")
    link = f"data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}"
    size = f'width="{image.width}" height="{image.height}"'
    return f'<svg {size}><image {size} href="{link}"/></svg>'


def plain_tile(name: str) -> str:
    """Draw a square for a tile that has no art, in a colour that follows from its name."""
    hue = sum(name.encode()) * 47 % 360
    paint = f'fill="hsl({hue},45%,55%)" stroke="hsl({hue},45%,28%)" stroke-width="4"'
    square = f'<rect x="4" y="4" width="92" height="92" rx="16" {paint}/>'
    return drawing(f'<svg viewBox="0 0 100 100">{square}</svg>')
