"""Draws a canvas with arcade's sprite lists, at the window's real resolution."""

import itertools
import math
from collections.abc import Iterable
from typing import Any

import arcade

from game.desktop.render import pictures, sprite_batch
from game.desktop.render.boxes import PAGE
from game.desktop.render.canvas import Canvas, Mark
from game.desktop.render.colours import WHITE
from game.desktop.render.picture_atlas import PictureAtlas
from game.desktop.render.pictures import Picture
from game.desktop.render.sprite_batch import PageTransform, PictureTexture, SpriteBatch
from resources import art
from resources.mod_assets import active_assets

BACKDROP = (1440, 800)
FINEST_BACKDROP = 1.5  # it is soft scenery, and slow to draw
MOST_LARGE_PICTURES = 8  # each has an atlas and a batch of its own
MOST_TEXTURES = 3000  # the shared atlas has 4,096 slots
LETTERING_SECONDS = math.inf  # a frame draws all of its text, however long that takes

Run = tuple[SpriteBatch, list[Mark]]  # marks that follow each other, and the batch that draws them


class Renderer:
    """Turns each frame's canvas into sprites, and keeps their textures for later frames."""

    def __init__(self, window: arcade.Window) -> None:
        self._window = window
        self._camera = arcade.Camera2D()
        self._size = (1, 1)
        self._assets = active_assets()
        self._scenery: list[Run] = []
        self._underlay: list[Run] | None = None
        self._kept: set[Mark] | None = None  # what the page's buffer holds
        self._textures: dict[Picture, PictureTexture] = {}
        self._batches: list[SpriteBatch] = []
        self.zoom = 1.0  # pixels to a unit of the page
        self.detail = 0.0  # the zoom that pictures were drawn for; it lags during a resize
        self.resize()
        self.sharpen()

    def resize(self) -> None:
        """Fit the page to the window. Pictures are only stretched, until `sharpen` is called."""
        w, h = self._size = self._window.get_framebuffer_size()
        self.zoom = max(0.05, min(w / PAGE.w, h / PAGE.h))
        self._corner = (round((w - PAGE.w * self.zoom) / 2), round((h - PAGE.h * self.zoom) / 2))
        self._camera.viewport = arcade.LBWH(0, 0, *self._window.get_size())
        self._camera.projection = arcade.LRBT(-w / 2, w / 2, -h / 2, h / 2)
        self._camera.position = (w / 2, h / 2)
        self._buffers: dict[str, Any] = {}
        self._clear_sprites()

    def sharpen(self) -> None:
        """Have every picture painted again, if the zoom has changed."""
        if self.detail != self.zoom:
            self.detail = self.zoom
            pictures.paint.cache_clear()
            self.start_afresh()

    def to_page(self, x: float, y: float) -> tuple[float, float]:
        """Convert from the window's coordinates, which start at the bottom left."""
        ratio = self._size[0] / max(1, self._window.width)
        down = self._size[1] - y * ratio
        return (x * ratio - self._corner[0]) / self.zoom, (down - self._corner[1]) / self.zoom

    def to_window(self, x: float, y: float) -> tuple[float, float]:
        ratio = self._size[0] / max(1, self._window.width)
        up = self._size[1] - (y * self.zoom + self._corner[1])
        return (x * self.zoom + self._corner[0]) / ratio, up / ratio

    def draw(self, canvas: Canvas, *, hurried: bool = False, still: bool = False) -> bool:
        """Draw a frame. A `still` one redraws only what changed.

        Every frame is whole. `hurried` does nothing and the result is true, for old callers.
        """
        if self._assets is not active_assets():
            self._forget_art()
        if self._atlas.skyline.nearly_full or len(self._textures) > MOST_TEXTURES:
            self._make_room(canvas)
        layers = (layer for layer in canvas.layers if layer is not canvas.underlay)
        runs = self._runs([self._backdrop(canvas.backdrop)], *layers)
        underlay = self._runs(canvas.underlay or [])
        if len(self._large_pictures) > MOST_LARGE_PICTURES:
            self._drop_a_large_picture([batch for batch, _ in runs + underlay])
        scenery = list(itertools.takewhile(lambda run: run[0] not in self._batches, runs))
        context, screen = self._window.ctx, self._window.ctx.screen
        self._camera.use()
        background = self._background(scenery, underlay)
        target = self._buffer("page") if still else screen
        marks = {mark for _, run in runs for mark in run} if still else None
        target.use()
        target.scissor = self._changed(marks ^ self._kept) if marks and self._kept else None
        context.copy_framebuffer(background, target)
        self._draw_runs(runs[len(scenery) :], target)
        self._kept = marks
        if still:
            screen.use()
            context.copy_framebuffer(target, screen)
        screen.use(force=True)
        return True

    def has(self, picture: Picture) -> bool:
        """Say whether a picture's texture is ready."""
        return picture in self._textures

    def prepare(self, picture: Picture) -> None:
        """Make a picture's texture ahead of the frame that needs it."""
        self._texture(picture)

    def _background(self, scenery: list[Run], underlay: list[Run]) -> Any:
        """Return a buffer with the backdrop, the floor and the side panels' plates.

        Copying it costs far less than blending them in again. The plates change more often than
        the rest, so they are laid on a copy.
        """
        if scenery != self._scenery:
            self._scenery, self._underlay = scenery, None
            self._draw_runs(scenery, self._buffer("scenery"))
        background = self._buffer("underlay" if underlay else "scenery")
        if underlay != self._underlay:
            self._underlay, self._kept = underlay, None
            if underlay:
                background.use()
                self._window.ctx.copy_framebuffer(self._buffer("scenery"), background)
                self._draw_runs(underlay, background)
        return background

    def _runs(self, *layers: list[Mark]) -> list[Run]:
        """Share the marks among the batches, in order."""
        known, runs, shared = self._textures, [], iter(self._batches)
        for layer in layers:
            run: list[Mark] = []
            last: object = self  # unlike any batch, so that each layer starts a run
            for mark in layer:
                texture = known.get(mark[0]) or self._texture(mark[0])
                if texture.own_batch is not last:
                    last, run = texture.own_batch, []
                    if (batch := texture.own_batch or next(shared, None)) is None:
                        batch, shared = SpriteBatch(self._atlas), iter(())
                        self._batches.append(batch)
                    runs.append((batch, run))
                run.append(mark)
        return runs

    def _draw_runs(self, runs: Iterable[Run], target: Any) -> None:
        target.use(force=True)
        frame = self._frame()
        for batch, marks in runs:
            batch.draw(marks, self._textures, frame)
            self._window.ctx.flush()  # so that it is drawn while the next batch is being filled

    def _frame(self) -> PageTransform:
        return PageTransform(self.zoom, self.zoom / self.detail, *self._corner, self._size[1])

    def _buffer(self, name: str) -> Any:
        if name not in self._buffers:
            context = self._window.ctx
            self._buffers[name] = context.framebuffer(
                color_attachments=[context.texture(self._size)]
            )
        return self._buffers[name]

    def _changed(self, marks: set[Mark]) -> tuple[int, int, int, int] | None:
        """Find the rectangle of pixels that these marks can touch, however they are turned."""
        xs, ys, frame = [], [], self._frame()
        for mark in marks:
            texture = self._textures[mark[0]]
            x, y = sprite_batch.centre(mark, texture, frame)
            reach = math.hypot(texture.w * mark[3], texture.h * mark[4]) * frame.lag / 2 + 2
            xs += [max(0, int(x - reach)), min(self._size[0], int(x + reach))]
            ys += [max(0, int(y - reach)), min(self._size[1], int(y + reach))]
        return (min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)) if marks else None

    def start_afresh(self) -> None:
        """Drop every texture."""
        self._clear_sprites()  # sprites and their lists hold each other, and so would outlive this
        self._atlas = PictureAtlas(self.detail, self._window.ctx.info.MAX_TEXTURE_SIZE)
        self._large_pictures: list[Picture] = []  # the oldest first
        self._textures, self._batches = {}, []

    def _make_room(self, canvas: Canvas) -> None:
        """Keep only what is showing in the atlas, which changing text fills in a long game."""
        for batch in self._batches:
            batch.clear()
        showing = {mark[0] for layer in canvas.layers for mark in layer}
        self._kept = None
        self._textures = {
            picture: texture
            for picture, texture in self._textures.items()
            if texture.own_batch or picture in showing
        }
        self._atlas.rebuild()  # from the textures that are still held, which keep their slots

    def _drop_a_large_picture(self, showing: list[SpriteBatch]) -> None:
        """Free the oldest that is not showing. Each round has a new floor of some megabytes."""
        spare = (it for it in self._large_pictures if self._textures[it].own_batch not in showing)
        if picture := next(spare, None):
            self._large_pictures.remove(picture)
            self._kept = None
            if own_batch := self._textures.pop(picture).own_batch:
                own_batch.clear()

    def _forget_art(self) -> None:
        stale, self._assets = self._assets.art or active_assets().art, active_assets()
        if stale:
            art.forget()
            pictures.paint.cache_clear()
            self.start_afresh()

    def _clear_sprites(self) -> None:
        self._scenery, self._kept = [], None
        own_batches = (
            texture.own_batch for texture in self._textures.values() if texture.own_batch
        )
        for batch in (*self._batches, *own_batches):
            batch.clear()

    def _backdrop(self, name: str) -> Mark:
        share = (1.0 if self.detail <= 1.1 else FINEST_BACKDROP) / self.detail
        cover = max(
            side / self.zoom / drawn for side, drawn in zip(self._size, BACKDROP, strict=True)
        )
        scale = (cover + 0.004) / share
        picture = (pictures.backdrop, (name, round(share * self.detail, 1)))
        return (picture, PAGE.cx, PAGE.cy, scale, scale, 0, WHITE, 1, False)

    def _texture(self, picture: Picture) -> PictureTexture:
        texture = self._textures.get(picture)
        if texture is None:
            texture = sprite_batch.texture_of(picture, self.detail, self._atlas)
            self._textures[picture] = texture
            if texture.own_batch:
                self._large_pictures.append(picture)
        return texture
