"""An optional rule: the field is small, and every gang starts on it, as a web of four."""

from dataclasses import replace

from components.field import DEADWOOD, LEADER, MUD, STUMPLING, TRAPPER
from components.tiles import Tile, column_row, tile
from components.views import Cap, GangView, View
from levels.fields import corners

FIELD_FOR = 2  # any number of gangs plays on the field that this many usually have
LINE_UP = (STUMPLING, STUMPLING, TRAPPER, LEADER)  # from the front of a home to its back
# The column and row of each home's bottom left tile, by the number of gangs. Nobody starts near
# enough to lose a mushroom before they have moved.
HOMES = {
    2: ((2, 1), (6, 6)),
    3: ((1, 1), (1, 6), (7, 3)),
    4: ((1, 0), (0, 6), (6, 7), (7, 1)),
}


def at_the_start(position: View, first_home: int) -> View:
    """Give the first gang the home with that number, and the others those that follow it."""
    starts = HOMES[len(position.gangs)]
    homes = [
        tuple(tile(x + i, y + j) for i in (0, 1) for j in (0, 1))
        for x, y in starts[first_home:] + starts[:first_home]
    ]
    gangs = (
        _lined_up(gang, home, position.size)
        for gang, home in zip(position.gangs, homes, strict=True)
    )
    terrain = _with_wood(position, {at for home in homes for at in home})
    return replace(position, terrain=terrain, gangs=tuple(gangs))


def _with_wood(position: View, wood: set[Tile]) -> tuple[str, ...]:
    """Put dead wood under the homes, and mud in the corners where they usually are."""
    corner_tiles = (at for corner in corners(position.size, 4) for at in corner)
    changed = dict.fromkeys(corner_tiles, MUD) | dict.fromkeys(wood, DEADWOOD)
    lines = range(position.size)
    rows = ([tile(column, row) for column in lines] for row in reversed(lines))
    return tuple("".join(changed.get(at) or position.ground(at) for at in row) for row in rows)


def _lined_up(gang: GangView, home: tuple[Tile, ...], size: int) -> GangView:
    front_first = sorted(home, key=lambda at: sum(abs(n - size // 2) for n in column_row(at)))
    reserve, caps = dict(gang.reserve), []
    for at, role in zip(front_first, LINE_UP, strict=True):
        if reserve.get(role):  # a mod may give a gang fewer
            reserve[role] -= 1
            caps.append(Cap(at, role))
    caps.sort(key=lambda cap: cap.at)
    return replace(gang, homes=home, mushrooms=tuple(caps), reserve=tuple(reserve.items()))
