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


class _Slots(arcade.SpriteList[arcade.BasicSprite]):
    """A sprite list that is written to directly. Its sprites only hold the places in it.

    A sprite's setters also keep its hit box up to date, which is far slower. That shows
    when a burst begins or ends, since every later mark then moves to another place in the list.
    """

    def show(
        self,
        slot: int,
        mark: Mark,
        was: Mark | None,
        picture: "PictureTexture",
        frame: PageTransform,
    ) -> None:
        _, _, _, sx, sy, angle, tint, alpha, glow = mark
        places, sizes, at = self._sprite_pos_angle_data, self._sprite_size_data, 4 * slot
        places[at], places[at + 1] = centre(mark, picture, frame)
        places[at + 3] = angle
        # arcade samples half a texel in from each edge, so one pixel less maps texels to pixels.
        sizes[2 * slot] = (picture.w - 1) * sx * frame.lag
        sizes[2 * slot + 1] = (picture.h - 1) * sy * frame.lag
        if (texture_slot := picture.slot) is None:
            texture_slot, _ = self._atlas.add(picture.texture)  # type: ignore[union-attr]
        self._sprite_texture_data[slot] = texture_slot
        if was is None or was[6:] != mark[6:]:
            colours = self._sprite_color_data
            colours[at] = int(tint[0] * alpha)
            colours[at + 1] = int(tint[1] * alpha)
            colours[at + 2] = int(tint[2] * alpha)
            colours[at + 3] = 1 if glow else max(1, int(255 * alpha))

    def hide(self, slot: int) -> None:
        self._sprite_size_data[2 * slot] = self._sprite_size_data[2 * slot + 1] = 0

    def note_changes(self) -> None:
        self._sprite_pos_angle_changed = self._sprite_size_changed = True
        self._sprite_color_changed = self._sprite_texture_changed = True


class SpriteBatch:
    """A sprite list whose sprites are reused from frame to frame."""

    def __init__(self, atlas: arcade.DefaultTextureAtlas) -> None:
        self.sprites = _Slots(atlas=atlas)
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
                sprites.append(arcade.BasicSprite(stamps[mark[0]].texture))
                shown.append(None)
            # Spare sprites are only shrunk away, since making one is slow.
            self.marks = [*marks, *[None] * (len(shown) - len(marks))]
            for slot, (now, was) in enumerate(zip(self.marks, shown, strict=True)):
                if now is not None and was != now:
                    sprites.show(slot, now, was, stamps[now[0]], frame)
                elif now is None and was is not None:
                    sprites.hide(slot)
            sprites.note_changes()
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
    slot: int | None = None  # in its atlas, once it is in one


def texture_of(
    picture: Picture, detail: float, atlas: arcade.DefaultTextureAtlas | None = None
) -> PictureTexture:
    """Paint a picture into the shared `atlas`, or into one of its own if it is large."""
    cutout = pictures.paint(picture, detail)
    large = (cutout.image.width + 2) * (cutout.image.height + 2) > (400 * detail) ** 2
    # A clear pixel takes as long to draw as any other, so the margins are cut off. A border of
    # one pixel stays, so the atlas needs none.
    left, top, right, bottom = cutout.image.getbbox() or (0, 0, 1, 1)
    image = _premultiplied(cutout.image).crop((left - 1, top - 1, right + 1, bottom + 1))
    name = f"picture-{next(_serial)}"
    texture = arcade.Texture(image, hash=name, hit_box_algorithm=algo_bounding_box)
    own_batch, (w, h) = None, image.size
    if large:
        atlas = arcade.DefaultTextureAtlas((w + 4, h + 4), border=0, capacity=1)
        own_batch = SpriteBatch(atlas)
    # Now, and not when it is first drawn: a write to a texture that is in use waits for the GPU.
    slot = None if atlas is None else atlas.add(texture)[0]
    x, y = cutout.left + left - 1 + w / 2, cutout.top + top - 1 + h / 2
    return PictureTexture(texture, x, y, own_batch, w, h, slot)


def _premultiplied(image: Image.Image) -> Image.Image:
    """Premultiplied colour keeps edges clean, and lets one list mix paint with added light."""
    if image.getchannel("A").getextrema()[0] == 255:  # a backdrop, which is slow to convert
        return image
    data = image.convert("RGBa").tobytes()
    return Image.frombuffer("RGBA", image.size, data, "raw", "RGBA", 0, 1)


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
