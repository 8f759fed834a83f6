"""Turns pictures into textures, and keeps sprite lists in step with a canvas's marks."""

import itertools
import math
from dataclasses import dataclass
from typing import Any, NamedTuple

import arcade
from arcade.hitbox import algo_bounding_box
from PIL import Image

from game.desktop.render import pictures
from game.desktop.render.canvas import Mark
from game.desktop.render.pictures import Picture

_serial = itertools.count()


class PageTransform(NamedTuple):
    """Says how the page lies in the window, in pixels."""

    zoom: float
    lag: float  # the zoom, over the one that pictures were drawn for
    left: int
    top: int
    height: int


class SpriteBatch:
    """A sprite list whose sprites are reused from frame to frame."""

    def __init__(self, atlas: arcade.DefaultTextureAtlas) -> None:
        self.sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(atlas=atlas)
        self.marks: list[Mark | None] = []

    def clear(self) -> None:
        self.sprites.clear()
        self.marks = []

    def draw(
        self, marks: list[Mark], stamps: "dict[Picture, PictureTexture]", frame: PageTransform
    ) -> None:
        """Show these marks. `stamps` holds the texture of each one's picture."""
        sprites, shown = self.sprites, self.marks
        if shown[: len(marks)] != marks or any(shown[len(marks) :]):
            for mark in marks[len(shown) :]:
                sprites.append(arcade.Sprite(stamps[mark[0]].texture))
                shown.append(None)
            # Spare sprites are only shrunk away, since making one is slow.
            self.marks = [*marks, *[None] * (len(shown) - len(marks))]
            for sprite, now, was in zip(sprites, self.marks, shown, strict=True):
                if now is not None and was != now:
                    _place(sprite, now, was, stamps[now[0]], frame)
                elif now is None and was is not None:
                    sprite.size = (0, 0)
        context: Any = arcade.get_window().ctx
        sprites.draw(blend_function=(context.ONE, context.ONE_MINUS_SRC_ALPHA))


@dataclass(slots=True)
class PictureTexture:
    """Holds a picture's texture, with its size and its place about the picture's anchor."""

    texture: arcade.Texture
    x: float  # from the anchor to the centre, in pixels
    y: float
    own_batch: SpriteBatch | None  # for a picture that is too large for the shared atlas
    w: int = 0
    h: int = 0


def texture_of(picture: Picture, detail: float) -> PictureTexture:
    cutout = pictures.paint(picture, detail)
    # It has a clear border of its own, so the atlas needs none.
    # Premultiplied colour keeps edges clean, and lets one list mix paint with added light.
    image = Image.new("RGBA", (cutout.image.width + 2, cutout.image.height + 2))
    premultiplied = cutout.image.convert("RGBa").tobytes()
    image.paste(
        Image.frombuffer("RGBA", cutout.image.size, premultiplied, "raw", "RGBA", 0, 1), (1, 1)
    )
    name = f"picture-{next(_serial)}"
    texture = arcade.Texture(image, hash=name, hit_box_algorithm=algo_bounding_box)
    own_batch, (w, h) = None, image.size
    if w * h > (400 * detail) ** 2:
        own_batch = SpriteBatch(arcade.DefaultTextureAtlas((w + 4, h + 4), border=0, capacity=1))
    return PictureTexture(texture, cutout.left - 1 + w / 2, cutout.top - 1 + h / 2, own_batch, w, h)


def centre(mark: Mark, picture: PictureTexture, frame: PageTransform) -> tuple[float, float]:
    """Find the middle of a mark's sprite, in the window's pixels from its bottom left."""
    _, x, y, sx, sy, angle, _, _, _ = mark
    zoom, lag, left, top, height = frame
    x, y = x * zoom + left, y * zoom + top
    dx, dy = picture.x * sx * lag, picture.y * sy * lag
    if angle:
        cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        dx, dy = dx * cos - dy * sin, dx * sin + dy * cos
    elif sx == sy == 1:
        x, y = round(x), round(y)
    return x + dx, height - y - dy


def _place(
    sprite: arcade.Sprite,
    mark: Mark,
    was: Mark | None,
    picture: PictureTexture,
    frame: PageTransform,
) -> None:
    """Make a sprite show a mark. arcade's setters are slow, so only what has changed is set."""
    _, _, _, sx, sy, angle, tint, alpha, glow = mark
    sprite.position = centre(mark, picture, frame)
    if was is None or was[0] != mark[0] or was[3] != sx or was[4] != sy:
        sprite.texture = picture.texture
        # arcade samples half a texel in from each edge, so one pixel less maps texels to pixels.
        sprite.size = ((picture.w - 1) * sx * frame.lag, (picture.h - 1) * sy * frame.lag)
    if was is None or was[5] != angle:
        sprite.angle = angle
    if was is None or was[6:] != mark[6:]:
        cover = 1 if glow else max(1, int(255 * alpha))
        sprite.color = (int(tint[0] * alpha), int(tint[1] * alpha), int(tint[2] * alpha), cover)
