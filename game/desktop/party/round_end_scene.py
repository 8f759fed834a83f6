"""Applause for the winner, over a field with nothing hidden."""

import math

from components.lobby import LobbyView, Person, Phase
from game.compat.drawn_controls import button, prompt_bar
from game.desktop.core.app import App
from game.desktop.figures.fireworks import Fireworks
from game.desktop.figures.portraits import portrait
from game.desktop.party.party_scene import PartyScene
from game.desktop.party.pause_scene import PauseScene
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import FADED, GOLD, gang_colour
from game.desktop.replay.field_replay_scene import FieldReplayScene
from game.desktop.ui.prompts import Prompt
from resources.controls import Intent
from resources.words import say


class RoundEndScene(PartyScene):
    overlay = True
    guard = 0.6  # whoever was skipping the last animation should still see who won

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._fireworks = Fireworks()
        self._aside = False  # to study the field; the applause waits
        self.dimming = 0.66

    def update(self, seconds: float) -> None:
        evening = self.app.games.party
        evening.tick(0 if self._aside else seconds)
        if evening.session.lobby.phase is not Phase.OVER or evening.session.lobby.paused:
            self.app.stack.pop()
        winner = _winner(evening.session.lobby)
        self._fireworks.update(seconds, self.age, winner.colour if winner else None)

    def back(self) -> None:
        if self._aside:
            self._step_aside()
        else:
            self.app.stack.push(PauseScene(self.app))

    def draw(self, canvas: Canvas) -> None:
        evening = self.app.games.party
        if self._aside:
            prompt_bar(self, canvas, [Prompt(Intent.BACK, say("button.back"), "left", self.back)])
            return
        winner, clock = _winner(evening.session.lobby), evening.session.clock()
        if evening.session.lobby.phase is not Phase.OVER or clock is None:
            return
        self._draw_podium(canvas, winner, evening.session.lobby)
        box = Box(300, 414, 680, 316)
        canvas.panel(box, edge=gang_colour(winner.colour) if winner else GOLD, radius=24, line=3)
        title = say("end.won", name=winner.name) if winner else say("end.drawn")
        canvas.text(title, 640, 466, 48, 620, GOLD, align=0.5)
        canvas.text(self._score(winner), 640, 522, 21, 620, align=0.5)
        waiting = evening.session.coming_down()
        up_next = say("end.next", names=", ".join(waiting)) if waiting else say("end.same")
        canvas.paragraph(up_next, Box(330, 548, 620, 64), 18, FADED, align=0.5)
        label = say("end.go", seconds=math.ceil(clock[0]))
        button(
            self,
            canvas,
            "next",
            Box(700, 640, 258, 64),
            label,
            evening.session.move_on,
            "play",
            lit=True,
        )
        study, again = Box(322, 640, 366, 64).columns(2, 12)
        button(self, canvas, "study", study, say("end.study"), self._step_aside, "eye")
        button(self, canvas, "again", again, say("end.again"), self._watch_again, "undo")
        prompts = [
            Prompt(Intent.JOIN, say("lobby.sign_in"), "plus", self.join),
            Prompt(Intent.BACK, say("field.menu"), "pause", self.back),
        ]
        prompt_bar(self, canvas, prompts)

    def _draw_podium(self, canvas: Canvas, winner: Person | None, lobby: LobbyView) -> None:
        time = self.app.time
        if self.app.lively:
            self._fireworks.draw(canvas)
        canvas.layer()
        if winner is not None:
            tint = gang_colour(winner.colour, "light")
            canvas.art("fx/rays", 640, 236, 300, sx=2.1, angle=time * 9, tint=tint, glow=True)
        others = [person for person in lobby.seats if person is not winner]
        spots = (470, 810, 350) if winner else (550, 730, 380, 900)
        for person, x in zip(others, spots, strict=False):
            portrait(canvas, person, x, 376, 104 if winner else 130, time, "gasp" * bool(winner))
        if winner is not None:
            canvas.art("ui/pedestal", 640, 352, 130)
            portrait(canvas, winner, 640, 266, 210, time, "cheer")
            canvas.art(
                "ui/crown", 640, 96 + 6 * math.sin(time * 3), 120, angle=6 * math.sin(time * 2)
            )

    def _score(self, winner: Person | None) -> str:
        if winner is None:
            return say("end.all_queue")
        limit = self.app.games.party.session.house.streak_limit
        key = "end.retires" if limit and winner.streak >= limit else "end.stays"
        return say(key, count=winner.streak)

    def _step_aside(self) -> None:
        self._aside = not self._aside
        self.dimming = 0 if self._aside else 0.66

    def _watch_again(self) -> None:
        if replay := self.app.games.party.session.snapshot().replay:
            self.app.stack.push(FieldReplayScene(self.app, replay, replay.history()))


def _winner(lobby: LobbyView) -> Person | None:
    winner = lobby.result.winner if lobby.result else None
    return None if winner is None else lobby.seats[winner]
