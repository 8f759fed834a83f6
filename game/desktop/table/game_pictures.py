"""Holds the two pictures of a game: its emblem, and the pieces that it is played with."""

from itertools import cycle

from components.table.games import Game
from components.table.pieces import RANKS, STAR, STRENGTHS, Card
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import FADED, WELL
from game.desktop.tabletop.emblems import draw_emblem
from game.desktop.tabletop.layout import fan
from game.desktop.tabletop.medal import medal
from game.desktop.tabletop.sprites import draw_card
from game.desktop.ui.widget import Ui, Widget
from game.formats.table.games import has_battles
from resources.words import say

_EMBLEM_WIDTH, _HEIGHT, _CARD_SIZE = 156, 176, 76


class EmblemPicture(Widget):
    """Shows a game's emblem, which moves unless it is `still`."""

    rigid = True

    def __init__(self, game: Game, *, still: bool = False) -> None:
        self._game, self._still = game, still

    def width(self, ui: Ui) -> float:
        return _EMBLEM_WIDTH

    def draw(self, ui: Ui, box: Box) -> None:
        draw_emblem(ui.canvas, self._game, box, 0 if self._still else ui.time)


class PiecesPicture(Widget):
    """Shows a game's row of cards, or else each card of its deck, or else its emblem."""

    rigid = True

    def __init__(self, game: Game) -> None:
        self._game = game

    def height(self, ui: Ui, width: float) -> float:
        return _HEIGHT

    def draw(self, ui: Ui, box: Box) -> None:
        pieces, cards = self._game.pieces, Box(box.x + 20, box.y + 14, box.w - 40, 110)
        ui.canvas.panel(box, WELL, WELL)
        if pieces.row:
            self._draw_row(ui.canvas, cards, box.bottom - 26)
        elif pieces.copies or pieces.stars:
            self._draw_deck(ui.canvas, cards, box.bottom - 26)
        else:
            draw_emblem(ui.canvas, self._game, Box.around(box.cx, box.cy, 200, box.h - 4), ui.time)

    def _draw_row(self, canvas: Canvas, box: Box, captions_y: float) -> None:
        """Every third card is face down and the second is locked, to show how each looks."""
        for slot, spot in enumerate(fan(box, self._game.pieces.row, _CARD_SIZE), 1):
            draw_card(canvas, Card(str(slot), "red") if slot % 3 else None, spot)
            canvas.art(f"table/die-{slot}", spot.x, captions_y, 32)
            if slot == 2:
                canvas.art("table/lock", spot.x + 16, spot.y + 32, 42)

    def _draw_deck(self, canvas: Canvas, box: Box, captions_y: float) -> None:
        cards, battles = self._one_of_each_rank(), has_battles(self._game)
        for card, spot in zip(cards, fan(box, len(cards), _CARD_SIZE), strict=True):
            draw_card(canvas, card, spot)
            if battles and card.rank != STAR:
                medal(canvas, STRENGTHS[card.rank], spot.x, captions_y, 38)
        if battles:
            room = 110 if canvas.largest_text else 76
            canvas.text(say("table.strength"), box.right + 4, captions_y, 16, room, FADED, align=1)

    def _one_of_each_rank(self) -> list[Card]:
        pieces, cards = self._game.pieces, []
        if pieces.copies:
            ranks = [rank for rank in RANKS if rank in pieces.numbers + pieces.letters]
            cards = list(map(Card, ranks, cycle(pieces.colours)))
        return [*cards, Card(STAR)] if pieces.stars else cards
