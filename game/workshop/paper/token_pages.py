"""Lays out the tokens that a game's rules use: Gems, shields, locks and so on."""

import math
import re
from collections.abc import Sequence

from components.table.games import Game
from game.session.table.pieces_used import uses_gems
from game.workshop.paper import artworks
from game.workshop.paper.card_pages import cut_marks
from game.workshop.paper.marks import MM, Area, Artwork, PageKind, PrintedPicture, PrintPage, Size
from game.workshop.paper.page_writer import PageWriter
from resources.words import say

TOKEN, GEMS = 24 * MM, 63
_ACROSS, _EACH = 7, 3  # a player gets this many shields or evolutions
_INSET, _MARKS = 2 * MM, 6 * MM


def token_pages(game: Game, paper: Size) -> list[PrintPage]:
    writer, players = PageWriter(paper, 16 * MM), game.players[1]
    forms = "\n".join(deed.form for rule in game.rules for deed in rule.deeds)

    def add(title: str, drawing: str, count: int) -> None:
        writer.make_room(math.ceil(count / _ACROSS) * TOKEN + 2 * _MARKS + 8 * MM)
        writer.write(title, 15, heading=True)
        add_tokens(writer, [Artwork(artworks.token, (drawing,))] * count)

    if uses_gems(game):
        add(say("print.gems"), "table/gem", GEMS)
    if "raise a shield" in forms:
        add(say("print.shields"), "table/shield", _EACH * players)
    if re.search(r"^lock ", forms, re.MULTILINE):
        add(say("print.locks"), "table/lock", game.pieces.row * players)
    if "evolve your Shroom" in forms:
        add(say("print.evolutions"), "picture/star", _EACH * players)
    return writer.pages(PageKind.TOKENS)


def add_tokens(writer: PageWriter, tokens: Sequence[Artwork]) -> None:
    """Add a grid of square tokens, with marks to cut along."""
    left, top = writer.left + (writer.width - _ACROSS * TOKEN) / 2, writer.y + _MARKS
    for number, token in enumerate(tokens):
        row, column = divmod(number, _ACROSS)
        x, y, side = left + column * TOKEN + _INSET, top + row * TOKEN + _INSET, TOKEN - 2 * _INSET
        writer.add((PrintedPicture(token, Area(x, y, side, side)),))
    ys = [top + row * TOKEN for row in range(math.ceil(len(tokens) / _ACROSS) + 1)]
    writer.add(cut_marks([left + column * TOKEN for column in range(_ACROSS + 1)], ys))
    writer.y = ys[-1] + _MARKS
