"""A table game's whole rulebook, in two columns a page."""

from components.table.games import Game
from game.compat.drawn_controls import Pager, back_button, dialog, menu_prompts
from game.desktop.core.app import App
from game.desktop.core.scene import Scene
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import CREAM, GOLD
from game.desktop.render.text_fitting import centred
from game.workshop import rulebook

PANEL, TEXT = Box(50, 20, 1180, 728), Box(86, 104, 1108, 552)
GAP = 9
Block = tuple[str, bool, float]  # words, whether they are a heading, and their height


class GameRulebookScene(Scene):
    overlay = True

    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self._game, self._chapters, self._pager = game, rulebook.chapters(game), Pager(self, 2)

    def draw(self, canvas: Canvas) -> None:
        dialog(canvas, PANEL, self._game.name)
        boxes = TEXT.columns(2, 44)
        for box, column in zip(
            boxes, self._pager.part(self._columns(canvas, boxes[0])), strict=False
        ):
            y = box.y
            for text, heading, height in column:
                centred(
                    canvas,
                    text,
                    Box(box.x, y, box.w, height),
                    23 if heading else 17,
                    GOLD if heading else CREAM,
                )
                y += height + GAP
        back_button(self, canvas, Box(86, 672, 240, 56))
        self._pager.draw(canvas, Box(914, 672, 280, 56))
        menu_prompts(self, canvas)

    def _columns(self, canvas: Canvas, box: Box) -> list[list[Block]]:
        columns: list[list[Block]] = [[]]
        for title, paragraphs in self._chapters:
            for number, text in enumerate(paragraphs):
                blocks = [(title, True, 40.0)] * (not number)
                blocks.append((text, False, min(box.h - 60, canvas.height(text, box.w, 17) + 1)))
                if sum(height + GAP for _, _, height in (*columns[-1], *blocks)) > box.h:
                    columns.append([])
                columns[-1] += blocks
        return columns
