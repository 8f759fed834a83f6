"""Build-a-Shroom: seven steps beside a live card. Every change is saved as it is made."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from components.lobby import Pause
from components.table.pieces import COLOURS, SIGNS, SYMBOLS, Shroom
from game.desktop.app import App
from game.desktop.boxes import Box
from game.desktop.canvas import Canvas
from game.desktop.scene import Control, Scene
from game.desktop.scenes.typing import Typing
from game.desktop.table.dice import Throw
from game.desktop.table.layout import Spot
from game.desktop.theme import BARK, CREAM, GOLD, WELL, Colour
from game.desktop.widgets.buttons import button, plate
from game.desktop.widgets.prompts import Prompt, prompt_bar
from game.desktop.widgets.shrooms import draw_shroom, shroom_card
from game.desktop.widgets.tabs import tabs
from game.desktop.workshop.easel import EASEL
from game.desktop.workshop.picture_page import PicturePage
from game.match.table.narration import capital
from game.workshop import inventing
from game.workshop.history import History
from game.workshop.shroom_files import LONGEST_CREATURE, LONGEST_NAME
from levels.shroomiez import shroomiez
from resources.controls import Intent
from resources.words import say

STEPS = ("colour", "creature", "picture", "magic", "symbol", "sign", "name")
PAGE, CARD, FOOT = Box(20, 92, 930, 560), Box(970, 92, 290, 560), Box(20, 672, 1240, 66)
CHOICES = Box(PAGE.x + 20, PAGE.y + 84, PAGE.w - 40, PAGE.h - 104)
ROLL_SECONDS = 0.9


class ShroomEditor(Scene):
    def __init__(self, app: App, key: str | None = None) -> None:
        """With no key it is a new Shroom, which is kept once anything about it is chosen."""
        super().__init__(app)
        self.key, self.step, self._luck = key, STEPS[0], Random(app.fresh_seed())
        first = app.keeper.shelf.shroomiez[key] if key else inventing.first_shroom()
        self.history = History(first, self._keep)
        self.picture = PicturePage(self, PAGE, self.history)
        self._throw: Throw | None = None
        self.focus = f"colour {first.colour}"

    @property
    def paused(self) -> bool:
        return False

    def update(self, seconds: float) -> None:
        if self._throw and not self._throw.landed:
            self._throw.age += ROLL_SECONDS if self.app.settings.reduced_motion else seconds
            self.app.stir()
            if self._throw.landed:
                self._change(magic=self._throw.dice[0])

    def back(self) -> None:
        if not self.picture.easel.stop():
            self.app.pop()

    def leave(self) -> None:
        self.picture.easel.stop()

    def interrupt(self, why: Pause) -> None:
        self.leave()

    def intend(self, intent: Intent) -> None:
        if intent is Intent.NEXT:
            self.leave()
        super().intend(intent)

    def tap(self, x: float, y: float) -> None:
        if self.control_at(x, y) == EASEL:
            self.hover(x, y)
            self.picture.easel.touch()
        else:
            self.leave()
            super().tap(x, y)

    def drag(self, x: float, y: float) -> None:
        self.picture.easel.drag(x, y)

    def release(self) -> None:
        if not self.picture.easel.steering:
            self.picture.easel.lift()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop = "scene/table"
        labels = {
            f"step {step}": f"{n}  {say(f'shroom.step.{step}.name')}"
            for n, step in enumerate(STEPS, 1)
        }
        tabs(
            self,
            canvas,
            Box(20, 18, 1240, 56),
            labels,
            f"step {self.step}",
            lambda name: self._go(name[5:]),
        )
        canvas.panel(PAGE, radius=22)
        canvas.text(
            say(f"shroom.step.{self.step}.ask"),
            PAGE.cx,
            PAGE.y + 44,
            28,
            PAGE.w - 60,
            GOLD,
            align=0.5,
        )
        getattr(self, f"_draw_{self.step}")(canvas)
        canvas.layer()
        shroom_card(canvas, self.history.now, CARD, self.app.time)
        self._draw_foot(canvas)

    def _draw_foot(self, canvas: Canvas) -> None:
        history, easel, at = self.history, self.picture.easel, STEPS.index(self.step)
        back, undo, redo, surprise, on = FOOT.columns(5, 14)
        press = partial(self._go, STEPS[at - 1]) if at else self.app.pop
        button(self, canvas, "previous" if at else "back", back, say("button.back"), press, "left")
        button(
            self,
            canvas,
            "undo",
            undo,
            say("workshop.undo"),
            history.undo if history.past else None,
            "undo",
        )
        button(
            self,
            canvas,
            "redo",
            redo,
            say("workshop.redo"),
            history.redo if history.future else None,
            "redo",
        )
        button(self, canvas, "surprise", surprise, say("shroom.surprise"), self._surprise, "dice")
        if self.step == STEPS[-1]:
            button(
                self,
                canvas,
                "next",
                on,
                say("workshop.done"),
                self._finish,
                "check",
                lit=True,
                size=25,
            )
        else:
            button(
                self,
                canvas,
                "next",
                on,
                say("workshop.next"),
                partial(self._go, STEPS[at + 1]),
                "right",
                lit=True,
                size=25,
            )
        if easel.steering:
            pen = "fill" if easel.tool == "fill" else "up" if easel.line else "down"
            prompt_bar(
                self,
                canvas,
                [
                    Prompt(Intent.CONFIRM, say(f"shroom.pen.{pen}")),
                    Prompt(Intent.BACK, say("shroom.pen.leave")),
                ],
            )
        else:
            choose = say("shroom.pen.enter" if self.focus == EASEL else "button.choose")
            prompt_bar(
                self,
                canvas,
                [
                    Prompt(Intent.CONFIRM, choose),
                    Prompt(Intent.BACK, say("shroom.leave"), "door", self.back),
                ],
            )

    def _options(
        self, canvas: Canvas, values: Sequence[Any], boxes: Sequence[Box]
    ) -> Iterator[tuple[Any, Box, Colour]]:
        """A plate for each value of this step's trait, and the ink to draw on it with."""
        for value, box in zip(values, boxes, strict=False):
            lit, press = (
                getattr(self.history.now, self.step) == value,
                partial(self._change, **{self.step: value}),
            )
            if self.step == "creature":
                press = partial(self._cross, value)
            plate(self, canvas, f"{self.step} {value}", Control(box, press), lit=lit)
            yield value, box, BARK if lit else CREAM

    def _draw_colour(self, canvas: Canvas) -> None:
        for colour, box, ink in self._options(
            canvas, COLOURS, Box.around(PAGE.cx, CHOICES.cy, CHOICES.w, 320).columns(4, 14)
        ):
            draw_shroom(
                canvas,
                replace(self.history.now, colour=colour),
                Spot(box.cx, box.y + 150, 156),
                self.app.time,
            )
            canvas.text(
                capital(say(f"colour.{colour}")),
                box.cx,
                box.bottom - 46,
                28,
                box.w - 20,
                ink,
                align=0.5,
            )

    def _draw_creature(self, canvas: Canvas) -> None:
        cast = {shroom.creature: shroom for shroom in shroomiez()}
        cells = CHOICES.cells(7, 4, 8)
        for number, (creature, box, ink) in enumerate(self._options(canvas, list(cast), cells)):
            if self.age * 50 > number:  # in turn, since drawing all at once would stall a frame
                draw_shroom(canvas, cast[creature], Spot(box.cx, box.y + 49, 62), None)
            canvas.text(capital(creature), box.cx, box.bottom - 15, 16, box.w - 8, ink, align=0.5)
        own = self.history.now.creature not in (*cast, inventing.first_shroom().creature)
        box, press = (
            cells[len(cast)],
            partial(self._type, "creature", LONGEST_CREATURE, self.history.now.creature * own),
        )
        button(
            self,
            canvas,
            "other",
            box._replace(w=CHOICES.right - box.x),
            say("workshop.type_own"),
            press,
            "keyboard",
            lit=own,
            size=24,
        )

    def _draw_picture(self, canvas: Canvas) -> None:
        self.picture.draw(canvas)

    def _draw_magic(self, canvas: Canvas) -> None:
        for number, box, _ in self._options(
            canvas, range(1, 7), CHOICES._replace(h=140).columns(6, 12)
        ):
            canvas.art(f"table/die-{number}", box.cx, box.cy, 100)
        canvas.panel(Box(CHOICES.x, CHOICES.y + 164, CHOICES.w, 200), WELL, WELL)
        if self._throw:
            self._throw.draw(canvas)
        else:
            canvas.icon("dice", PAGE.cx, CHOICES.y + 264, 90, (66, 90, 76))
        button(
            self,
            canvas,
            "roll",
            Box.around(PAGE.cx, CHOICES.bottom - 36, 320, 66),
            say("shroom.roll"),
            self._roll,
            "dice",
            size=25,
        )

    def _draw_symbol(self, canvas: Canvas) -> None:
        for symbol, box, ink in self._options(
            canvas, SYMBOLS, Box.around(PAGE.cx, CHOICES.cy, CHOICES.w, 280).columns(4, 14)
        ):
            canvas.icon(symbol, box.cx, box.y + 110, 110, ink)
            canvas.text(
                say(f"symbol.{symbol}"), box.cx, box.bottom - 46, 28, box.w - 20, ink, align=0.5
            )

    def _draw_sign(self, canvas: Canvas) -> None:
        for sign, box, ink in self._options(canvas, SIGNS, CHOICES.cells(4, 3, 12)):
            canvas.icon(sign, box.cx, box.y + 42, 48, ink)
            canvas.text(say(f"sign.{sign}"), box.cx, box.y + 90, 21, box.w - 20, ink, align=0.5)
            canvas.text(
                say(f"shroom.vibe.{sign}"), box.cx, box.y + 120, 16, box.w - 20, ink, align=0.5
            )

    def _draw_name(self, canvas: Canvas) -> None:
        name, well = self.history.now.name, Box.around(PAGE.cx, CHOICES.y + 130, 760, 170)
        canvas.panel(well, WELL, GOLD, radius=22)
        canvas.text(name, well.cx, well.cy, 72, well.w - 40, GOLD, align=0.5)
        typed, thought = Box.around(PAGE.cx, CHOICES.y + 310, 760, 76).columns(2, 16)
        press = partial(
            self._type, "name", LONGEST_NAME, name * (name != inventing.first_shroom().name)
        )
        button(self, canvas, "rename", typed, say("shroom.rename"), press, "keyboard", size=24)
        button(
            self, canvas, "suggest", thought, say("shroom.suggest"), self._suggest, "dice", size=24
        )

    def _go(self, step: str) -> None:
        self.leave()
        self.step = step

    def _change(self, **traits: Any) -> None:
        self.history.change(replace(self.history.now, **traits))

    def _cross(self, creature: str) -> None:
        self.history.change(inventing.crossed(self.history.now, creature))

    def _type(self, trait: str, longest: int, text: str) -> None:
        def done(typed: str) -> None:
            if typed and trait == "creature":
                self._cross(typed[0].lower() + typed[1:longest] if typed[0].isascii() else typed)
            elif typed:
                self._change(name=typed)

        self.app.push(Typing(self.app, say(f"shroom.step.{trait}.ask"), text, longest, done))

    def _roll(self) -> None:
        pen = Box.around(PAGE.cx, CHOICES.y + 308, 600, 84)
        self._throw = Throw(
            (self._luck.randint(1, 6),), pen, ROLL_SECONDS, self._luck.getrandbits(16)
        )
        self.app.sound("rolled")

    def _suggest(self) -> None:
        self._change(name=inventing.surprise(self._luck).name)

    def _surprise(self) -> None:
        self.app.sound("magic")
        self.history.change(inventing.surprise(self._luck))

    def _finish(self) -> None:
        self._keep(self.history.now)
        self.app.sound("evolved")
        self.app.pop()

    def _keep(self, shroom: Shroom) -> None:
        self.key = self.app.keeper.shelf.keep_shroom(self.key, shroom)
