"""Reads and writes a game's box: a PNG picture that carries the game's TOML and some Shroomiez."""

import json
from collections.abc import Iterable
from typing import Annotated, Any, NamedTuple

from msgspec import Meta
from PIL import Image

from components.table.games import Game
from components.table.pieces import Shroom
from game.base.errors import BadInputError, too_large
from game.base.json_values import json_object, no_newer
from game.base.shapes import Shape, shaped
from game.formats import shroom_files
from game.formats.png_text import carried_text, claims_text, png_carrying
from resources.picture_library import shroom_named
from resources.words import say

FORMAT = 1  # it rises with a Shroom's format too, since the Shroomiez have no version of their own
LARGEST_PICTURE, MOST_PACKED = 8_000_000, 100
CHUNK = "Sporefield Game"


class GameBox(NamedTuple):
    text: str  # the game's TOML
    shroomiez: tuple[Shroom, ...] = ()


class _BoxJson(Shape):
    game: str
    shroomiez: Annotated[tuple[Any, ...], Meta(max_length=MOST_PACKED)] = ()
    version: Any = None  # `read_box` checks this


def shroomiez_used(game: Game, home_made: Iterable[Shroom]) -> tuple[Shroom, ...]:
    """Find those that a game names, in pictures or numbers. Of namesakes, the first counts."""
    pictures = (game.cover, *(card.picture for card in game.pieces.own_cards))
    names = (*map(shroom_named, pictures), *(name for name, _ in game.pieces.shroom_stats))
    by_name = {shroom.name.casefold(): shroom for shroom in reversed(list(home_made))}
    wanted = dict.fromkeys(name.casefold() for name in names)
    return tuple(by_name[name] for name in wanted if name in by_name)


def box_png(box: GameBox, lid: Image.Image) -> bytes:
    """Refuse to make a picture that could not be opened again."""
    packed = list(map(shroom_files.shroom_json, box.shroomiez))
    contents = json.dumps({"version": FORMAT, "game": box.text, "shroomiez": packed})
    data = png_carrying(lid, CHUNK, contents)
    if len(packed) > MOST_PACKED or len(data) > LARGEST_PICTURE:
        raise BadInputError(say("sharing.too_full"))
    return data


def is_box(picture: bytes) -> bool:
    """Say whether a PNG claims to carry a game."""
    return claims_text(picture, CHUNK)


def read_box(picture: bytes) -> GameBox:
    """Check the Shroomiez in full. The game's text is left for `game_of` to check."""
    if len(picture) > LARGEST_PICTURE:
        raise too_large(LARGEST_PICTURE)
    if (carried := carried_text(picture, CHUNK)) is None:
        is_card = carried_text(picture, shroom_files.CHUNK) is not None
        raise BadInputError(say("sharing.only_a_card" if is_card else "sharing.no_game"))
    stored = no_newer(json_object(carried.encode(), LARGEST_PICTURE), FORMAT)
    written = shaped(stored, _BoxJson, say("in_file.box"))
    shroomiez = shroom_files.read_shroomiez(
        {
            say("in_file.shroom_in_box", number=number): it
            for number, it in enumerate(written.shroomiez, 1)
        }
    )
    return GameBox(written.game, tuple(dict.fromkeys(shroomiez)))
