"""Build-a-Shroom: seven steps beside a live card. Every change is saved as it is made."""

from collections.abc import Callable
from functools import partial
from random import Random

from components.lobby import Pause
from components.table.pieces import Shroom
from game.compat.drawn_controls import button, prompt_bar, tabs
from game.desktop.core.app import App
from game.desktop.core.scene import Scene
from game.desktop.figures.shroomiez import shroom_card
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import GOLD
from game.desktop.ui.prompts import Prompt
from game.desktop.workshop.shroom.paint_area import EASEL
from game.desktop.workshop.shroom.picture_page import PicturePage
from game.desktop.workshop.shroom.trait_pages import TraitPages
from game.desktop.workshop.undo_buttons import undo_buttons
from game.workshop import inventing
from game.workshop.history import UndoHistory
from resources.controls import Intent
from resources.words import say

STEPS = ("colour", "creature", "picture", "magic", "symbol", "sign", "name")
PAGE, CARD, FOOT = Box(20, 92, 930, 560), Box(970, 92, 290, 560), Box(20, 672, 1240, 66)


class ShroomEditorScene(Scene):
    def __init__(self, app: App, key: str | None = None) -> None:
        """With no key it is a new Shroom, which is kept once anything about it is chosen."""
        super().__init__(app)
        self.key, self.step, self._luck = key, STEPS[0], Random(app.games.fresh_seed())
        first = app.store.creations.shroomiez[key] if key else inventing.first_shroom()
        self.history = UndoHistory(first, self._keep)
        self.picture = PicturePage(self, PAGE, self.history)
        self._traits = TraitPages(self, self.history, self._luck)
        self.focus = f"colour {first.colour}"

    def update(self, seconds: float) -> None:
        self._traits.update(seconds)

    def back(self) -> None:
        if not self.picture.easel.stop():
            self.app.stack.pop()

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
        if self.step == "picture":
            self.picture.draw(canvas)
        else:
            question = say(f"shroom.step.{self.step}.ask")
            canvas.text(question, PAGE.cx, PAGE.y + 44, 28, PAGE.w - 60, GOLD, align=0.5)
            getattr(self._traits, self.step)(canvas)
        canvas.layer()
        shroom_card(canvas, self.history.now, CARD, self.app.time)
        self._draw_foot(canvas)

    def _draw_foot(self, canvas: Canvas) -> None:
        at = STEPS.index(self.step)
        back, undo, redo, surprise, on = FOOT.columns(5, 14)
        press: Callable[[], None] = partial(self._go, STEPS[at - 1]) if at else self.app.stack.pop
        button(self, canvas, "previous" if at else "back", back, say("button.back"), press, "left")
        undo_buttons(self, canvas, self.history, undo, redo)
        button(self, canvas, "surprise", surprise, say("shroom.surprise"), self._surprise, "dice")
        label, icon, press = say("workshop.done"), "check", self._finish
        if at + 1 < len(STEPS):
            label, icon, press = say("workshop.next"), "right", partial(self._go, STEPS[at + 1])
        button(self, canvas, "next", on, label, press, icon, lit=True, size=25)
        prompt_bar(self, canvas, self._prompts())

    def _prompts(self) -> list[Prompt]:
        easel = self.picture.easel
        if easel.steering:
            pen = "fill" if easel.tool == "fill" else "up" if easel.line else "down"
            leave = Prompt(Intent.BACK, say("shroom.pen.leave"))
            return [Prompt(Intent.CONFIRM, say(f"shroom.pen.{pen}")), leave]
        choose = say("shroom.pen.enter" if self.focus == EASEL else "button.choose")
        leave = Prompt(Intent.BACK, say("shroom.leave"), "door", self.back)
        return [Prompt(Intent.CONFIRM, choose), leave]

    def _go(self, step: str) -> None:
        self.leave()
        self.step = step

    def _surprise(self) -> None:
        self.app.sounds.play("magic")
        self.history.change(inventing.surprise(self._luck))

    def _finish(self) -> None:
        self._keep(self.history.now)
        self.app.sounds.play("evolved")
        self.app.stack.pop()

    def _keep(self, shroom: Shroom) -> None:
        self.key = self.app.store.creations.keep_shroom(self.key, shroom)
