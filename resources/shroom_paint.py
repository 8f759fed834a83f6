"""Keeps the freehand paint on a Shroom: a square of palette colours, stored as a PNG."""

import io
from functools import lru_cache

from PIL import Image

from resources import art, shroom_art
from resources.art import Cutout

LEFT, TOP, UNITS = -64, -76, 128  # the square, in the figure's units
SIDE = 512  # and in pixels
LARGEST = 140_000  # more than any picture in sixteen colours takes
LARGEST_IN_ALL = 170_000  # of all the paint on one Shroom, so that its file can be read
ZOOM = SIDE / UNITS
# The first is no paint at all.
PALETTE = (
    "#000000", "#2a1712", "#ffffff", "#f6ddb0", "#b27a4b", "#8a94a6", "#e5484d", "#f98a35",
    "#ffc93d", "#9bd649", "#2fe0a5", "#12946c", "#7fd4ff", "#3e8bff", "#a56be0", "#ffa9c6",
)  # fmt: skip


def sheet(paint: bytes) -> Image.Image:
    """Unpack paint into an image. It raises ValueError unless it is what `packed` makes."""
    image = Image.new("P", (SIDE, SIDE))
    if paint:
        try:
            image = Image.open(io.BytesIO(paint), formats=["PNG"])
            if (image.mode, image.size) != ("P", (SIDE, SIDE)):
                raise ValueError("it has the wrong size or colours")
            image = image.point(lambda index: index % len(PALETTE))
        except (OSError, SyntaxError, Image.DecompressionBombError) as error:
            raise ValueError("it is not a PNG picture") from error
    image.putpalette(bytes.fromhex("".join(PALETTE).replace("#", "")))
    image.info = {"transparency": 0}
    return image


def packed(image: Image.Image) -> bytes:
    """Pack an image of paint into a PNG, or into no bytes at all if nothing is painted."""
    if image.getbbox() is None:
        return b""
    file = io.BytesIO()
    image.save(file, "PNG", bits=4)
    return file.getvalue()


@lru_cache(maxsize=64)
def painted(
    zoom: float, parts: tuple[str, ...], skin: str, colour: int, mood: str, paint: bytes
) -> Cutout:
    """Draw a Shroom with its paint on top."""
    return with_paint(shroom_art.figure(zoom, parts, skin, colour, mood), zoom, paint)


def with_paint(figure: Cutout, zoom: float, paint: bytes) -> Cutout:
    """Lay paint over a figure that was drawn at `zoom`."""
    if not paint:
        return figure
    side = max(1, round(UNITS * zoom))
    layer = sheet(paint).convert("RGBA").resize((side, side), Image.Resampling.LANCZOS)
    return art.stack([figure, Cutout(layer, round(LEFT * zoom), round(TOP * zoom))])


def on_square(figure: Cutout) -> Image.Image:
    """Lay a figure that was drawn at `ZOOM` on a clear square, pixel for pixel with its paint."""
    square = Image.new("RGBA", (SIDE, SIDE))
    square.paste(figure.image, (figure.left - round(LEFT * ZOOM), figure.top - round(TOP * ZOOM)))
    return square
