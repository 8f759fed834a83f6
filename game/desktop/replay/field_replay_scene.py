"""The replay viewer: play, step and scrub, through anyone's eyes."""

from functools import partial

from components.views import View
from components.world import EVERYTHING, PUBLIC
from game.compat.drawn_controls import plate
from game.desktop.core.app import App
from game.desktop.core.control import Control
from game.desktop.field.board_scene import FIELD
from game.desktop.field.board_widget import BoardWidget
from game.desktop.field.drawing.ground import draw_coordinates
from game.desktop.field.panels.notes import log_panel, notes_panel
from game.desktop.field.panels.player_cards import COLUMN, player_cards
from game.desktop.figures.portraits import gang_mark
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import BARK, CREAM
from game.desktop.replay.replay_scene import ReplayScene
from game.formats.field.replays import FieldReplay, is_turning_point
from game.rounds.history import RoundHistory
from game.rounds.narration import narrate
from game.rounds.notes import Note
from resources.words import say

LOGGED = 10


class FieldReplayScene(ReplayScene):
    def __init__(self, app: App, replay: FieldReplay, bout: RoundHistory) -> None:
        marks = [n for n, c in enumerate(bout.turns, 1) if is_turning_point(c[PUBLIC])]
        super().__init__(app, replay, marks)
        self._replay, self._chapters = replay, bout.turns
        self.board = BoardWidget(self, FIELD, bout, self._view(bout), replay.players)

    @property
    def busy(self) -> bool:
        return self.board.busy

    @property
    def restless(self) -> bool:
        return self.board.stage.restless

    def animate(self, seconds: float) -> None:
        self.board.update(seconds)

    def perform(self) -> None:
        chapter = self._chapters[self.turn - 1]
        self.board.perform(chapter[self.viewer], chapter[PUBLIC], lambda: None)

    def jump(self) -> None:
        self.board.skip()
        self.board.stage.sweep()

    def draw(self, canvas: Canvas) -> None:
        board, players = self.board, self._replay.players
        board.show(self._view(board.bout))
        board.draw(canvas, live=False)
        draw_coordinates(canvas, board.stage.grid)
        canvas.layer()
        view = board.stage.view
        first = (view.result.winner if view.result else view.to_move) or 0
        status = say("replay.turn", turn=self.turn, turns=len(self._chapters))
        rest = player_cards(canvas, COLUMN, view, players, first, status, None, self.app.time)
        notes = (
            Note(say("replay.watch_as"), self._sight()),
            Note(say("replay.marks"), say("replay.marks_about")),
        )
        notes_panel(canvas, rest, notes)
        self.draw_transport(canvas, Box(1024, 700, 248, 52))
        top = self._draw_viewers(canvas, Box(1024, 4, 248, 42))
        told = self._chapters[max(0, self.turn - LOGGED) : self.turn - board.busy]
        lines = [line for chapter in told for line in narrate(chapter[self.viewer], board.names)]
        log_panel(canvas, Box(1024, top, 248, 688 - top), lines, players)
        self.draw_timeline(canvas)

    def _view(self, bout: RoundHistory) -> View:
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
        for viewer, label in self.viewers.items():
            lit = viewer == self.viewer
            plate(
                self, canvas, f"as {viewer}", Control(row, partial(self.watch_as, viewer)), lit=lit
            )
            if viewer is None or viewer == EVERYTHING:
                icon = "people" if viewer is None else "eye"
                canvas.icon(icon, row.x + 26, row.cy, 22, BARK if lit else CREAM)
            else:
                gang_mark(canvas, self._replay.players[viewer].colour, row.x + 26, row.cy, 26)
            canvas.text(label, row.x + 50, row.cy, 19, row.w - 60, BARK if lit else CREAM)
            row = row._replace(y=row.bottom + 8)
        return row.y
