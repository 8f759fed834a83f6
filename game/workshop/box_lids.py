"""Draws the lid of a game's box, which is the picture that the game is shared as."""

from collections.abc import Iterator, Sequence

from PIL import Image

from components.table.games import Game
from components.table.pieces import Shroom
from game.session.table.pieces_used import without_unused_pieces
from game.session.table.shipped_words import game_about, game_name
from game.workshop.table_drawings import card_svgs, picture_svg
from levels.shroomiez import shroomiez
from resources import art, lettering
from resources.art import Cutout
from resources.picture_library import DEFAULT_PICTURE, shroom_picture
from resources.svg_parts import INK
from resources.words import say
from systems.table.setup import full_deck

WIDTH, HEIGHT = 400, 300  # in the art's units
SHARED_WIDTH = 1200  # in pixels
_CREAM, _GOLD = "#fbeecb", "#ffd675"
_STANDING = ((-92, 56), (92, 56), (-140, 60), (140, 60))  # where Shroomiez stand on the grass


def cover_of(game: Game) -> str:
    """Name a game's picture. One that has chosen none shows its main piece."""
    box = without_unused_pieces(game).pieces
    pictures = (
        game.cover,
        *(card.picture for card in box.own_cards),
        "trophy" if box.track else "cards" if full_deck(box) or box.row else "",
    )
    return next(filter(None, pictures), "dice" if box.dice else DEFAULT_PICTURE)


def lid(zoom: float, game: Game, packed: Sequence[Shroom], width: float) -> Cutout:
    """Draw the lid `width` wide, around its centre. The `packed` Shroomiez stand on it."""
    zoom *= width / WIDTH
    fewest, most = game.players
    kind = "players" if fewest < most else "set_players"
    players = say(f"setup_page.{kind}", fewest=fewest, most=most)
    cover, about = cover_of(game), game_about(game) or say("sharing.lid.about")
    return art.stack(
        [
            art.layer("table/box-lid", zoom),
            *_pieces(zoom, game, packed),
            _placed(zoom, picture_svg(cover, packed), 0, 0, 148),
            *_standing(zoom, packed, cover),
            *_lines(zoom, game_name(game), -109, 28, 290, INK),
            *_lines(zoom, about, 100, 11, 360, _CREAM, most=2),
            *_lines(zoom, say("sharing.lid.foot", players=players), 137, 10, 370, _GOLD),
        ]
    )


def _pieces(zoom: float, game: Game, packed: Sequence[Shroom]) -> Iterator[Cutout]:
    """Toss up to four of the game's pieces into the sky, its own cards first."""
    box = without_unused_pieces(game).pieces
    deck = list(dict.fromkeys(reversed(full_deck(box))))
    own = {card.rank: card for card in deck if card.rank in (it.name for it in box.own_cards)}
    cards = dict.fromkeys((*own.values(), *deck[:: len(deck) // 3 or 1]))
    others = [(art.source(f"table/die-{face}"),) for face in (5, 3, 6, 2)[: 2 * box.dice]]
    if game.setup.gems:
        others.insert(1, (art.source("table/gem"),))
    others = others[: 2 if cards else 4]
    tossed = [card_svgs(game, card, packed) for card in list(cards)[: 4 - len(others)]] + others
    places = ((-146, -18, 16), (-112, -28, -6), (112, -32, 8), (148, -16, -16))
    order = (1, 2) if len(tossed) <= 2 else range(len(places))
    for layers, (x, y, angle) in zip(tossed, (places[n] for n in order), strict=False):
        for svg in layers:
            yield _placed(zoom, svg, x, y, 44, angle)


def _standing(zoom: float, packed: Sequence[Shroom], cover: str) -> Iterator[Cutout]:
    cast = [it for it in packed if shroom_picture(it) != cover]
    cast += shroomiez()[len(cast) : 2]  # there is one on each side at least
    for shroom, (x, y) in zip(cast, _STANDING, strict=False):
        yield _placed(zoom, picture_svg(shroom_picture(shroom), (shroom,)), x, y, 54)


def _placed(zoom: float, svg: str, x: float, y: float, size: float, angle: float = 0) -> Cutout:
    """Draw an SVG with 100 of its units as `size`, turned anticlockwise."""
    drawn = art.rasterise(svg, zoom * size / 100)
    image = drawn.image
    if angle:
        image = image.rotate(angle, Image.Resampling.BICUBIC, expand=True)
    left = drawn.left - (image.width - drawn.image.width) // 2
    top = drawn.top - (image.height - drawn.image.height) // 2
    return Cutout(image, left + round(x * zoom), top + round(y * zoom))


def _lines(
    zoom: float, text: str, y: float, size: float, room: float, colour: str, most: int = 1
) -> Iterator[Cutout]:
    """Centre a text on `y`, shrunk until it fits in `most` lines."""
    while len(lines := lettering.wrap(text, room / size)) > most:
        size *= 0.95
    for number, line in enumerate(lines):
        white = lettering.draw(zoom, line, size, 1)
        inked = Image.new("RGBA", white.image.size, colour)
        inked.putalpha(white.image.getchannel("A"))
        left = -lettering.width(line) * size / 2
        middle = y + (number - (len(lines) - 1) / 2) * size * 1.2
        yield Cutout(inked, white.left + round(left * zoom), white.top + round(middle * zoom))
