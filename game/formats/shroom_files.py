"""Reads and writes a Shroom as JSON, and as a PNG card that carries that JSON."""

import base64
import json
import warnings
from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict
from itertools import islice
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta
from PIL import Image

from components.table.pieces import COLOURS, SIGNS, SYMBOLS, Shroom
from components.table.shroom_looks import (
    FURTHEST,
    LARGEST,
    SMALLEST,
    PartPaint,
    Placement,
)
from game.base.errors import BadInputError, impossible, too_large
from game.base.file_warnings import warn
from game.base.files import read_at_most
from game.base.json_values import json_object, key_in, no_newer, quoted
from game.base.shapes import Shape, shaped
from game.formats.png_text import carried_text, is_png, png_carrying
from game.formats.shroom_warnings import shroom_warnings
from resources import shroom_paint
from resources.grammar import numeral, run_on, with_commas
from resources.shroom_art import place_of
from resources.words import say

FORMAT = 2
LARGEST_FILE, LARGEST_PICTURE = 250_000, 5_000_000
MOST_PARTS, LONGEST_NAME, LONGEST_CREATURE, LONGEST_PART = 24, 12, 16, 40
MOST_PLACES = 100  # placements and paint are kept for parts that have been taken off, too
MOST_WARNINGS = 30  # each searches for the nearest known name, which is slow
CHUNK = "Sporefield Shroom"
_BEFORE_JSON = b"\xef\xbb\xbf\xff\xfe\0 \t\r\n"  # byte-order marks and blanks, in any encoding


class _PlacementJson(Shape):
    part: str
    x: Annotated[int, Meta(ge=-FURTHEST, le=FURTHEST)] = 0
    y: Annotated[int, Meta(ge=-FURTHEST, le=FURTHEST)] = 0
    size: Annotated[int, Meta(ge=SMALLEST, le=LARGEST)] = 100
    turn: Annotated[int, Meta(ge=-360, le=360)] = 0
    flipped: bool = False
    front: bool = False


class _PartPaintJson(Shape):
    part: str
    paint: str


class _ShroomJson(Shape):
    name: str
    creature: str
    colour: str
    magic: Annotated[int, Meta(ge=1, le=6)]
    symbol: str
    sign: str
    skin: str
    parts: Annotated[list[str], Meta(max_length=MOST_PARTS)]
    paint: str = ""
    placements: Annotated[tuple[_PlacementJson, ...], Meta(max_length=MOST_PLACES)] = ()
    part_paint: Annotated[tuple[_PartPaintJson, ...], Meta(max_length=MOST_PLACES)] = ()
    version: Any = None  # whoever opens the file checks this


def shroom_json(shroom: Shroom) -> dict[str, Any]:
    """Version 2's keys are left out when they are empty, as they are for a built-in Shroom."""
    stored = asdict(shroom) | {
        "parts": list(shroom.parts),
        "paint": _text(shroom.paint),
        "placements": list(map(asdict, shroom.placements)),
        "part_paint": [{"part": it.part, "paint": _text(it.paint)} for it in shroom.part_paint],
    }
    return {key: it for key, it in stored.items() if it or key not in ("placements", "part_paint")}


def _text(paint: bytes) -> str:
    return base64.b64encode(paint).decode()


def read_shroom(data: object, where: str = "") -> Shroom:
    return read_shroomiez({where or say("in_file.shroom"): data})[0]


def read_shroomiez(stored: Mapping[str, object]) -> list[Shroom]:
    """Read several, each under the name that a message would give it."""
    read = {where: _shroom_of(data, where) for where, data in stored.items()}
    found = (it for where, shroom in read.items() for it in shroom_warnings(shroom, where))
    for warning in islice(found, MOST_WARNINGS):
        warn(warning)
    return list(read.values())


