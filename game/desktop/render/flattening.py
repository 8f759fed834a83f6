"""Paints a canvas into one image, with no window, as the renderer would show it."""

import math

from PIL import Image, ImageChops

from game.desktop.render import pictures
from game.desktop.render.boxes import PAGE
from game.desktop.render.canvas import Canvas, Mark
from game.desktop.render.colours import WHITE


def flattened(canvas: Canvas, zoom: float) -> Image.Image:
    """Return the whole page, with `zoom` pixels to each of its units."""
    image = Image.new("RGB", (round(PAGE.w * zoom), round(PAGE.h * zoom)))
    backdrop = (pictures.backdrop, (canvas.backdrop, zoom))
    _paint(image, (backdrop, PAGE.cx, PAGE.cy, 1, 1, 0, WHITE, 1, False), zoom)
    for layer in canvas.layers:
        for mark in layer:
            _paint(image, mark, zoom)
    return image


def _paint(image: Image.Image, mark: Mark, zoom: float) -> None:
    picture, x, y, sx, sy, angle, tint, alpha, glow = mark
    cutout = pictures.paint(picture, zoom)
    sprite = cutout.image
    # This leads from the mark's anchor to the middle of its picture.
    dx, dy = (cutout.left + sprite.width / 2) * sx, (cutout.top + sprite.height / 2) * sy
    if (sx, sy) != (1, 1):
        size = (max(1, round(sprite.width * sx)), max(1, round(sprite.height * sy)))
        sprite = sprite.resize(size, Image.Resampling.BILINEAR)
    if angle:
        sprite = sprite.rotate(-angle, Image.Resampling.BILINEAR, expand=True)
        cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        dx, dy = dx * cos - dy * sin, dx * sin + dy * cos
    if tint != WHITE or alpha < 1:
        shade = Image.new("RGBA", sprite.size, (*tint, round(255 * alpha)))
        sprite = ImageChops.multiply(sprite, shade)
    left, top = round(x * zoom + dx - sprite.width / 2), round(y * zoom + dy - sprite.height / 2)
    if glow:
        beneath = image.crop((left, top, left + sprite.width, top + sprite.height))
        light = Image.new("RGB", sprite.size)
        light.paste(sprite, mask=sprite)
        image.paste(ImageChops.add(beneath, light), (left, top))
    else:
        image.paste(sprite, (left, top), sprite)
