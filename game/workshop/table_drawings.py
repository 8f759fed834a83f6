"""Draws any card or picture of a game as SVG, for the window, the phones and print alike."""

from collections.abc import Iterable
from dataclasses import replace

from components.table.games import Game, OwnCard
from components.table.pieces import LETTERS, STRENGTHS, Card, Shroom
from game.session.table.pieces_used import uses_card_values
from game.session.table.shipped_words import own_words
from levels import shroomiez as built_in
from resources import art
from resources.card_faces import own_card_face, stat_card_face, value_badge_svg
from resources.picture_art import library_svg, shroom_svg
from resources.picture_library import DEFAULT_PICTURE, library_name, shroom_named
from resources.table_art import card_art
from systems.table.values import card_value, stats_of


def pictured_shroomiez(name: str, shroomiez: Iterable[Shroom]) -> tuple[Shroom, ...]:
    """Return those of some Shroomiez that a picture's name asks for."""
    wanted = shroom_named(name).casefold()
    return tuple(shroom for shroom in shroomiez if wanted and shroom.name.casefold() == wanted)


def picture_svg(name: str, shroomiez: Iterable[Shroom] = ()) -> str:
    """Draw a picture of the library, or one of `shroomiez` or of the built-in Shroomiez."""
    if shroom_named(name) and (
        found := pictured_shroomiez(name, (*shroomiez, *built_in.shroomiez()))
    ):
        return shroom_svg(found[0])
    return library_svg(library_name(name) or DEFAULT_PICTURE)


def own_card_svg(own: OwnCard, colour: str, shroomiez: Iterable[Shroom] = ()) -> str:
    return own_card_face(own, colour, own.picture and picture_svg(own.picture, shroomiez))


def own_card_of(game: Game, card: Card | None) -> OwnCard | None:
    """Find what a card's author made up for it, with the value that it has in this game."""
    for own in game.pieces.own_cards:
        if card and own.name == card.rank:
            return replace(own, value=card_value(game.pieces, card))
    return None


def changed_value_svg(game: Game, card: Card | None) -> str | None:
    """Draw the badge for a card of the usual deck, if this game gives it another value.

    Where values do not matter, a letter's badge repeats the letter, or a C would pass for an 8.
    """
    if card is None:
        return None
    if card.rank in LETTERS and not uses_card_values(game):
        return value_badge_svg(card.rank)
    value = card_value(game.pieces, card)
    return None if value == STRENGTHS[card.rank] else value_badge_svg(value)


def card_svgs(game: Game, card: Card | None, shroomiez: Iterable[Shroom] = ()) -> tuple[str, ...]:
    """Draw any card of a game, or a card's back for None, as layers from the bottom up."""
    if card and (own := own_card_of(game, card)):
        return (own_card_svg(own, card.colour, shroomiez),)
    face, badge = art.source(*card_art(card)), changed_value_svg(game, card)
    return (face, badge) if badge else (face,)


def stat_card_svg(game: Game, shroom: Shroom, chosen: str = "") -> str:
    stats = stats_of(game.pieces, shroom).items()
    rows = tuple((own_words(game, stat), number) for stat, number in stats)
    return stat_card_face(shroom, rows, own_words(game, chosen))
