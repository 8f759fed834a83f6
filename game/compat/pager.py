"""Splits a long list into pages."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from game.compat.drawn_controls import button
from game.desktop.core.scene import Scene
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from resources.words import say

Item = TypeVar("Item")


class Pager:
    def __init__(self, scene: Scene, per_page: int) -> None:
        self._scene, self._per_page = scene, per_page
        self.page, self._pages = 0, 1

    def part(self, items: Sequence[Item]) -> Sequence[Item]:
        self._pages = max(1, -(-len(items) // self._per_page))
        self.page = min(self.page, self._pages - 1)
        return items[self.page * self._per_page :][: self._per_page]

    def draw(self, canvas: Canvas, box: Box) -> None:
        if self._pages > 1:
            for side, x, step in (("left", box.x, -1), ("right", box.right - box.h, 1)):
                turn = partial(setattr, self, "page", (self.page + step) % self._pages)
                key = Box(x, box.y, box.h, box.h)
                button(self._scene, canvas, f"page {side}", key, "", turn, side)
            count = say("button.page", page=self.page + 1, pages=self._pages)
            canvas.text(count, box.cx, box.cy, 18, box.w - 2 * box.h - 12, align=0.5)
