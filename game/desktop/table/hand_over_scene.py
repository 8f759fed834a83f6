"""Passing the device. It takes two presses, apart in time and in place, to show a hand."""

from components.lobby import Pause
from game.compat.drawn_controls import button, prompt_bar
from game.desktop.core.app import App
from game.desktop.core.scene import Scene
from game.desktop.figures.portraits import portrait
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import FADED, GOLD
from game.desktop.table.pause_scene import TablePauseScene
from game.desktop.tabletop.layout import Spot
from game.desktop.tabletop.sprites import draw_card
from game.desktop.ui.prompts import Prompt
from game.session.table.hot_seat import TableHotSeat
from resources.controls import Intent
from resources.words import say

PANEL = Box(290, 478, 700, 276)
GUARD_SECONDS = 0.35
CLAIM_SECONDS = 6  # then a stray first press is forgotten


class HandOverScene(Scene):
    overlay = True
    dimming = 0.4

    def __init__(self, app: App, sitting: TableHotSeat) -> None:
        super().__init__(app)
        self._sitting, self._moves = sitting, len(sitting.session.moves)
        self._person = sitting.players[sitting.asking or 0]
        self._claimed, self._since = False, 0.0
        app.sounds.play("turn")

    def update(self, seconds: float) -> None:
        self._since += seconds
        if self._claimed and self._since > CLAIM_SECONDS:
            self.leave()
        if len(self._sitting.session.moves) != self._moves:
            self.app.stack.pop()

    def leave(self) -> None:
        self._claimed, self._since, self.focus = False, 0, "me"
        self.app.request_redraw()

    def interrupt(self, why: Pause) -> None:
        self.leave()

    def back(self) -> None:
        if self._sitting.handing_over:
            self.app.stack.push(TablePauseScene(self.app, self._sitting))
        else:
            self.app.stack.pop()

    def press(self, name: str) -> None:
        if self._since >= GUARD_SECONDS or name.startswith("prompt"):
            super().press(name)

    def draw(self, canvas: Canvas) -> None:
        name = self._person.name
        canvas.panel(PANEL, edge=GOLD, radius=24, line=3)
        canvas.art("fx/glow", PANEL.x + 110, PANEL.y + 92, 240, tint=GOLD, alpha=0.3, glow=True)
        portrait(
            canvas,
            self._person,
            PANEL.x + 110,
            PANEL.y + 96,
            132,
            self.app.time,
            "cheer" * self._claimed,
        )
        for lean in (-1, 0, 1):
            draw_card(
                canvas,
                None,
                Spot(PANEL.right - 106 + 30 * lean, PANEL.y + 90 + 5 * abs(lean), 72),
                angle=14 * lean,
            )
        canvas.text(say("table.hand_over.title"), 640, PANEL.y + 42, 20, 320, FADED, align=0.5)
        canvas.text(name, 640, PANEL.y + 94, 48, 320, GOLD, align=0.5)
        canvas.text(say("table.hand_over.about"), 640, PANEL.y + 146, 19, 330, align=0.5)
        first, second = Box(PANEL.x + 26, PANEL.y + 184, PANEL.w - 52, 66).columns(2, 16)
        claim, show = (None, self._show) if self._claimed else (self._claim, None)
        me, icon = say("table.hand_over.me", name=name), "check" * self._claimed
        button(self, canvas, "me", first, me, claim, icon, lit=not self._claimed, size=23)
        label = say("table.hand_over.show")
        button(self, canvas, "show", second, label, show, "eye", lit=self._claimed, size=23)
        leave = ("field.menu", "pause") if self._sitting.handing_over else ("button.back", "left")
        prompts = [Prompt(Intent.CONFIRM, say("button.choose"))]
        prompt_bar(
            self, canvas, [*prompts, Prompt(Intent.BACK, say(leave[0]), leave[1], self.back)]
        )

    def _claim(self) -> None:
        self._claimed, self._since, self.focus = True, 0, "show"

    def _show(self) -> None:
        self.app.stack.pop()
        self._sitting.look(True)
