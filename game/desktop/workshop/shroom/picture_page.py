"""The picture step of Build-a-Shroom: mixing parts, and painting."""

from dataclasses import replace
from functools import partial

from components.table.pieces import Shroom
from game.compat.drawn_controls import Pager, button, plate, tabs
from game.desktop.core.control import Control
from game.desktop.core.scene import Scene
from game.desktop.figures.shroomiez import draw_shroom
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import BARK, CREAM, FADED
from game.desktop.tabletop.layout import Spot
from game.desktop.workshop.shroom.paint_area import WIDTHS, PaintArea, paint_colour
from game.workshop import inventing
from game.workshop.history import UndoHistory
from resources import shroom_art
from resources.shroom_paint import PALETTE
from resources.words import say

SLOTS = (*shroom_art.SLOTS, "skin")
STARTS = ("fox", "dinosaur", "robot", "dragon")
TOOLS = ("brush", "eraser", "fill")
COLUMNS, ROWS = 6, 3


class PicturePage:
    def __init__(self, scene: Scene, area: Box, history: UndoHistory[Shroom]) -> None:
        self._scene, self._area, self._history = scene, area, history
        self.mode, self._slot = "parts", SLOTS[0]
        self._pager = Pager(scene, COLUMNS * ROWS)
        self.easel = PaintArea(scene, Box(area.right - 536, area.y + 24, 512, 512), history)

    def draw(self, canvas: Canvas) -> None:
        area, modes = self._area, {mode: say(f"shroom.{mode}") for mode in ("parts", "paint")}
        tabs(
            self._scene,
            canvas,
            Box(area.x + 16, area.y + 16, 330, 52),
            modes,
            self.mode,
            partial(setattr, self, "mode"),
            22,
        )
        if self.mode == "parts":
            self._draw_parts(canvas)
        else:
            self._draw_tools(canvas, Box(area.x + 16, area.y + 84, 330, 56))
            self.easel.draw(canvas)

    def _draw_parts(self, canvas: Canvas) -> None:
        area, scene, shroom = self._area, self._scene, self._history.now
        column = Box(area.x + 16, area.y + 82, 136, area.h - 98)
        for slot, box in zip(SLOTS, column.cells(1, len(SLOTS), 6), strict=True):
            press = partial(self._turn_to, slot)
            button(
                scene,
                canvas,
                slot,
                box,
                say(f"shroom.slot.{slot}"),
                press,
                lit=slot == self._slot,
                size=18,
            )
        options = list(shroom_art.SKINS) if self._slot == "skin" else shroom_art.parts(self._slot)
        grid = Box(area.x + 168, area.y + 82, area.w - 184, area.h - 166)
        for option, box in zip(
            self._pager.part(options), grid.cells(COLUMNS, ROWS, 8), strict=False
        ):
            if self._slot == "skin":
                worn, changed = option == shroom.skin, replace(shroom, skin=option)
                model = replace(changed, parts=shroom_art.PLAIN, paint=b"")
            else:
                worn, changed = (
                    option in shroom.parts,
                    replace(shroom, parts=inventing.wearing(shroom.parts, option)),
                )
                # On a plain model, so that these are drawn once and not after every change.
                parts = inventing.wearing(tuple(p for p in shroom_art.PLAIN if p != option), option)
                model = replace(shroom, parts=parts, paint=b"")
            plate(
                scene,
                canvas,
                f"part {option}",
                Control(box, partial(self._history.change, changed)),
                lit=worn,
            )
            draw_shroom(canvas, model, Spot(box.cx, box.cy + 10, 88), None)
        self._pager.draw(canvas, Box(area.right - 256, area.y + 18, 240, 48))
        canvas.text(say("shroom.start"), area.x + 170, area.bottom - 41, 17, 90, FADED)
        *boxes, last = Box(area.x + 264, area.bottom - 66, area.w - 280, 50).columns(
            len(STARTS) + 1, 8
        )
        for creature, box in zip(STARTS, boxes, strict=True):
            like = inventing.like(creature) or shroom
            press = partial(self._history.change, replace(shroom, parts=like.parts, skin=like.skin))
            button(
                scene,
                canvas,
                f"start {creature}",
                box,
                say(f"shroom.starts.{creature}"),
                press,
                size=18,
            )
        button(scene, canvas, "blank", last, say("shroom.blank"), self._start_blank, size=18)

    def _draw_tools(self, canvas: Canvas, row: Box) -> None:
        scene, easel, shroom = self._scene, self.easel, self._history.now
        tools = {tool: say(f"shroom.tool.{tool}") for tool in TOOLS}
        tabs(scene, canvas, row, tools, easel.tool, partial(setattr, easel, "tool"), 19)
        for width, box in zip(
            WIDTHS, row._replace(y=row.y + 68).columns(len(WIDTHS), 8), strict=True
        ):
            lit = width == easel.width
            plate(
                scene,
                canvas,
                f"width {width}",
                Control(box, partial(setattr, easel, "width", width)),
                lit=lit,
            )
            canvas.art("ui/dab", box.cx, box.cy, width, tint=BARK if lit else CREAM)
        pots = Box(row.x, row.y + 146, row.w, 226).cells(5, 3, 8)
        for index, box in zip(range(1, len(PALETTE)), pots, strict=True):
            plate(
                scene,
                canvas,
                f"pot {index}",
                Control(box, partial(self._dip, index)),
                lit=index == easel.colour,
            )
            canvas.art("ui/dab", box.cx, box.cy, 46, tint=CREAM if index == 1 else BARK)
            canvas.art("ui/dab", box.cx, box.cy, 41, tint=paint_colour(index))
        mirror, wipe = row._replace(y=self._area.bottom - 76).columns(2, 8)
        flip = partial(setattr, easel, "mirror", not easel.mirror)
        button(
            scene, canvas, "mirror", mirror, say("shroom.mirror"), flip, lit=easel.mirror, size=19
        )
        clear = partial(self._history.change, replace(shroom, paint=b"")) if shroom.paint else None
        button(scene, canvas, "wipe", wipe, say("shroom.wipe"), clear, size=19)

    def _turn_to(self, slot: str) -> None:
        self._slot, self._pager.page = slot, 0

    def _dip(self, colour: int) -> None:
        self.easel.colour = colour
        self.easel.tool = "fill" if self.easel.tool == "fill" else "brush"

    def _start_blank(self) -> None:
        self._history.change(replace(self._history.now, parts=(), paint=b""))
        self.mode, self._scene.focus = "paint", "easel"
