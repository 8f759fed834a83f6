"""What every replay viewer shares: play, step and scrub."""

from collections.abc import Sequence

from components.world import EVERYTHING, PUBLIC, Viewer
from game.compat.drawn_controls import back_button, button
from game.desktop.core.app import App
from game.desktop.core.control import Control
from game.desktop.core.scene import Scene
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import BARK, CREAM, GOLD, WELL
from game.desktop.ui.buttons import focus_ring
from game.formats.replays import Replay
from resources.controls import DIRECTIONS, Intent
from resources.words import say

TIMELINE = Box(264, 763, 752, 32)
TRACK = Box(284, 774, 712, 10)
REST_SECONDS = 0.2


class ReplayScene(Scene):
    def __init__(self, app: App, replay: Replay, marks: Sequence[int]) -> None:
        """`marks` are the turning points."""
        super().__init__(app)
        self.length, self._marks = len(replay.moves), marks
        self.viewers: dict[Viewer, str] = {PUBLIC: say("replay.public")}
        if replay.over:
            self.viewers = {EVERYTHING: say("replay.everything"), **self.viewers}
            self.viewers.update(enumerate(player.name for player in replay.players))
        self.viewer = next(iter(self.viewers))
        self.turn, self.playing, self._rested, self._pointed = 0, True, -0.6, 0

    @property
    def busy(self) -> bool:
        """Whether a move is being played."""
        raise NotImplementedError

    @property
    def restless(self) -> bool:
        """Whether anything is still moving."""
        raise NotImplementedError

    def animate(self, seconds: float) -> None:
        raise NotImplementedError

    def perform(self) -> None:
        """Start to play the move that `turn` has just passed."""
        raise NotImplementedError

    def jump(self) -> None:
        """Drop whatever is playing, and show `turn` as it stands."""
        raise NotImplementedError

    def seek(self, turn: int) -> None:
        self.playing, self.turn = False, max(0, min(self.length, turn))
        self.jump()
        self.app.request_redraw()

    def update(self, seconds: float) -> None:
        self.animate(seconds)
        self._rested = 0 if self.busy else self._rested + seconds
        if self.playing and self._rested >= REST_SECONDS:
            self._step()
        self.playing = self.playing and self.turn < self.length

    def drag(self, x: float, y: float) -> None:
        if self.focus == "timeline" and self._point(x, y):
            self.seek(self._pointed)

    def watch_as(self, viewer: Viewer) -> None:
        self.viewer = viewer
        self.jump()

    def draw_transport(self, canvas: Canvas, row: Box) -> None:
        before, play, after, mark = row.columns(4, 8)
        icon = "pause" if self.playing else "play"
        button(self, canvas, "play", play, "", self._toggle, icon, lit=True)
        button(self, canvas, "step back", before, "", lambda: self.seek(self.turn - 1), "left")
        button(self, canvas, "step on", after, "", self._step_once, "right")
        button(self, canvas, "turning point", mark, "", self._next_mark, "star")

    def draw_timeline(self, canvas: Canvas) -> None:
        def place(turn: int) -> float:
            return TRACK.x + TRACK.w * turn / max(1, self.length)

        canvas.panel(TIMELINE, radius=15)
        canvas.panel(TRACK, WELL, WELL, radius=5)
        for turn in self._marks:
            canvas.icon("star", place(turn), TRACK.cy, 19, GOLD)
        canvas.panel(Box.around(place(self.turn), TRACK.cy, 12, 26), CREAM, BARK, radius=6)
        self._pointed = self.turn
        control = Control(TIMELINE, lambda: self.seek(self._pointed), self._nudge, self._point)
        if self.add("timeline", control):
            focus_ring(canvas, TIMELINE.inset(2), self.app.time)
        back_button(self, canvas, Box(1024, 763, 248, 32))

    def _nudge(self, direction: Intent) -> bool:
        if step := DIRECTIONS[direction][0]:
            self.seek(self.turn + step)
        return bool(step)

    def _point(self, x: float, y: float) -> bool:
        self._pointed = round((x - TRACK.x) / TRACK.w * self.length)
        return True

    def _toggle(self) -> None:
        if self.turn == self.length:
            self.seek(0)
        self.playing = not self.playing

    def _step(self) -> None:
        if self.turn < self.length:
            self.turn += 1
            self.perform()

    def _step_once(self) -> None:
        self.seek(self.turn)
        self._step()

    def _next_mark(self) -> None:
        if self._marks:
            self.seek(next((turn for turn in self._marks if turn > self.turn), self._marks[0]) - 1)
            self._step()
