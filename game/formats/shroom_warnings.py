"""Finds what cannot be drawn in a Shroom. It is kept, since a later version may have the art."""

from collections.abc import Iterator

from components.table.pieces import Shroom
from components.table.shroom_looks import MOUTH, PAPER
from game.base.json_values import nearest, quoted
from resources import lettering, shroom_art
from resources.shroom_art import place_of
from resources.words import say


def shroom_warnings(shroom: Shroom, where: str) -> Iterator[str]:
    parts = [part for slot in shroom_art.SLOTS for part in shroom_art.parts(slot)]
    places = {*map(place_of, parts), MOUTH}
    for key, entries, known in (
        ("placements", shroom.placements, places),
        ("part_paint", shroom.part_paint, {*places, PAPER}),
    ):
        for place in (place_of(it.part) for it in entries):
            if place not in known:
                yield (
                    say(
                        "bad_shroom.unknown_place",
                        key=key,
                        where=where,
                        value=quoted(place),
                        nearest=nearest(place, sorted(known)),
                    )
                )
    for part in shroom.parts:
        if part not in parts:
            yield (
                say(
                    "bad_shroom.unknown_part",
                    where=where,
                    value=quoted(part),
                    nearest=nearest(part, parts),
                )
            )
    if shroom.skin not in shroom_art.SKINS:
        yield (
            say(
                "bad_shroom.unknown_skin",
                where=where,
                value=quoted(shroom.skin),
                skin=shroom_art.DEFAULT_SKIN,
                nearest=nearest(shroom.skin, shroom_art.SKINS),
            )
        )
    for key, text in (("name", shroom.name), ("creature", shroom.creature)):
        if letter := lettering.undrawable(text):
            yield (
                say(
                    "bad_shroom.undrawable",
                    key=key,
                    where=where,
                    letter=letter,
                    code=format(ord(letter), "04X"),
                )
            )
