"""The list of replays."""

import re
from functools import partial
from pathlib import Path

from game.base.errors import BadInputError
from game.base.mod_errors import NeedsModError
from game.compat.drawn_controls import Pager, back_button, menu_prompts, plate
from game.desktop.core.app import App
from game.desktop.core.control import Control
from game.desktop.core.scene import Scene
from game.desktop.figures.portraits import portrait
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import ALARM, FADED, GOLD
from game.desktop.render.text_fitting import centred, clipped
from game.desktop.replay.viewers import viewer_for
from game.desktop.ui.menu_backdrop import menu_backdrop
from game.formats.replay_files import open_any_replay
from game.formats.replays import Replay
from game.formats.table.replays import TableReplay
from resources.words import capital, say

ROWS = 6
_WHEN = re.compile(r"(\d{4}-\d\d-\d\d)-(\d\d)(\d\d)")


class ReplayListScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._files = app.store.replay_files()
        self._read: dict[Path, Replay | None] = {}
        self._needs: dict[Path, str] = {}
        self._pager = Pager(self, ROWS)

    def draw(self, canvas: Canvas) -> None:
        about = say("replay.about" if self._files else "replay.none")
        menu_backdrop(canvas, say("replay.title"), about, self.app.time)
        for number, path in enumerate(self._pager.part(self._files)):
            box = Box(140, 158 + number * 85, 1000, 74)
            plate(self, canvas, f"replay {number}", Control(box, partial(self._open, path)))
            if when := _WHEN.match(path.name):
                day = "{} {}:{}".format(*when.groups())
                canvas.text(day, box.right - 18, box.y + 23, 17, 200, FADED, align=1)
            if replay := self._summary(path):
                self._draw_summary(canvas, box, replay)
            elif path in self._needs:
                centred(canvas, self._needs[path], Box(box.x + 24, box.y + 4, 740, 66), 19, GOLD)
            else:
                canvas.text(say("replay.damaged"), box.x + 24, box.cy, 21, 700, ALARM)
        back_button(self, canvas, Box(140, 680, 240, 56))
        self._pager.draw(canvas, Box(860, 680, 280, 56))
        menu_prompts(self, canvas)

    def _draw_summary(self, canvas: Canvas, box: Box, replay: Replay) -> None:
        winner = replay.result.winner if replay.result else None
        for gang, player in enumerate(replay.players):
            mood = "cheer" * (gang == winner)
            pitch = min(46, 138 / (len(replay.players) - 1))
            portrait(canvas, player, box.x + 38 + pitch * gang, box.cy + 6, 50, 0, mood)
        outcome = say("replay.drawn" if replay.result else "replay.unfinished")
        if winner is not None:
            outcome = say("replay.won", name=replay.players[winner].name)
        facts = say("replay.facts", count=len(replay.moves))
        if isinstance(replay, TableReplay):
            outcome = say("table.replay.of", game=clipped(replay.game.name, 260), outcome=outcome)
            facts = say("table.replay.facts", count=len(replay.moves))
        canvas.text(outcome, box.x + 216, box.y + 23, 22, 540, GOLD)
        names = ", ".join(player.name for player in replay.players[:4])
        names += "…" * (len(replay.players) > 4)
        canvas.text(names, box.x + 216, box.y + 52, 17, 650, FADED)
        canvas.text(facts, box.right - 18, box.y + 52, 17, 110, FADED, align=1)

    def _summary(self, path: Path) -> Replay | None:
        if path not in self._read:
            try:
                self._read[path] = open_any_replay(path)
            except BadInputError as error:
                self._read[path] = None
                if isinstance(error, NeedsModError):
                    self._needs[path] = capital(f"{error}.")
        return self._read[path]

    def _open(self, path: Path) -> None:
        try:
            self.app.stack.push(viewer_for(self.app, open_any_replay(path)))
        except BadInputError as error:
            self.app.notices.show(say("replay.refused", file=path.name, cause=error), 8)
