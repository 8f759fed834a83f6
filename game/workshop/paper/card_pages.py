"""Lays out a game's cards and its Shroomiez, with backs that line up behind them."""

import math
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from components.table.games import Game
from components.table.pieces import COLOURS, Card, Shroom
from game.formats.table.games import lets_players_pick
from game.workshop import card_pictures
from game.workshop.paper import artworks
from game.workshop.paper.marks import (
    MM,
    Area,
    Artwork,
    PageKind,
    PrintedLine,
    PrintedPatch,
    PrintedPicture,
    PrintPage,
    Side,
    Size,
)
from game.workshop.table_drawings import changed_value_svg, own_card_of, pictured_shroomiez
from levels import shroomiez as built_in
from systems.table.setup import full_deck

CARD = (63 * MM, 88 * MM)
_ACROSS, _PER_PAGE = 3, 9
_BLEED = 2 * MM  # the backs' colour reaches this far out, since printers shift the second side
_TRAIT_WORDS = ("magic number", "your Shroom is")

TwoSides = tuple[Artwork, Artwork]


def card_pages(game: Game, shroomiez: tuple[Shroom, ...], paper: Size) -> list[PrintPage]:
    """Lay out the deck, and each player's row of cards."""
    cards = [(_face(game, card, shroomiez), _back("")) for card in full_deck(game.pieces)]
    for seat in range(game.players[1]):
        for slot in range(1, game.pieces.row + 1):
            face = Artwork(
                artworks.deck_card, (Card(str(slot), COLOURS[seat % len(COLOURS)]), None)
            )
            cards.append((face, _back(f"table/die-{slot}")))
    return list(nine_to_a_page(PageKind.CARDS, cards, paper))


def shroom_pages(game: Game, shroomiez: tuple[Shroom, ...], paper: Size) -> list[PrintPage]:
    """Lay out the Shroomiez that are picked or dealt."""
    if not (game.setup.shroomiez or game.setup.shared_shroomiez):
        return []
    traits = any(word in phrase.form for phrase in game.phrases for word in _TRAIT_WORDS)

    def face(shroom: Shroom) -> Artwork:
        if game.pieces.stats:
            return Artwork(artworks.stat_card, (game, shroom, traits))
        return Artwork(card_pictures.shroom_card, (shroom,))

    cards = [(face(shroom), _back("picture/toadstool")) for shroom in _enough(game, shroomiez)]
    return list(nine_to_a_page(PageKind.SHROOMIEZ, cards, paper))


def _enough(game: Game, shroomiez: tuple[Shroom, ...]) -> list[Shroom]:
    """Keep every Shroom if players pick. Otherwise built-in ones only make up the deal.

    Those to which the game gives numbers of its own come first, and the colours take turns.
    """
    cast = list(dict.fromkeys(shroomiez))
    if lets_players_pick(game):
        return cast
    dealt = game.setup.shared_shroomiez or game.setup.shroomiez * game.players[1]
    numbered = {name.casefold() for name, _ in game.pieces.shroom_stats}
    home_made = [it for it in cast if it not in built_in.shroomiez()]
    by_colour = [[it for it in cast if it.colour == c and it not in home_made] for c in COLOURS]
    for group in by_colour[::2]:
        group.reverse()  # so that high magic numbers are as common as low ones
    others = [it for turn in zip_longest(*by_colour) for it in turn if it]
    others.sort(key=lambda it: it.name.casefold() not in numbered)
    return home_made + others[: max(0, dealt - len(home_made))]


def nine_to_a_page(kind: PageKind, cards: Sequence[TwoSides], paper: Size) -> Iterator[PrintPage]:
    """Lay cards edge to edge, so that one cut parts two of them.

    The columns of the backs are mirrored, for a sheet that is turned on its long edge.
    """
    w, h = CARD
    left, top = (paper[0] - _ACROSS * w) / 2, (paper[1] - _PER_PAGE / _ACROSS * h) / 2
    for first in range(0, len(cards), _PER_PAGE):
        faces, bleeds, backs = [], [], []
        for number, (face, back) in enumerate(cards[first : first + _PER_PAGE]):
            row, column = divmod(number, _ACROSS)
            area = Area(left + column * w, top + row * h, w, h)
            behind = area._replace(x=paper[0] - area.x - w)
            wider = Area(behind.x - _BLEED, behind.y - _BLEED, w + 2 * _BLEED, h + 2 * _BLEED)
            faces.append(PrintedPicture(face, area))
            bleeds.append(PrintedPatch(wider, artworks.AROUND_BACKS))
            backs.append(PrintedPicture(back, behind))
        xs = [left + column * w for column in range(_ACROSS + 1)]
        ys = [top + row * h for row in range(math.ceil(len(faces) / _ACROSS) + 1)]
        yield PrintPage(kind, (*faces, *cut_marks(xs, ys)), (*bleeds, *backs))


def cut_marks(xs: Sequence[float], ys: Sequence[float]) -> Side:
    """Mark each line of a grid, just outside both of its ends."""
    near, far = MM, 6 * MM
    lines = [
        ((x, y + way * near), (x, y + way * far))
        for y, way in ((ys[0], -1), (ys[-1], 1))
        for x in xs
    ]
    lines += [
        ((x + way * near, y), (x + way * far, y))
        for x, way in ((xs[0], -1), (xs[-1], 1))
        for y in ys
    ]
    return tuple(PrintedLine(points, 0.4) for points in lines)


def _face(game: Game, card: Card, shroomiez: tuple[Shroom, ...]) -> Artwork:
    if own := own_card_of(game, card):
        pictured = pictured_shroomiez(own.picture, shroomiez)
        return Artwork(artworks.own_card, (own, card.colour, pictured))
    return Artwork(artworks.deck_card, (card, changed_value_svg(game, card)))


def _back(sign: str) -> Artwork:
    return Artwork(artworks.card_back, (sign,))
