"""Reads a hand-made field: a line of tiles' letters for each row, from the top."""

from collections.abc import Collection

from components.field import DEADWOOD
from components.tiles import column_row, tile_name
from levels.fields import corners, recipes, walkable
from resources.words import say


def read_field(picture: str, letters: Collection[str], barriers: str) -> tuple[str, ...]:
    """Check a field and return its rows. Spaces, blank lines and `#` lines are skipped."""
    lines = ("".join(line.split()) for line in picture.splitlines())
    rows = [
        "".join(letter if letter in letters else letter.lower() for letter in line)
        for line in lines
        if line and not line.startswith("#")
    ]
    gangs = {recipe["size"]: gangs for gangs, recipe in recipes().items()}.get(len(rows))
    if gangs is None:
        raise ValueError(say("mod_error.field_size", count=len(rows)))
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows):
            raise ValueError(
                say("mod_error.row_length", row=number, count=len(row), size=len(rows))
            )
        if unknown := sorted(set(row) - set(letters)):
            known = " ".join(letters)
            raise ValueError(
                say("mod_error.row_letter", row=number, value=repr(unknown[0]), known=known)
            )
    ground = {(x, y): letter for y, row in enumerate(rows[::-1]) for x, letter in enumerate(row)}
    for at in (at for corner in corners(len(rows), gangs) for at in corner):
        if ground[column_row(at)] != DEADWOOD:
            raise ValueError(say("mod_error.home_tile", tile=tile_name(at), letter=repr(DEADWOOD)))
    if not walkable(ground, barriers):
        raise ValueError(say("mod_error.cut_off"))
    return tuple(rows)
