"""An optional rule: the field is small, and every gang starts on a home near its middle."""

from dataclasses import replace

from components.field import DEADWOOD, LEADER, STUMPLING, TRAPPER
from components.tiles import Tile, column_row, tile
from components.views import Cap, GangView, View

FIELD_FOR = 2  # any number of gangs plays on the field that this many usually have
LINE_UP = (STUMPLING, STUMPLING, TRAPPER, LEADER)  # from the front of a home to its back
# The bottom-left tile of each home, by the number of gangs.
HOMES = {
    2: ((1, 1), (6, 6)),
    3: ((0, 0), (3, 7), (7, 0)),
    4: ((0, 0), (0, 7), (7, 7), (7, 0)),
}


def at_the_start(position: View, lot: int) -> View:
    size = position.size
    homes = [
        tuple(tile(x + i, y + j) for i in (0, 1) for j in (0, 1))
        for x, y in HOMES[len(position.gangs)]
    ]
    homes = homes[lot % len(homes) :] + homes[: lot % len(homes)]
    wood = {at for home in homes for at in home}
    terrain = tuple(
        "".join(
            DEADWOOD if tile(x, y) in wood else position.ground(tile(x, y)) for x in range(size)
        )
        for y in reversed(range(size))
    )
    gangs = (_lined_up(gang, home, size) for gang, home in zip(position.gangs, homes, strict=True))
    return replace(position, terrain=terrain, gangs=tuple(gangs))


def _lined_up(gang: GangView, home: tuple[Tile, ...], size: int) -> GangView:
    front_first = sorted(home, key=lambda at: sum(abs(n - size // 2) for n in column_row(at)))
    caps = sorted(map(Cap, front_first, LINE_UP), key=lambda cap: cap.at)
    reserve = tuple((role, count - LINE_UP.count(role)) for role, count in gang.reserve)
    return replace(gang, homes=home, mushrooms=tuple(caps), reserve=reserve)
