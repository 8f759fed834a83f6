"""How to play one table game, on one screen: its own notes, and a picture of its pieces."""

from functools import partial

from components.table.games import Game
from components.table.pieces import RANKS, STAR, STRENGTHS, Card
from game.compat.drawn_controls import Pager, back_button, button, dialog, menu_prompts
from game.desktop.core.app import App
from game.desktop.core.scene import Scene
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import FADED, WELL
from game.desktop.render.text_fitting import centred
from game.desktop.table.game_rulebook_scene import GameRulebookScene
from game.desktop.tabletop.emblems import draw_emblem
from game.desktop.tabletop.lanes import medal
from game.desktop.tabletop.layout import fan
from game.desktop.tabletop.sprites import draw_card
from game.formats.table.games import has_battles
from game.workshop.rulebook import how_to_play
from resources.words import say

PANEL = Box(130, 20, 1020, 728)
NOTES = 5


class TableHelpScene(Scene):
    overlay = True

    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self._game, self._pager = game, Pager(self, NOTES)

    def draw(self, canvas: Canvas) -> None:
        game = self._game
        dialog(canvas, PANEL, game.name)
        centred(canvas, game.about, Box(170, 94, 940, 28), 19, FADED, 0.5)
        notes = how_to_play(game)
        for row, number in enumerate(self._pager.part(range(len(notes)))):
            y = 168 + row * 66
            medal(canvas, number + 1, 192, y, 44)
            centred(canvas, notes[number], Box(230, y - 31, 880, 62), 20)
        self._draw_pieces(canvas, Box(166, 478, 948, 176))
        back_button(self, canvas, Box(166, 672, 240, 56))
        book = partial(GameRulebookScene, self.app, game)
        button(
            self,
            canvas,
            "book",
            Box(422, 672, 260, 56),
            say("book_of.all"),
            lambda: self.app.stack.push(book()),
            "book",
        )
        self._pager.draw(canvas, Box(834, 672, 280, 56))
        menu_prompts(self, canvas)

    def _draw_pieces(self, canvas: Canvas, box: Box) -> None:
        pieces, shelf = self._game.pieces, Box(box.x + 20, box.y + 14, box.w - 40, 110)
        canvas.panel(box, WELL, WELL)
        if pieces.row:
            for slot, spot in enumerate(fan(shelf, pieces.row, 76), 1):
                draw_card(canvas, Card(str(slot), "red") if slot % 3 else None, spot)
                canvas.art(f"table/die-{slot}", spot.x, box.bottom - 26, 32)
                if slot == 2:
                    canvas.art("table/lock", spot.x + 16, spot.y + 32, 42)
            return
        if not (pieces.copies or pieces.stars):
            draw_emblem(
                canvas, self._game, Box.around(box.cx, box.cy, 200, box.h - 4), self.app.time
            )
            return
        ranks = [rank for rank in RANKS if rank in (*pieces.numbers, *pieces.letters)]
        colours = pieces.colours * len(ranks) * bool(pieces.copies)
        cards = [*map(Card, ranks, colours), *[Card(STAR)] * bool(pieces.stars)]
        for card, spot in zip(cards, fan(shelf, len(cards), 76), strict=True):
            draw_card(canvas, card, spot)
            if has_battles(self._game) and card.rank != STAR:
                medal(canvas, STRENGTHS[card.rank], spot.x, box.bottom - 26, 38)
        if has_battles(self._game):
            canvas.text(
                say("table.strength"), box.right - 16, box.bottom - 26, 16, 84, FADED, align=1
            )
