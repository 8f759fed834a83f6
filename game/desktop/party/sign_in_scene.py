"""Joining: a name and a badge."""

import unicodedata
from functools import partial

from components.lobby import BADGES, Person, RefusedError
from game.compat.drawn_controls import Keyboard, back_button, button, dialog, menu_prompts, plate
from game.desktop.core.app import App
from game.desktop.core.control import Control
from game.desktop.core.scene import Scene
from game.desktop.figures.portraits import portrait
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import ALARM, CREAM, FADED, GOLD, WELL
from resources import lettering
from resources.words import say

PANEL = Box(140, 20, 1000, 728)
MOST_TYPED = 40
QUICK_NAMES = 6


class SignInScene(Scene):
    overlay = typing = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.typed = self.refusal = ""
        self._badge = next(iter(app.games.party.session.lobby.free_badges), None)
        self._keyboard = Keyboard(self, self._enter)
        offered = dict.fromkeys((*app.settings.recent_names, *say("sign_in.suggested").split()))
        self._quick = [name for name in offered if not self._objection(name)][:QUICK_NAMES]
        self.focus = "name 0"

    def type(self, text: str) -> None:
        self._enter(text)
        self.focus = "done"

    def draw(self, canvas: Canvas) -> None:
        dialog(canvas, PANEL, say("sign_in.title"))
        self._draw_name(canvas, Box(176, 132, 520, 80))
        self._draw_badges(canvas, Box(728, 132, 376, 80))
        canvas.text(say("sign_in.quick"), 178, 272, 17, 900, FADED)
        boxes = Box(176, 290, 928, 48).columns(QUICK_NAMES, 10)
        for number, (name, box) in enumerate(zip(self._quick, boxes, strict=False)):
            button(self, canvas, f"name {number}", box, name, partial(self._join, name), size=19)
        self._keyboard.draw(canvas, Box(176, 358, 928, 296), first_letter=not self.typed)
        back_button(self, canvas, Box(176, 672, 220, 56))
        done = partial(self._join, self.typed)
        box = Box(784, 672, 320, 56)
        button(self, canvas, "done", box, say("sign_in.done"), done, "check", lit=True)
        menu_prompts(self, canvas)

    def _draw_name(self, canvas: Canvas, box: Box) -> None:
        canvas.text(say("sign_in.name"), box.x + 2, box.y - 18, 17, box.w, FADED)
        canvas.panel(box, WELL, ALARM if self.refusal else GOLD)
        portrait(canvas, Person("", self._badge), box.x + 48, box.cy + 3, 62, self.app.time, "")
        end = canvas.text(self.typed, box.x + 96, box.cy, 38, box.w - 124)
        if self.app.time % 1 < 0.65 or not self.app.lively:
            canvas.panel(
                Box(box.x + 99 + end, box.y + 20, 3, 40), None, CREAM, radius=1.5, line=1.5
            )
        canvas.text(self.refusal, box.x + 2, box.bottom + 22, 18, 926, ALARM)

    def _draw_badges(self, canvas: Canvas, box: Box) -> None:
        free = self.app.games.party.session.lobby.free_badges
        label = say("sign_in.badge" if free else "sign_in.no_badge")
        canvas.text(label, box.x + 2, box.y - 18, 17, box.w, FADED)
        for badge, cell in enumerate(box.columns(BADGES, 12)):
            if badge in free:
                choose = Control(cell, partial(setattr, self, "_badge", badge))
                plate(self, canvas, f"badge {badge}", choose, lit=badge == self._badge)
            else:
                canvas.panel(cell, WELL, WELL, radius=14)
            canvas.art(
                f"badge/{badge}", cell.cx, cell.cy + 5, 62, alpha=1 if badge in free else 0.2
            )

    def _enter(self, text: str) -> None:
        typed = self.typed[:-1] if text == "\b" else unicodedata.normalize("NFC", self.typed + text)
        if lettering.undrawable(typed):
            self.refusal = self._objection(typed)
            return
        self.typed = typed[:MOST_TYPED]
        self.refusal = self._objection(self.typed) if self.typed.strip() else ""

    def _objection(self, name: str) -> str:
        if letter := lettering.undrawable(name):
            return say("refusal.undrawable", code=f"U+{ord(letter):04X}")
        try:
            self.app.games.party.session.check_name(name)
        except RefusedError as refusal:
            return str(refusal)
        return ""

    def _join(self, name: str) -> None:
        self.refusal = self._objection(name)
        if self.refusal:
            self.app.sounds.play("refuse")
            return
        name = self.app.games.party.session.sign_in(name, self._badge)
        self.app.change(recent_names=self.app.settings.greeting(name).recent_names)
        self.app.sounds.play("join")
        self.app.stack.pop()
