"""Reads a position from a small picture in text. Lessons, the rulebook and the tests use it.

    5 | .    mT1  g
    4 | S0*  t1   p0
        b    c    d

A cell is an optional ground letter, then any of: a mushroom (`L`, `T` or `S`, with `*` if frozen),
a trap `t`, a patch `p` or a home `h`, each followed by its gang. The rest of the field is mud with
the usual corners, and the rest of each gang is in reserve.
"""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from components.field import DEADWOOD, FULL_GANG, LEADER, MUD
from components.tiles import COLUMNS, Tile, parse_tile, tile
from components.views import Cap, GangView, View
from levels.fields import corners

_CELL = re.compile(r"([.mgwdo]?)((?:[LTStph][0-3]\*?)*)")
_THING = re.compile(r"(\w)(\d)(\*?)")
_ROLES = {role[0].upper(): role for role, _ in FULL_GANG}


class _Thing(NamedTuple):
    letter: str
    gang: int
    at: Tile
    frozen: bool


def _cells(picture: str, size: int) -> dict[Tile, str]:
    *rows, columns = [line.split() for line in picture.strip().splitlines()] or [[]]
    cells = {}
    for number, _, *row in rows:
        if len(row) != len(columns):
            raise ValueError(f"Row {number} has {len(row)} cells for {len(columns)} columns.")
        for column, cell in zip(columns, row, strict=True):
            cells[parse_tile(column + number, size)] = cell
    return cells


def diagram(
    picture: str,
    *,
    size: int = 9,
    gangs: int = 2,
    to_move: int = 0,
    turn: int = 0,
    leaders: Sequence[int] = (2, 2, 2, 2),
    bare: bool = False,
) -> View:
    """Read the position in a picture. A `bare` field has no corner homes."""
    ground = {at: DEADWOOD for corner in corners(size, 4) for at in corner if not bare}
    things: list[_Thing] = []
    for at, cell in sorted(_cells(picture, size).items()):
        match = _CELL.fullmatch(cell)
        if match is None:
            raise ValueError(f"{cell!r} is not a cell of a diagram.")
        if match[1] not in ("", MUD):
            ground[at] = match[1]
        for letter, owner, star in _THING.findall(match[2]):
            things.append(_Thing(letter, int(owner), at, frozen=bool(star)))

    def marked(letter: str, gang: int) -> tuple[Tile, ...]:
        return tuple(thing.at for thing in things if (thing.letter, thing.gang) == (letter, gang))

    seats = []
    for gang, corner in enumerate(corners(size, gangs)):
        mushrooms = (thing for thing in things if thing.gang == gang and thing.letter in _ROLES)
        caps = [Cap(thing.at, _ROLES[thing.letter], thing.frozen) for thing in mushrooms]
        placed = Counter(cap.role for cap in caps)
        whole = dict(FULL_GANG) | {LEADER: leaders[gang]}
        reserve = tuple((role, count - placed[role]) for role, count in whole.items())
        homes = tuple(sorted((() if bare else corner) + marked("h", gang)))
        traps, patches = marked("t", gang), marked("p", gang)
        seats.append(GangView(False, homes, reserve, tuple(caps), traps, patches, leaders[gang]))
    span = range(size)
    terrain = tuple("".join(ground.get(tile(x, y), MUD) for x in span) for y in reversed(span))
    return View(terrain, turn, to_move, None, tuple(seats))


def drawn(position: View) -> str:
    """Draw the diagram of a whole position. It does not keep the order of traps."""
    caps, corner = position.caps(), corners(position.size, len(position.gangs))

    def cell(at: Tile) -> str:
        text = position.ground(at)
        if at in caps:
            gang, cap = caps[at]
            text += f"{str(cap.role)[0].upper()}{gang}{'*' * cap.frozen}"
        for gang, its in enumerate(position.gangs):
            grown = at in its.homes and at not in corner[gang]
            marks = (("t", at in its.traps), ("p", at in its.patches), ("h", grown))
            text += "".join(f"{mark}{gang}" for mark, there in marks if there)
        return (text.lstrip(MUD) or MUD).ljust(4)

    span = range(position.size)
    rows = [
        f"{y + 1} | {' '.join(cell(tile(x, y)) for x in span)}".rstrip() for y in reversed(span)
    ]
    return "\n".join([*rows, "    " + "    ".join(COLUMNS[: position.size])])
