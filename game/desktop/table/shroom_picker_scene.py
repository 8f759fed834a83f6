"""Picking a Shroom: a row for each colour, and a column for each magic number."""

from functools import partial

from components.table.pieces import Shroom
from game.compat.drawn_controls import Pager, back_button, button, dialog, menu_prompts, plate
from game.desktop.core.app import App
from game.desktop.core.control import Control
from game.desktop.core.scene import Scene
from game.desktop.figures.shroomiez import draw_shroom, magic_die, shroom_card
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import GOLD, WELL
from game.desktop.tabletop.layout import Spot
from game.session.table.roster import Roster
from levels.shroomiez import shroomiez
from resources.words import say

PANEL = Box(50, 16, 1180, 736)
COLUMNS, ROWS = 6, 4
ARRIVALS = 50  # a second: they pop up in turn, since drawing all at once would stall a frame


class ShroomPickerScene(Scene):
    overlay = True

    def __init__(self, app: App, roster: Roster, name: str) -> None:
        super().__init__(app)
        self._roster, self._name, self._shown = roster, name, roster.picks[name]
        self._cast = (*shroomiez(), *dict.fromkeys(app.store.creations.shroomiez.values()))
        self._pager, number = Pager(self, COLUMNS * ROWS), self._cast.index(self._shown)
        self._pager.page, self.focus = number // (COLUMNS * ROWS), f"shroom {number}"

    def draw(self, canvas: Canvas) -> None:
        dialog(canvas, PANEL, say("table.pick.title", name=self._name))
        cells = Box(80, 104, 816, 550).cells(COLUMNS, ROWS, 10)
        for number, box in zip(self._pager.part(range(len(self._cast))), cells, strict=False):
            self._draw_cell(canvas, box, number, self._cast[number])
        if self._cast[COLUMNS * ROWS :] and not self._pager.page:
            canvas.text(say("table.pick.home_made"), 600, 702, 18, 260, GOLD, align=1)
        self._pager.draw(canvas, Box(616, 674, 280, 56))
        shroom_card(canvas, self._shown, Box(920, 104, 280, 550), self.app.time)
        back_button(self, canvas, Box(80, 674, 240, 56))
        box, label = Box(920, 674, 280, 56), say("table.setup.surprise")
        button(self, canvas, "surprise", box, label, self._surprise, "dice")
        menu_prompts(self, canvas)

    def _draw_cell(self, canvas: Canvas, box: Box, number: int, shroom: Shroom) -> None:
        mine = shroom == self._roster.picks[self._name]
        taken = not mine and shroom in self._roster.picks.values()
        if taken:
            canvas.panel(box, WELL, WELL, radius=14)
        elif plate(
            self,
            canvas,
            f"shroom {number}",
            Control(box, partial(self._pick, shroom), careful=True),
            lit=mine,
        ):
            self._shown = shroom
        if (grown := self.age * ARRIVALS - number % (COLUMNS * ROWS)) > 0:
            spot, scale = Spot(box.cx, box.cy + 11, 96), min(1, grown / 3) if self.app.lively else 1
            time = self.app.time * (shroom == self._shown)
            draw_shroom(canvas, shroom, spot, time, scale=scale, alpha=0.25 if taken else 1)
        magic_die(canvas, shroom, box.right - 19, box.bottom - 19, 20)

    def _pick(self, shroom: Shroom) -> None:
        self._roster.picks[self._name] = shroom
        self.app.sounds.play("join")
        self.app.stack.pop()

    def _surprise(self) -> None:
        self._roster.surprise(self._name)
        self._pick(self._roster.picks[self._name])
