"""Holds the two pictures of a game: its emblem, and the pieces that it is played with."""

from collections.abc import Sequence
from itertools import cycle

from components.table.games import Game
from components.table.pieces import RANKS, STAR, Card, Shroom
from game.desktop.figures.spots import Spot
from game.desktop.figures.table_pieces import draw_game_card, draw_pawn, draw_stat_card
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import FADED, WELL
from game.desktop.tabletop.emblems import draw_emblem
from game.desktop.tabletop.medal import medal
from game.desktop.tabletop.placing import fan
from game.desktop.tabletop.sprites import draw_card
from game.desktop.ui.widget import Ui, Widget
from game.session.table.game_features import card_value
from game.session.table.table_parts import parts_of
from levels.shroomiez import shroomiez
from resources.words import say

_EMBLEM_WIDTH, _HEIGHT, _CARD_SIZE = 156, 176, 76
_LARGE_CARD_SIZE, _STAT_CARD_SIZE, _PIECE_ROOM = 100, 116, 92
_PAWNS_SHOWN = 2
_MOST_VALUED = 18  # with more kinds of card than this, their values would run together


class EmblemPicture(Widget):
    """Shows a game's emblem, which moves unless it is `still`."""

    rigid = True

    def __init__(self, game: Game, home_made: Sequence[Shroom], *, still: bool = False) -> None:
        self._game, self._home_made, self._still = game, home_made, still

    def width(self, ui: Ui) -> float:
        return _EMBLEM_WIDTH

    def draw(self, ui: Ui, box: Box) -> None:
        draw_emblem(ui.canvas, self._game, box, 0 if self._still else ui.time, self._home_made)


class PiecesPicture(Widget):
    """Shows the pieces that matter most in a game, or else its emblem."""

    rigid = True

    def __init__(self, game: Game, home_made: Sequence[Shroom] = ()) -> None:
        self._game, self._home_made, self._parts = game, home_made, parts_of(game)

    def height(self, ui: Ui, width: float) -> float:
        return _HEIGHT

    def draw(self, ui: Ui, box: Box) -> None:
        canvas, parts = ui.canvas, self._parts
        cards = Box(box.x + 20, box.y + 14, box.w - 40, 110)
        canvas.panel(box, WELL, WELL)
        if parts.row:
            self._draw_row(canvas, cards, box.bottom - 26)
        elif parts.stat_cards:
            for shroom, spot in zip(shroomiez()[::5], fan(box, 5, _STAT_CARD_SIZE), strict=False):
                draw_stat_card(canvas, self._game, shroom, spot)
        elif parts.hands or parts.deck or parts.discards:
            self._draw_deck(canvas, cards, box.bottom - 26)
        else:
            self._draw_emblem_and_dice(canvas, box, ui.time)

    def _draw_emblem_and_dice(self, canvas: Canvas, box: Box, time: float) -> None:
        """With no cards, there is a cover, and then the dice and the pawns or a pot."""
        parts, pawns = self._parts, _PAWNS_SHOWN * bool(self._parts.track)
        count = parts.dice + pawns + len(parts.pots[:1])
        whole = Box.around(box.cx, box.cy, 200 + count * _PIECE_ROOM, box.h - 4)
        draw_emblem(canvas, self._game, whole._replace(w=200), time, self._home_made)
        spots = [Spot(whole.x + 200 + (n + 0.5) * _PIECE_ROOM, box.cy, 72) for n in range(count)]
        for face, spot in enumerate(spots[: parts.dice]):
            canvas.art(f"table/die-{6 - face}", *spot, angle=(-8, 6)[face % 2])
        for seat, spot in enumerate(spots[parts.dice : parts.dice + pawns]):
            draw_pawn(canvas, seat, spot)
        for spot in spots[parts.dice + pawns :]:
            for layer in ("table/pot-back", "table/pot-front"):
                canvas.art(layer, spot.x, spot.y, _PIECE_ROOM - 8)

    def _draw_row(self, canvas: Canvas, box: Box, captions_y: float) -> None:
        """Every third card is face down and the second is locked, to show how each looks."""
        for slot, spot in enumerate(fan(box, self._game.pieces.row, _CARD_SIZE), 1):
            draw_card(canvas, Card(str(slot), "red") if slot % 3 else None, spot)
            canvas.art(f"table/die-{slot}", spot.x, captions_y, 32)
            if slot == 2:
                canvas.art("table/lock", spot.x + 16, spot.y + 32, 42)

    def _draw_deck(self, canvas: Canvas, box: Box, captions_y: float) -> None:
        """Where cards are compared or added up, each has its value beneath it."""
        game, cards, room = self._game, self._one_of_each_rank(), 110
        valued = (self._parts.card_battles or self._parts.totals) and len(cards) <= _MOST_VALUED
        spots = fan(box._replace(h=_HEIGHT - 28), len(cards), _LARGE_CARD_SIZE)
        if valued and cards:
            spots = fan(box._replace(w=box.w - room), len(cards), _CARD_SIZE)
            words = say("table.strength" if self._parts.card_battles else "felt.help.worth")
            canvas.text(words, spots[-1].x + 40, captions_y, 16, room + 10, FADED)
        for card, spot in zip(cards, spots, strict=True):
            draw_game_card(canvas, game, card, spot, self._home_made)
            value = card_value(game.pieces, card)
            if valued and (value or card.rank != STAR):
                medal(canvas, value, spot.x, captions_y, 38)

    def _one_of_each_rank(self) -> list[Card]:
        pieces, cards = self._game.pieces, []
        colours = cycle(pieces.colours)
        if pieces.copies:
            ranks = [rank for rank in RANKS if rank in pieces.numbers + pieces.letters]
            cards = list(map(Card, ranks, colours))
        cards += (Card(own.name, next(colours, "") * own.coloured) for own in pieces.own_cards)
        return [*cards, Card(STAR)] if pieces.stars else cards
