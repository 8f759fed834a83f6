"""Says which pages a game needs, and prints those that are chosen as a PDF."""

import re
from collections.abc import Sequence

from components.table.games import Game
from components.table.pieces import Shroom
from game.base.errors import BadInputError
from game.session.table.pieces_used import without_unused_pieces
from game.session.table.shipped_words import game_name
from game.workshop.paper.board_page import board_pages
from game.workshop.paper.card_pages import card_pages, shroom_pages
from game.workshop.paper.dice_page import dice_pages
from game.workshop.paper.marks import MM, PAPERS, PageKind, PrintPage, Side, centred
from game.workshop.paper.rule_pages import rule_pages
from game.workshop.paper.score_pages import score_pages
from game.workshop.paper.token_pages import token_pages
from resources.words import say

_RANGE = re.compile(r"([0-9]{1,6})(?: *- *([0-9]{1,6}))?")


def game_pages(game: Game, shroomiez: tuple[Shroom, ...], paper: str) -> list[PrintPage]:
    """Lay out the rulebook, and every piece that the rules use. This draws nothing, so is quick."""
    size, used = PAPERS[paper], without_unused_pieces(game)
    return [
        *rule_pages(game, shroomiez, size),
        *score_pages(used, size),
        *card_pages(used, shroomiez, size),
        *shroom_pages(used, shroomiez, size),
        *token_pages(game, size),
        *board_pages(used, size),
        *dice_pages(game, size),
    ]


def chosen_pages(pages: Sequence[PrintPage], wanted: str) -> list[PrintPage]:
    """Pick pages by a list of their numbers, ranges and kinds, such as `1,3-4,dice`."""
    numbers: set[int] = set()
    for word in (word.strip().lower() for word in wanted.split(",")):
        if found := _RANGE.fullmatch(word):
            first, last = int(found[1]), int(found[2] or found[1])
            named = set(range(first, last + 1)) if 1 <= first <= last <= len(pages) else set()
        else:
            named = {number for number, page in enumerate(pages, 1) if page.kind == word}
        if not named:
            kinds = ", ".join(dict.fromkeys(page.kind for page in pages))
            raise BadInputError(
                say("print.no_such_page", word=word[:40], last=len(pages), kinds=kinds)
            )
        numbers |= named
    return [pages[number - 1] for number in sorted(numbers)]


def sides_to_print(pages: Sequence[PrintPage], paper: str, backs: bool) -> list[Side]:
    """Put the sides in order. With backs, each page but the rules gets a sheet to itself."""
    if not (backs and any(page.back for page in pages)):
        return [page.front for page in pages]
    width, height = PAPERS[paper]
    blank: Side = (centred(say("print.blank"), width / 2, height - 8 * MM, 8),)
    sides: list[Side] = []
    for page in pages:
        if page.kind is PageKind.RULES:
            sides.append(page.front)
        else:
            sides += [blank] * (len(sides) % 2) + [page.front, page.back or blank]
    return sides[:-1] if sides[-1] is blank else sides


def pages_pdf(
    title: str, pages: Sequence[PrintPage], paper: str, colouring: bool, backs: bool = True
) -> bytes:
    from game.workshop.paper.pdf import pdf_of  # reportlab is slow to load, and few need it

    return pdf_of(title, sides_to_print(pages, paper, backs), PAPERS[paper], colouring)


def game_pdf(game: Game, shroomiez: tuple[Shroom, ...], paper: str, colouring: bool) -> bytes:
    """Print the whole of a game, with the backs of its cards."""
    return pages_pdf(game_name(game), game_pages(game, shroomiez, paper), paper, colouring)
