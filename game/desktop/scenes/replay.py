"""The replay viewer: play, step and scrub, through anyone's eyes."""

from functools import partial

from components.views import View
from components.world import EVERYTHING, PUBLIC, Viewer
from game.desktop.app import App
from game.desktop.board.arena import Arena
from game.desktop.board.ground import draw_coordinates
from game.desktop.boxes import Box
from game.desktop.canvas import Canvas
from game.desktop.scene import Control, Scene
from game.desktop.scenes.board_scene import FIELD
from game.desktop.theme import BARK, CREAM, GOLD, WELL
from game.desktop.widgets.buttons import back_button, button, focus_ring, plate
from game.desktop.widgets.cards import player_cards
from game.desktop.widgets.notes import log_panel, notes_panel
from game.desktop.widgets.portraits import gang_mark
from game.match.bout import Bout
from game.match.explaining import Note
from game.match.narration import narrate
from game.match.replays import Replay, is_turning_point
from resources.controls import DIRECTIONS, Intent
from resources.words import say

TIMELINE = Box(264, 763, 752, 32)
TRACK = Box(284, 774, 712, 10)
REST_SECONDS = 0.2
LOGGED = 10


class ReplayViewer(Scene):
    def __init__(self, app: App, replay: Replay, bout: Bout) -> None:
        super().__init__(app)
        self._replay, self._chapters = replay, bout.chapters
        self._marks = [n for n, c in enumerate(bout.chapters, 1) if is_turning_point(c[PUBLIC])]
        self.viewer: Viewer = EVERYTHING if replay.over else PUBLIC
        self.turn, self.playing, self._rested, self._pointed = 0, True, -0.6, 0
        self.arena = Arena(self, FIELD, bout, self._view(bout), replay.players)

    def seek(self, turn: int) -> None:
        self.playing = False
        self.arena.skip()
        self.arena.stage.sweep()
        self.turn = max(0, min(len(self._chapters), turn))
        self.app.stir()

    def update(self, seconds: float) -> None:
        self.arena.update(seconds)
        self._rested = 0 if self.arena.busy else self._rested + seconds
        if self.playing and self._rested >= REST_SECONDS:
            self._step()
        self.playing = self.playing and self.turn < len(self._chapters)

    def drag(self, x: float, y: float) -> None:
        if self.focus == "timeline" and self._point(x, y):
            self.seek(self._pointed)

    def draw(self, canvas: Canvas) -> None:
        arena, players = self.arena, self._replay.players
        arena.show(self._view(arena.bout))
        arena.draw(canvas, live=False)
        draw_coordinates(canvas, arena.stage.grid)
        canvas.layer()
        view = arena.stage.view
        first = (view.result.winner if view.result else view.to_move) or 0
        status = say("replay.turn", turn=self.turn, turns=len(self._chapters))
        rest = player_cards(
            canvas, Box(8, 4, 248, 752), view, players, first, status, None, self.app.time
        )
        notes = (
            Note(say("replay.watch_as"), self._sight()),
            Note(say("replay.marks"), say("replay.marks_about")),
        )
        notes_panel(canvas, rest, notes)
        self._draw_transport(canvas, Box(1024, 700, 248, 52))
        top = self._draw_viewers(canvas, Box(1024, 4, 248, 42))
        told = self._chapters[max(0, self.turn - LOGGED) : self.turn - arena.busy]
        lines = [line for chapter in told for line in narrate(chapter[self.viewer], arena.names)]
        log_panel(canvas, Box(1024, top, 248, 688 - top), lines, players)
        self._draw_timeline(canvas)
        back_button(self, canvas, Box(1024, 763, 248, 32))

    def _view(self, bout: Bout) -> View:
        if not self._chapters:
            return bout.view(self.viewer)
        story = self._chapters[max(0, self.turn - 1)][self.viewer]
        return story.after if self.turn else story.before

    def _sight(self) -> str:
        if not self._replay.over:
            return say("replay.shut")
        if self.viewer is None or self.viewer == EVERYTHING:
            return say("replay.seeing_public" if self.viewer is None else "replay.seeing_all")
        return say("replay.seeing", name=self._replay.players[self.viewer].name)

    def _draw_viewers(self, canvas: Canvas, row: Box) -> float:
        """Returns the y below them."""
        seats = [(gang, player.name) for gang, player in enumerate(self._replay.players)]
        viewers = [(EVERYTHING, say("replay.everything")), (PUBLIC, say("replay.public")), *seats]
        for viewer, label in viewers if self._replay.over else viewers[1:2]:
            lit = viewer == self.viewer
            plate(
                self, canvas, f"as {viewer}", Control(row, partial(self._watch_as, viewer)), lit=lit
            )
            if viewer is None or viewer == EVERYTHING:
                icon = "people" if viewer is None else "eye"
                canvas.icon(icon, row.x + 26, row.cy, 22, BARK if lit else CREAM)
            else:
                gang_mark(canvas, self._replay.players[viewer].colour, row.x + 26, row.cy, 26)
            canvas.text(label, row.x + 50, row.cy, 19, row.w - 60, BARK if lit else CREAM)
            row = row._replace(y=row.bottom + 8)
        return row.y

    def _draw_transport(self, canvas: Canvas, row: Box) -> None:
        before, play, after, mark = row.columns(4, 8)
        button(
            self,
            canvas,
            "play",
            play,
            "",
            self._toggle,
            "pause" if self.playing else "play",
            lit=True,
        )
        button(self, canvas, "step back", before, "", lambda: self.seek(self.turn - 1), "left")
        button(self, canvas, "step on", after, "", self._step_once, "right")
        button(self, canvas, "turning point", mark, "", self._next_mark, "star")

    def _draw_timeline(self, canvas: Canvas) -> None:
        def place(turn: int) -> float:
            return TRACK.x + TRACK.w * turn / max(1, len(self._chapters))

        canvas.panel(TIMELINE, radius=15)
        canvas.panel(TRACK, WELL, WELL, radius=5)
        for turn in self._marks:
            canvas.icon("star", place(turn), TRACK.cy, 19, GOLD)
        canvas.panel(Box.around(place(self.turn), TRACK.cy, 12, 26), CREAM, BARK, radius=6)
        self._pointed = self.turn
        control = Control(TIMELINE, lambda: self.seek(self._pointed), self._nudge, self._point)
        if self.add("timeline", control):
            focus_ring(canvas, TIMELINE.inset(2), self.app.time)

    def _nudge(self, direction: Intent) -> bool:
        if step := DIRECTIONS[direction][0]:
            self.seek(self.turn + step)
        return bool(step)

    def _point(self, x: float, y: float) -> bool:
        self._pointed = round((x - TRACK.x) / TRACK.w * len(self._chapters))
        return True

    def _watch_as(self, viewer: Viewer) -> None:
        self.arena.skip()
        self.viewer = viewer

    def _toggle(self) -> None:
        if self.turn == len(self._chapters):
            self.seek(0)
        self.playing = not self.playing

    def _step(self) -> None:
        if self.turn < len(self._chapters):
            chapter, self.turn = self._chapters[self.turn], self.turn + 1
            self.arena.perform(chapter[self.viewer], chapter[PUBLIC], lambda: None)

    def _step_once(self) -> None:
        self.seek(self.turn)
        self._step()

    def _next_mark(self) -> None:
        if self._marks:
            self.seek(next((turn for turn in self._marks if turn > self.turn), self._marks[0]) - 1)
            self._step()
