"""The steps of Build-a-Shroom that each choose one thing. Each has a method of its name."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from components.table.pieces import COLOURS, SIGNS, SYMBOLS, Shroom
from game.compat.drawn_controls import button, plate
from game.desktop.core.control import Control
from game.desktop.core.scene import Scene
from game.desktop.dialogs.text_entry_scene import TextEntryScene
from game.desktop.figures.shroomiez import draw_shroom
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import BARK, CREAM, EDGE, GOLD, WELL, Colour
from game.desktop.tabletop.dice import DiceThrow
from game.desktop.tabletop.layout import Spot
from game.formats.shroom_files import LONGEST_CREATURE, LONGEST_NAME
from game.workshop import inventing
from game.workshop.history import UndoHistory
from levels.shroomiez import shroomiez
from resources.words import capital, say

AREA = Box(40, 176, 890, 456)
ROLL_SECONDS = 0.9


def _caption(canvas: Canvas, text: str, box: Box, up: float, size: float, ink: Colour) -> None:
    canvas.text(text, box.cx, box.bottom - up, size, box.w - 8, ink, align=0.5)


class TraitPages:
    def __init__(self, scene: Scene, history: UndoHistory[Shroom], luck: Random) -> None:
        self._scene, self._history, self._luck = scene, history, luck
        self._throw: DiceThrow | None = None

    def update(self, seconds: float) -> None:
        app = self._scene.app
        if self._throw and not self._throw.landed:
            self._throw.age += ROLL_SECONDS if app.settings.reduced_motion else seconds
            app.request_redraw()
            if self._throw.landed:
                self._set("magic", self._throw.dice[0])

    def colour(self, canvas: Canvas) -> None:
        boxes = Box.around(AREA.cx, AREA.cy, AREA.w, 320).columns(4, 14)
        for colour, box, ink in self._options(canvas, "colour", COLOURS, boxes):
            dyed = replace(self._history.now, colour=colour)
            draw_shroom(canvas, dyed, Spot(box.cx, box.y + 150, 156), None)
            _caption(canvas, capital(say(f"colour.{colour}")), box, 46, 28, ink)

    def creature(self, canvas: Canvas) -> None:
        cast, cells = {shroom.creature: shroom for shroom in shroomiez()}, AREA.cells(7, 4, 8)
        for creature, box, ink in self._options(canvas, "creature", list(cast), cells):
            draw_shroom(canvas, cast[creature], Spot(box.cx, box.y + 49, 62), None)
            _caption(canvas, capital(creature), box, 15, 16, ink)
        now, box = self._history.now.creature, cells[len(cast)]
        own = now not in (*cast, inventing.first_shroom().creature)
        press = partial(self._type, "creature", LONGEST_CREATURE, now * own)
        box, label = box._replace(w=AREA.right - box.x), say("workshop.type_own")
        button(self._scene, canvas, "other", box, label, press, "keyboard", lit=own, size=24)

    def magic(self, canvas: Canvas) -> None:
        boxes = AREA._replace(h=140).columns(6, 12)
        for number, box, _ in self._options(canvas, "magic", range(1, 7), boxes):
            canvas.art(f"table/die-{number}", box.cx, box.cy, 100)
        canvas.panel(Box(AREA.x, AREA.y + 164, AREA.w, 200), WELL, WELL)
        if self._throw:
            self._throw.draw(canvas)
        else:
            canvas.icon("dice", AREA.cx, AREA.y + 264, 90, EDGE)
        box = Box.around(AREA.cx, AREA.bottom - 36, 320, 66)
        button(self._scene, canvas, "roll", box, say("shroom.roll"), self._roll, "dice", size=25)

    def symbol(self, canvas: Canvas) -> None:
        boxes = Box.around(AREA.cx, AREA.cy, AREA.w, 280).columns(4, 14)
        for symbol, box, ink in self._options(canvas, "symbol", SYMBOLS, boxes):
            canvas.icon(symbol, box.cx, box.y + 110, 110, ink)
            _caption(canvas, say(f"symbol.{symbol}"), box, 46, 28, ink)

    def sign(self, canvas: Canvas) -> None:
        for sign, box, ink in self._options(canvas, "sign", SIGNS, AREA.cells(4, 3, 12)):
            canvas.icon(sign, box.cx, box.y + 42, 48, ink)
            _caption(canvas, say(f"sign.{sign}"), box, 54, 21, ink)
            _caption(canvas, say(f"shroom.vibe.{sign}"), box, 24, 16, ink)

    def name(self, canvas: Canvas) -> None:
        scene, name = self._scene, self._history.now.name
        well = Box.around(AREA.cx, AREA.y + 130, 760, 170)
        canvas.panel(well, WELL, GOLD, radius=22)
        canvas.text(name, well.cx, well.cy, 72, well.w - 40, GOLD, align=0.5)
        left, right = Box.around(AREA.cx, AREA.y + 310, 760, 76).columns(2, 16)
        own = name != inventing.first_shroom().name
        press = partial(self._type, "name", LONGEST_NAME, name * own)
        button(scene, canvas, "rename", left, say("shroom.rename"), press, "keyboard", size=24)
        label = say("shroom.suggest")
        button(scene, canvas, "suggest", right, label, self._suggest, "dice", size=24)

    def _options(
        self, canvas: Canvas, trait: str, values: Sequence[Any], boxes: Sequence[Box]
    ) -> Iterator[tuple[Any, Box, Colour]]:
        """A plate for each value, and the ink to draw on it with."""
        for value, box in zip(values, boxes, strict=False):
            lit = getattr(self._history.now, trait) == value
            control = Control(box, partial(self._set, trait, value))
            plate(self._scene, canvas, f"{trait} {value}", control, lit=lit)
            yield value, box, BARK if lit else CREAM

    def _set(self, trait: str, value: Any) -> None:
        now = self._history.now
        if trait == "creature" and value:
            self._history.change(inventing.crossed(now, value))
        elif value:
            self._history.change(replace(now, **{trait: value}))

    def _type(self, trait: str, longest: int, text: str) -> None:
        app, title = self._scene.app, say(f"shroom.step.{trait}.ask")
        app.stack.push(TextEntryScene(app, title, text, longest, partial(self._set, trait)))

    def _roll(self) -> None:
        pen, dice = Box.around(AREA.cx, AREA.y + 308, 600, 84), (self._luck.randint(1, 6),)
        self._throw = DiceThrow(dice, pen, ROLL_SECONDS, self._luck.getrandbits(16))
        self._scene.app.sounds.play("rolled")

    def _suggest(self) -> None:
        self._set("name", inventing.surprise(self._luck).name)
