"""A table game's replay, through anyone's eyes."""

from collections import deque

from components.table.views import Moment
from game.compat.drawn_controls import button
from game.desktop.core.app import App
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import FADED
from game.desktop.replay.replay_scene import ReplayScene
from game.desktop.tabletop.lanes import draw_felt, draw_flying
from game.desktop.tabletop.panels import draw_hand, draw_log, draw_piles, draw_tray
from game.desktop.tabletop.playback import TablePlayback
from game.desktop.tabletop.table_stage import HAND, TableStage
from game.formats.table.replays import TableReplay
from game.session.table.replay_cursor import ReplayCursor
from resources.words import say

CONTROLS = Box(HAND.right - 260, HAND.y, 260, 48)


class TableReplayScene(ReplayScene):
    def __init__(self, app: App, replay: TableReplay) -> None:
        self._reel = ReplayCursor(replay)
        super().__init__(app, replay, self._reel.turning_points)
        self._replay, self._names = replay, [person.name for person in replay.players]
        self._moments: deque[Moment] = deque()
        self.stage = TableStage(replay.game, self._reel.view(0, self.viewer), self.viewer)
        self.stage.hand_box = HAND._replace(w=HAND.w - CONTROLS.w - 12)
        self._playback = TablePlayback(self.stage, self._names, lambda name: app.sounds.play(name))

    @property
    def busy(self) -> bool:
        return self._playback.busy or bool(self._moments)

    @property
    def restless(self) -> bool:
        return self.stage.restless

    def animate(self, seconds: float) -> None:
        self.stage.calm = self.app.settings.reduced_motion
        self._playback.update(seconds * self.app.settings.speed / 100, self._moments, self.viewer)
        if self.busy or self.restless:
            self.app.request_redraw()

    def perform(self) -> None:
        self._moments += self._reel.moments(self.turn, self.viewer)

    def jump(self) -> None:
        self._moments.clear()
        self._playback.stop()
        self.stage.show(self._reel.view(self.turn, self.viewer), self.viewer)
        self.stage.snap()

    def draw(self, canvas: Canvas) -> None:
        stage, events = self.stage, self._reel.events(self.turn)
        draw_felt(canvas, stage, self._replay.players, self.app.time, None)
        draw_piles(canvas, stage)
        unshown = len(self._moments) + self._playback.tumbling
        draw_log(canvas, stage, events[: len(events) - unshown], self._names)
        draw_tray(canvas, self._playback.news or self._replay.game.name)
        draw_hand(canvas, stage)
        if not stage.hand():
            about = say("table.replay.marks" if self._replay.over else "replay.shut")
            canvas.paragraph(about, stage.hand_box.inset(22), 18, FADED, align=0.5)
        self.draw_transport(canvas, CONTROLS)
        box = CONTROLS._replace(y=CONTROLS.bottom + 8)
        button(self, canvas, "watch as", box, self.viewers[self.viewer], self._next_viewer, "eye")
        draw_flying(canvas, stage, self.app.time)
        canvas.text(
            say("table.replay.move", move=self.turn, moves=self.length),
            127,
            779,
            17,
            214,
            align=0.5,
        )
        self.draw_timeline(canvas)

    def _next_viewer(self) -> None:
        viewers = list(self.viewers)
        self.watch_as(viewers[(viewers.index(self.viewer) + 1) % len(viewers)])
