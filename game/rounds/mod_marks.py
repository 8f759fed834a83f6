"""Finds the numbers and the fog that mods draw. They come from one view, so they leak nothing."""

from collections.abc import Iterable
from typing import NamedTuple

from components.extras import MUSHROOM, PLAYER, SHROOM, Extra, Part
from components.tiles import Tile, tiles_with
from components.views import View
from resources import art
from resources.mod_assets import active_assets
from resources.mod_words import mod_text
from resources.words import capital

_LONGEST_NUMBER = 4  # in characters
_PLAIN_FOG = "fx/fog"


class TableMark(NamedTuple):
    """A mod's component, as the table shows it."""

    art: str
    name: str
    number: str  # which may be empty


def number_shown(part: Part) -> str:
    """Write the field that a component is drawn with, or nothing if it has none."""
    field = active_assets().numbers.get(part.kind)
    value = dict(part.values).get(field or "")
    if value is None or isinstance(value, bool | tuple):
        return ""
    text = f"{value:g}" if isinstance(value, float) else str(value)
    return text if len(text) <= _LONGEST_NUMBER else text[: _LONGEST_NUMBER - 1] + "…"


def numbers_in(view: View) -> dict[Tile, str]:
    """Give each tile its number. A mushroom's comes before that of anything under it."""
    numbers: dict[Tile, str] = {}
    if active_assets().numbers:
        for place, parts in sorted(view.extras or (), key=lambda it: it.place.on != MUSHROOM):
            if place.at is not None and (
                number := next(filter(None, map(number_shown, parts)), "")
            ):
                numbers.setdefault(place.at, number)
    return numbers


def fog_in(view: View) -> dict[Tile, str]:
    """Name the art of the fog on each tile that has some."""
    assets, fog = active_assets(), dict[Tile, str]()
    for letter, name in assets.grounds.items():
        if name in assets.fogs:
            fog |= dict.fromkeys(tiles_with(view.terrain, letter), _PLAIN_FOG)
    for place, parts in (view.extras or ()) if assets.fogs else ():
        for kind, _ in parts:
            if kind in assets.fogs and place.at is not None:
                fog[place.at] = kind if art.exists(kind) else _PLAIN_FOG
    return fog


def marks_on(extras: Iterable[Extra], on: str, number: int | None) -> list[TableMark]:
    """List what is drawn on one `PLAYER` or `SHROOM`."""
    return _marks(it for it in extras if it.place == (on, None, number))


def shared_marks(extras: Iterable[Extra]) -> list[TableMark]:
    return _marks(it for it in extras if it.place.on not in (PLAYER, SHROOM))


def _marks(extras: Iterable[Extra]) -> list[TableMark]:
    """A component is drawn at the table if it has art or a number."""
    return [
        TableMark(
            part.kind if art.exists(part.kind) else "table/coin",
            capital(mod_text(part.kind, "name", **dict(part.values))),
            number_shown(part),
        )
        for extra in extras
        for part in extra.parts
        if art.exists(part.kind) or number_shown(part)
    ]
