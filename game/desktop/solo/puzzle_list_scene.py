"""The list of puzzles."""

from functools import partial
from itertools import groupby

from game.compat.drawn_controls import back_button, menu_prompts, plate
from game.desktop.core.app import App
from game.desktop.core.control import Control
from game.desktop.core.scene import Scene
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import BARK, BLACK, CREAM, GOLD, WHITE
from game.desktop.solo.puzzle_scene import PuzzleScene
from game.desktop.ui.menu_backdrop import menu_backdrop
from levels.puzzles import puzzles
from resources.words import say

COLUMNS = 4


class PuzzleListScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.focus = next((name for name in puzzles() if name not in app.settings.puzzles_done), "")

    def draw(self, canvas: Canvas) -> None:
        names, done = list(puzzles()), set(self.app.settings.puzzles_done) & set(puzzles())
        about = say("puzzle.about", solved=len(done), total=len(names))
        menu_backdrop(canvas, say("puzzle.title"), about, self.app.time)
        groups = [(n, list(run)) for n, run in groupby(names, lambda name: puzzles()[name].moves)]
        for (moves, run), box in zip(
            groups, Box(40, 166, 1200, 488).columns(len(groups), 18), strict=True
        ):
            canvas.panel(box, radius=22)
            canvas.text(
                say("puzzle.group", count=moves),
                box.cx,
                box.y + 38,
                26,
                box.w - 30,
                GOLD,
                align=0.5,
            )
            for number, name in enumerate(run):
                row = Box(box.x + 18, box.y + 76 + number // COLUMNS * 100, box.w - 36, 88)
                cell, solved = row.columns(COLUMNS, 12)[number % COLUMNS], name in done
                plate(self, canvas, name, Control(cell, partial(self._begin, name)), lit=solved)
                tint, alpha = (WHITE, 1) if solved else (BLACK, 0.35)
                canvas.art("ui/crown", cell.cx, cell.y + 28, 46, tint=tint, alpha=alpha)
                label = str(names.index(name) + 1)
                canvas.text(
                    label, cell.cx, cell.y + 66, 24, cell.w, BARK if solved else CREAM, align=0.5
                )
        back_button(self, canvas, Box.around(640, 708, 240, 56))
        menu_prompts(self, canvas)

    def _begin(self, name: str) -> None:
        self.app.stack.push(PuzzleScene(self.app, name))
