"""Draws a canvas with arcade's sprite lists, at the window's real resolution."""

import itertools
import math
from dataclasses import dataclass
from typing import Any

import arcade
from arcade.hitbox import algo_bounding_box
from PIL import Image, ImageOps

from game.desktop import pictures
from game.desktop.boxes import PAGE
from game.desktop.canvas import Canvas, Mark
from game.desktop.pictures import Picture
from game.desktop.theme import WHITE
from resources import art
from resources.mod_assets import worn

BACKDROP = (1440, 800)
FINEST_BACKDROP = 1.5  # it is soft scenery, and slow to draw
MOST_POSTERS = 10
_serial = itertools.count()


class Sheet:
    """A sprite list whose sprites are reused from frame to frame."""

    def __init__(self, atlas: arcade.DefaultTextureAtlas) -> None:
        self.sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(atlas=atlas)
        self.marks: list[Mark | None] = []


@dataclass(slots=True)
class Stamp:
    texture: arcade.Texture
    x: float  # from the anchor to the centre, in pixels
    y: float
    poster: Sheet | None  # a picture too large for the shared atlas has its own


class Renderer:
    def __init__(self, window: arcade.Window) -> None:
        self._window = window
        self._camera = arcade.Camera2D()
        self._size = (1, 1)
        self._assets = worn()
        self.zoom = 1.0  # pixels to a unit of the page
        self.detail = 0.0  # the zoom that pictures were drawn for; it lags during a resize
        self.resize()
        self.sharpen()

    def resize(self) -> None:
        w, h = self._size = self._window.get_framebuffer_size()
        self.zoom = max(0.05, min(w / PAGE.w, h / PAGE.h))
        self._corner = (round((w - PAGE.w * self.zoom) / 2), round((h - PAGE.h * self.zoom) / 2))
        self._camera.viewport = arcade.LBWH(0, 0, *self._window.get_size())
        self._camera.projection = arcade.LRBT(-w / 2, w / 2, -h / 2, h / 2)
        self._camera.position = (w / 2, h / 2)
        self._unplace()

    def sharpen(self) -> None:
        if self.detail != self.zoom:
            self.detail = self.zoom
            pictures.paint.cache_clear()
            self.start_afresh()

    def to_page(self, x: float, y: float) -> tuple[float, float]:
        """From the window's coordinates, which start at the bottom left."""
        ratio = self._size[0] / max(1, self._window.width)
        down = self._size[1] - y * ratio
        return (x * ratio - self._corner[0]) / self.zoom, (down - self._corner[1]) / self.zoom

    def to_window(self, x: float, y: float) -> tuple[float, float]:
        ratio = self._size[0] / max(1, self._window.width)
        up = self._size[1] - (y * self.zoom + self._corner[1])
        return (x * self.zoom + self._corner[0]) / ratio, up / ratio

    def draw(self, canvas: Canvas) -> None:
        if self._assets is not worn():
            self._forget_art()
        if self._room < 0 or self._posters > MOST_POSTERS:
            self.start_afresh()
        self._camera.use()
        shared = iter(self._sheets)
        for layer in ([self._backdrop(canvas.backdrop)], *canvas.layers):
            for poster, run in itertools.groupby(layer, lambda mark: self._stamp(mark[0]).poster):
                sheet = poster or next(shared, None)
                if sheet is None:
                    sheet, shared = Sheet(self._atlas), iter(())
                    self._sheets.append(sheet)
                self._draw_sheet(sheet, list(run))

    def start_afresh(self) -> None:
        """Text comes and goes all evening, so a full atlas is dropped and refilled as needed."""
        side = min(self._window.ctx.info.MAX_TEXTURE_SIZE, 2048 * max(1, round(self.detail)))
        self._atlas = arcade.DefaultTextureAtlas((side, side), border=1)
        self._room = side * side * 0.6
        self._posters = 0
        self._stamps: dict[Picture, Stamp] = {}
        self._sheets: list[Sheet] = []

    def _forget_art(self) -> None:
        stale, self._assets = self._assets.art or worn().art, worn()
        if stale:
            art.forget()
            pictures.paint.cache_clear()
            self.start_afresh()

    def _unplace(self) -> None:
        if self.detail:
            posters = (stamp.poster for stamp in self._stamps.values() if stamp.poster)
            for sheet in (*self._sheets, *posters):
                sheet.marks = [None] * len(sheet.marks)

    def _backdrop(self, name: str) -> Mark:
        share = min(1.0, FINEST_BACKDROP / self.detail)
        cover = max(
            side / self.zoom / drawn for side, drawn in zip(self._size, BACKDROP, strict=True)
        )
        scale = (cover + 0.004) / share
        picture = (pictures.drawing, (name, 100 * share, 0))
        return (picture, PAGE.cx, PAGE.cy, scale, scale, 0, WHITE, 1, False)

    def _stamp(self, picture: Picture) -> Stamp:
        stamp = self._stamps.get(picture)
        if stamp is None:
            cutout = pictures.paint(picture, self.detail)
            padded = ImageOps.expand(cutout.image, 1)
            # Premultiplied colour keeps edges clean, and lets one list mix paint with added light.
            image = Image.frombytes("RGBA", padded.size, padded.convert("RGBa").tobytes())
            name = f"picture-{next(_serial)}"
            texture = arcade.Texture(image, hash=name, hit_box_algorithm=algo_bounding_box)
            poster, (w, h) = None, image.size
            if w * h > (400 * self.detail) ** 2:
                poster = Sheet(arcade.DefaultTextureAtlas((w + 4, h + 4), border=1, capacity=1))
                self._posters += 1
            else:
                self._room -= max(w * h, 1024)
            stamp = Stamp(texture, cutout.left - 1 + w / 2, cutout.top - 1 + h / 2, poster)
            self._stamps[picture] = stamp
        return stamp

    def _draw_sheet(self, sheet: Sheet, marks: list[Mark]) -> None:
        sprites, shown = sheet.sprites, sheet.marks
        while len(shown) > len(marks):
            sprites.pop()
            shown.pop()
        for number, mark in enumerate(marks):
            if number == len(shown):
                sprites.append(arcade.Sprite(self._stamps[mark[0]].texture))
                shown.append(None)
            if shown[number] != mark:
                shown[number] = mark
                self._place(sprites[number], mark)
        context: Any = self._window.ctx
        sprites.draw(blend_function=(context.ONE, context.ONE_MINUS_SRC_ALPHA))

    def _place(self, sprite: arcade.Sprite, mark: Mark) -> None:
        picture, x, y, sx, sy, angle, tint, alpha, glow = mark
        stamp, lag = self._stamps[picture], self.zoom / self.detail
        x, y = x * self.zoom + self._corner[0], y * self.zoom + self._corner[1]
        if sx == sy == 1 and not angle:
            x, y = round(x), round(y)
        dx, dy = stamp.x * sx * lag, stamp.y * sy * lag
        if angle:
            cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
            dx, dy = dx * cos - dy * sin, dx * sin + dy * cos
        sprite.texture = texture = stamp.texture
        sprite.position = (x + dx, self._size[1] - y - dy)
        # arcade samples half a texel in from each edge, so one pixel less maps texels to pixels.
        sprite.size = ((texture.width - 1) * sx * lag, (texture.height - 1) * sy * lag)
        sprite.angle = angle
        cover = 1 if glow else max(1, int(255 * alpha))
        sprite.color = (int(tint[0] * alpha), int(tint[1] * alpha), int(tint[2] * alpha), cover)
