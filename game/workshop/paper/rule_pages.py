"""Lays out a game's rulebook, under its cover."""

from components.table.games import Game
from components.table.pieces import Shroom
from game.session.table.shipped_words import game_about, game_name
from game.workshop import rulebook
from game.workshop.box_lids import cover_of
from game.workshop.paper import artworks
from game.workshop.paper.marks import MM, Area, Artwork, PageKind, PrintedPicture, PrintPage, Size
from game.workshop.paper.page_writer import PageWriter
from game.workshop.table_drawings import pictured_shroomiez

_COVER = 38 * MM


def rule_pages(game: Game, shroomiez: tuple[Shroom, ...], paper: Size) -> list[PrintPage]:
    writer, beside = PageWriter(paper), _COVER + 6 * MM
    name = cover_of(game)
    cover = Artwork(artworks.picture, (name, pictured_shroomiez(name, shroomiez)))
    area = Area(writer.left, writer.y, _COVER, _COVER)
    writer.add((PrintedPicture(cover, area),))
    writer.y += 3 * MM
    writer.write(game_name(game), 30, heading=True, indent=beside)
    writer.write(game_about(game), 12, indent=beside)
    writer.y = max(writer.y, area.y + area.h) + 3 * MM
    for heading, paragraphs in rulebook.chapters(game):
        writer.write(heading, 15, heading=True, after=2)
        for paragraph in paragraphs:
            writer.write(paragraph, 10.5, after=3.5)
        writer.y += 3 * MM
    return writer.pages(PageKind.RULES)
