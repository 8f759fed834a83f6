"""Draws whole cards as pictures, 63 by 88 in shape, for export and for print."""

import numpy as np
from PIL import Image, ImageFilter

from components.table.pieces import COLOURS, Card, Shroom
from resources import art, lettering, shroom_layers, shroom_paint
from resources.art import Cutout
from resources.creature_words import half_of

WIDTH, HEIGHT = 100, 140  # in the art's units
SHROOM_FRAME = "card/shroom"
FIGURE_SCALE = 0.62  # a Shroom's size on its card
INK = (42, 23, 18)


def framed(zoom: float, *layers: Cutout) -> Image.Image:
    """Stack the layers, and crop them to a card around their anchor."""
    w, h = round(WIDTH * zoom), round(HEIGHT * zoom)
    whole = art.stack(list(layers))
    left, top = -w // 2 - whole.left, -h // 2 - whole.top
    return whole.image.crop((left, top, left + w, top + h))


def attack_card_svg(card: Card) -> str:
    return art.source(f"card/{card.rank.lower()}", COLOURS.index(card.colour) if card.colour else 0)


def attack_card(card: Card, zoom: float) -> Image.Image:
    # Not through `art.render`, whose cache would keep each of these large pictures.
    return framed(zoom, art.rasterise(attack_card_svg(card), zoom))


def shroom_card(shroom: Shroom, zoom: float) -> Image.Image:
    colour = COLOURS.index(shroom.colour)

    def at(cutout: Cutout, x: float, y: float, *, inked: bool = False) -> Cutout:
        image = cutout.image
        if inked:
            image = Image.new("RGBA", image.size, INK)
            image.putalpha(cutout.image.getchannel("A"))
        return Cutout(image, cutout.left + round(x * zoom), cutout.top + round(y * zoom))

    def words(text: str, y: float, size: float) -> Cutout:
        size = lettering.fitted_size(text, 80, size)
        left = -lettering.width(text) * size / 2
        return at(lettering.draw(zoom, text, size, 1), left, y, inked=True)

    # Each card is drawn once, so its figure stays out of the caches that the screen uses.
    bare = shroom_layers.draw(shroom_layers.look_of(shroom), zoom * FIGURE_SCALE)
    figure = shroom_paint.with_paint(bare, zoom * FIGURE_SCALE, shroom.paint)
    return framed(
        zoom,
        art.render(SHROOM_FRAME, zoom, colour),
        at(figure, 0, -14),
        words(shroom.name, 31, 11),
        words(half_of(shroom), 41, 5.6),
        at(art.render("ui/mark", zoom * 0.14, colour), -30, 54.5),
        at(art.render(f"table/die-{shroom.magic}", zoom * 0.14), -10, 54.5),
        at(art.render(f"icon/{shroom.symbol}", zoom * 0.16), 10, 54.5, inked=True),
        at(art.render(f"icon/{shroom.sign}", zoom * 0.16), 30, 54.5, inked=True),
    )


def on_paper(picture: Image.Image, *, colouring: bool) -> Image.Image:
    """Lay a picture on white. For `colouring`, only ink and the edges between colours are left."""
    paper = Image.new("RGBA", picture.size, "white")
    paper.alpha_composite(picture)
    if not colouring:
        return paper.convert("RGB")
    blurred = paper.convert("RGB").filter(ImageFilter.GaussianBlur(0.8))
    pixels = np.asarray(blurred, dtype=np.float32)
    down, across = np.gradient(pixels, axis=(0, 1))
    edges = np.hypot(down, across).max(axis=2)
    is_ink = np.abs(pixels - INK).max(axis=2) < 26
    lines = np.maximum(np.clip((edges - 13) / 12, 0, 1), is_ink)
    return Image.fromarray((255 - 235 * lines).astype(np.uint8))