def _shroom_of(data: object, where: str) -> Shroom:
    written = shaped(data, _ShroomJson, where)

    def plain(text: str, key: str, longest: int = LONGEST_PART) -> str:
        text = " ".join(text.split())
        if not (0 < len(text) <= longest and text.isprintable()):
            raise BadInputError(say("bad_shroom.not_plain", key=key, where=where, count=longest))
        return text

    def one_of(text: str, key: str, known: tuple[str, ...]) -> str:
        if (word := plain(text, key).lower()) not in known:
            raise BadInputError(
                say(
                    "bad_shroom.not_one_of",
                    key=key,
                    where=where,
                    known=with_commas(known),
                    value=quoted(word),
                )
            )
        return word

    def placement(it: _PlacementJson) -> Placement:
        place = place_of(plain(it.part, "placements").lower())
        return Placement(place, it.x, it.y, it.size, it.turn, it.flipped, it.front)

    def part_paint(it: _PartPaintJson) -> PartPaint:
        part = plain(it.part, "part_paint").lower()
        return PartPaint(
            part, _paint(it.paint, say("in_file.part_paint", part=quoted(part), where=where))
        )

    shroom = Shroom(
        plain(written.name, "name", LONGEST_NAME),
        plain(written.creature, "creature", LONGEST_CREATURE),
        one_of(written.colour, "colour", COLOURS),
        written.magic,
        one_of(written.symbol, "symbol", SYMBOLS),
        one_of(written.sign, "sign", SIGNS),
        plain(written.skin, "skin").lower(),
        tuple(plain(part, "parts").lower() for part in written.parts),
        _paint(written.paint, where),
        tuple(map(placement, written.placements)),
        tuple(map(part_paint, written.part_paint)),
    )
    _check_places(shroom, where)
    return shroom


def _check_places(shroom: Shroom, where: str) -> None:
    """Refuse two placements or paints for one part, and more paint than a file can hold."""
    for key, entries in (("placements", shroom.placements), ("part_paint", shroom.part_paint)):
        for place, count in Counter(place_of(it.part) for it in entries).items():
            if count > 1:
                raise BadInputError(
                    say("bad_shroom.twice", key=key, where=where, value=quoted(place))
                )
    if not has_room(shroom):
        raise BadInputError(
            say("bad_shroom.much_paint", where=where, most=numeral(shroom_paint.LARGEST_IN_ALL))
        )


def has_room(shroom: Shroom) -> bool:
    """Say whether all of a Shroom's paint fits in its file."""
    size = len(shroom.paint) + sum(len(it.paint) for it in shroom.part_paint)
    return size <= shroom_paint.LARGEST_IN_ALL


def _paint(text: str, where: str) -> bytes:
    try:
        paint = base64.b64decode(text.strip(), validate=True)
        if len(paint) > shroom_paint.LARGEST:
            raise too_large(shroom_paint.LARGEST)
        with warnings.catch_warnings(action="ignore"):
            shroom_paint.sheet(paint)
    except ValueError as error:
        details = f'"paint" in {where} is damaged: {error}'
        raise impossible(key_in("paint", where), details) from None
    return paint


def card_png(shroom: Shroom, picture: Image.Image) -> bytes:
    return png_carrying(picture, CHUNK, json.dumps({"version": FORMAT} | shroom_json(shroom)))


def open_shroom(path: Path) -> Shroom:
    """Read a Shroom from a card or from JSON, whatever the file is called."""
    data = read_at_most(path, LARGEST_PICTURE)
    if is_png(data):
        data = _json_in_card(data)
    elif path.suffix.lower() != ".json" and not data.lstrip(_BEFORE_JSON).startswith(b"{"):
        raise BadInputError(run_on(say("bad_shroom.not_png"), say("bad_shroom.ask_again")))
    return read_shroom(no_newer({"version": FORMAT} | json_object(data, LARGEST_FILE), FORMAT))


def _json_in_card(picture: bytes) -> bytes:
    if (carried := carried_text(picture, CHUNK)) is None:
        raise BadInputError(run_on(say("bad_shroom.stripped"), say("bad_shroom.ask_again")))
    return carried.encode()
