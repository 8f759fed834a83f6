"""Applause for a table game's winner, and the score at this table."""

import math

from game.compat.drawn_controls import button, menu_prompts
from game.desktop.core.app import App
from game.desktop.core.scene import Scene
from game.desktop.figures.fireworks import Fireworks
from game.desktop.figures.portraits import portrait
from game.desktop.figures.shroomiez import colour_of, draw_shroom
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import FADED, GOLD
from game.desktop.replay.table_replay_scene import TableReplayScene
from game.desktop.tabletop.layout import Spot
from game.formats.table.games import jam_message
from game.session.table.hot_seat import TableHotSeat
from resources.words import capital, say

PANEL = Box(170, 400, 940, 344)


class TableEndScene(Scene):
    overlay = True
    dimming = 0.8
    guard = 0.6

    def __init__(self, app: App, sitting: TableHotSeat) -> None:
        super().__init__(app)
        self._sitting, self._view, self._fireworks = sitting, sitting.view(), Fireworks()
        self._winner = self._view.result.winner if self._view.result else None
        team = () if self._winner is None else self._view.seats[self._winner].team
        self._champions = [self._view.cast[number].shroom for number in team[:5]]

    def update(self, seconds: float) -> None:
        colour = colour_of(self._champions[0]) if self._champions else 1
        self._fireworks.update(seconds, self.age, None if self._winner is None else colour)

    def back(self) -> None:
        self.app.stack.close_base()

    def draw(self, canvas: Canvas) -> None:
        players = self._sitting.players
        self._draw_podium(canvas)
        canvas.panel(PANEL, edge=GOLD, radius=24, line=3)
        title, about = say("end.drawn"), say("table.end.rotate", name=players[1].name)
        if self._winner is not None:
            title = say("end.won", name=players[self._winner].name)
        elif self._view.jam is not None:
            title, about = (
                say("table.end.stopped"),
                capital(jam_message(self._sitting.session.game, self._view.jam)),
            )
        canvas.text(title, 640, 446, 46, 860, GOLD, align=0.5)
        row = Box.around(640, 536, 150 * len(players), 0).columns(len(players), 0)
        for person, box in zip(players, row, strict=True):
            portrait(canvas, person, box.cx, 514, 52, self.app.time)
            canvas.text(person.name, box.cx, 554, 18, 142, align=0.5)
            canvas.text(
                say("card.wins", count=person.wins),
                box.cx,
                578,
                17,
                142,
                GOLD if person.wins else FADED,
                align=0.5,
            )
        canvas.text(about, 640, 620, 18, 880, FADED, align=0.5)
        other, watch, again = Box(196, 654, 888, 66).columns(3, 14)
        button(
            self,
            canvas,
            "next",
            again,
            say("table.end.again"),
            self._again,
            "play",
            lit=True,
            size=24,
        )
        button(self, canvas, "again", watch, say("end.again"), self._watch, "undo")
        button(self, canvas, "back", other, say("table.end.other"), self.back, "cards")
        menu_prompts(self, canvas)

    def _draw_podium(self, canvas: Canvas) -> None:
        time = self.app.time
        if self.app.lively:
            self._fireworks.draw(canvas)
        canvas.layer()
        if self._winner is None:
            return
        canvas.art("fx/rays", 640, 236, 300, sx=2.1, angle=time * 9, tint=GOLD, glow=True)
        for shroom, x in zip(self._champions[1:], (430, 850, 280, 1000), strict=False):
            draw_shroom(canvas, shroom, Spot(x, 342, 122), time, "happy")
        canvas.art("ui/pedestal", 640, 344, 130)
        if self._champions:
            draw_shroom(canvas, self._champions[0], Spot(640, 252, 190), time, "happy")
        else:
            portrait(canvas, self._sitting.players[self._winner], 640, 258, 210, time, "cheer")
        canvas.art("ui/crown", 640, 62 + 6 * math.sin(time * 3), 110, angle=6 * math.sin(time * 2))

    def _again(self) -> None:
        self.app.games.sit_down(self._sitting.session.next_game())
        self.app.stack.pop()

    def _watch(self) -> None:
        self.app.stack.push(
            TableReplayScene(
                self.app, self._sitting.session.replay(abandoned=self._view.result is None)
            )
        )
