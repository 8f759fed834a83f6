"""Paints some of a Shroom's parts without the rest. Each function is a painter for the canvas."""

from PIL import Image, ImageChops, ImageFilter

from resources import art, shroom_art, shroom_layers
from resources.art import Cutout
from resources.shroom_layers import ShroomLook

_OUTLINE_BLUR = 2.4  # on the page; the outline is about twice as wide
_LARGEST_SCALE = 2.2  # a tiny part, such as a mouth, is not blown up to fill its button


def part_alone(zoom: float, name: str, skin: str, colour: int, w: float, h: float) -> Cutout:
    """Paint one part about its middle, as large as fits."""
    drawing = shroom_art.part_svg(name, skin, colour)
    _, _, width, height = art.view_box(drawing)
    image = art.rasterise(drawing, zoom * min(w / width, h / height, _LARGEST_SCALE)).image
    return Cutout(image, -image.width // 2, -image.height // 2)


def some_pieces(zoom: float, look: ShroomLook, start: int, stop: int | None, size: float) -> Cutout:
    """Paint a slice of a Shroom's pieces, counted from the back."""
    return shroom_layers.draw(look, zoom * size / 100, only=shroom_layers.pieces(look)[start:stop])


def piece_outline(zoom: float, look: ShroomLook, number: int, size: float) -> Cutout:
    """Paint a white line around one piece."""
    piece, blur = some_pieces(zoom, look, number, number + 1, size), _OUTLINE_BLUR * zoom
    left, top, right, bottom = piece.image.getbbox() or (0, 0, 1, 1)
    room = round(3 * blur)
    shape = piece.image.getchannel("A").crop((left - room, top - room, right + room, bottom + room))
    wider = shape.filter(ImageFilter.GaussianBlur(blur)).point(lambda it: min(255, it * 16))
    line = Image.new("RGBA", shape.size, "white")
    line.putalpha(ImageChops.subtract(wider, shape))
    return Cutout(line, piece.left + left - room, piece.top + top - room)
