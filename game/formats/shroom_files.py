"""Reads and writes a Shroom as JSON, and as a PNG card that carries that JSON."""

import base64
import io
import json
import warnings
from dataclasses import asdict
from pathlib import Path
from typing import Any

from PIL import Image, PngImagePlugin

from components.table.pieces import COLOURS, SIGNS, SYMBOLS, Shroom
from game.base.errors import BadInputError
from game.base.files import read_at_most
from game.base.json_values import between, expect, json_object, member, needed, no_newer, quoted
from resources import shroom_paint

FORMAT = 1
LARGEST_FILE, LARGEST_PICTURE = 250_000, 5_000_000
MOST_PARTS, LONGEST_NAME, LONGEST_CREATURE, LONGEST_PART = 24, 12, 16, 40
CHUNK = "Sporefield Shroom"
_WHERE = "the Shroom"


def shroom_json(shroom: Shroom) -> dict[str, Any]:
    return asdict(shroom) | {
        "parts": list(shroom.parts),
        "paint": base64.b64encode(shroom.paint).decode(),
    }


def read_shroom(data: object, where: str = _WHERE) -> Shroom:
    entry = expect(data, dict, where)

    def plain(value: object, key: str, longest: int) -> str:
        text = " ".join(expect(value, str, f'"{key}" in {where}').split())
        if not (0 < len(text) <= longest and text.isprintable()):
            raise BadInputError(f'"{key}" in {where} must be 1 to {longest} plain characters')
        return text

    def text(key: str, longest: int = LONGEST_PART) -> str:
        return plain(needed(entry, key, where), key, longest)

    def one_of(key: str, known: tuple[str, ...]) -> str:
        if (word := text(key).lower()) not in known:
            raise BadInputError(
                f'"{key}" in {where} must be one of {", ".join(known)}, not {quoted(word)}'
            )
        return word

    parts = member(entry, "parts", list, where)
    between(len(parts), 0, MOST_PARTS, f"the number of parts in {where}")
    return Shroom(
        text("name", LONGEST_NAME),
        text("creature", LONGEST_CREATURE),
        one_of("colour", COLOURS),
        between(needed(entry, "magic", where), 1, 6, f'"magic" in {where}'),
        one_of("symbol", SYMBOLS),
        one_of("sign", SIGNS),
        text("skin").lower(),
        tuple(plain(part, "parts", LONGEST_PART).lower() for part in parts),
        _paint(expect(entry.get("paint", ""), str, f'"paint" in {where}'), where),
    )


def _paint(text: str, where: str) -> bytes:
    try:
        paint = base64.b64decode(text.strip(), validate=True)
        if len(paint) > shroom_paint.LARGEST:
            raise ValueError(f"it is larger than {shroom_paint.LARGEST:,} bytes")
        with warnings.catch_warnings(action="ignore"):
            shroom_paint.sheet(paint)
    except ValueError as error:
        raise BadInputError(f'"paint" in {where} is damaged: {error}') from None
    return paint


def card_png(shroom: Shroom, picture: Image.Image) -> bytes:
    notes, file = PngImagePlugin.PngInfo(), io.BytesIO()
    notes.add_text(CHUNK, json.dumps({"version": FORMAT} | shroom_json(shroom)))
    picture.save(file, "PNG", pnginfo=notes, dpi=(300, 300))
    return file.getvalue()


def open_shroom(path: Path) -> Shroom:
    """Read a Shroom from a card or from JSON, whatever the file is called."""
    data = read_at_most(path, LARGEST_PICTURE)
    if data.startswith(b"\x89PNG") or path.suffix.lower() != ".json":
        data = _json_in_card(data)
    return read_shroom(no_newer({"version": FORMAT} | json_object(data, LARGEST_FILE), FORMAT))


def _json_in_card(picture: bytes) -> bytes:
    """Read only a card's header: its pixels are never unpacked, however many it claims."""
    try:
        carried = PngImagePlugin.PngImageFile(io.BytesIO(picture)).info.get(CHUNK)
    except (OSError, SyntaxError, ValueError):
        raise BadInputError("it is not a PNG picture, or it is damaged") from None
    if not isinstance(carried, str):
        raise BadInputError("it carries no Shroom; a card loses its data if it is edited or shrunk")
    return carried.encode()
