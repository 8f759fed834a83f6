"""What the dusk means to a bot: whom it will catch, and what the middle tile is worth."""

from functools import lru_cache

from components.field import Dusk
from components.tiles import Mask, column_row, inside, middle_of, ring, tile_mask, tiles_of
from systems.field.geometry import NEAR
from systems.field.mechanics.dusk import night_is_next, turns_for, turns_until_night

LEADER_CAUGHT, FOLLOWER_CAUGHT = 900, 70
# The share of that which is feared, by the turns that are left to spare. None is left at index 1.
RISKS = (1, 0.55, 0.35, 0.2, 0.1, 0.05)
MIDDLE = 900  # what holding the middle tile is worth as night falls
INWARDS = 24  # for each step that a mushroom is from the middle, as night falls
LEADER_INWARDS = 90  # and for a leader, besides
HALF_WAY = 3  # with this many turns until night, these are worth half as much


class DuskSense:
    """Weighs where a gang stands, at one point in the dusk's closing."""

    __slots__ = ("_dusk", "_lateness", "_lit_next", "_middle", "_next_dark", "_size")

    def __init__(self, size: int, dusk: Dusk) -> None:
        self._size, self._dusk = size, dusk
        self._middle = tile_mask(middle_of(size))
        self._lateness = HALF_WAY / (HALF_WAY + turns_until_night(size, dusk))
        self._next_dark = 0 if night_is_next(size, dusk) else ring(size, dusk.rings)
        self._lit_next = inside(size, dusk.rings + 1)

    def turns_for(self, gang: int, to_move: int) -> int:
        return turns_for(gang, to_move, self._dusk)

    def worth(self, mushrooms: Mask, leaders: Mask, enemies: Mask, turns: int) -> float:
        """Score a gang that has `turns` left before the next ring goes dark."""
        away = INWARDS * _steps_out(self._size, mushrooms)
        away += LEADER_INWARDS * _steps_out(self._size, leaders)
        worth = (MIDDLE * bool(mushrooms & self._middle) - away) * self._lateness
        if exposed := mushrooms & self._next_dark:
            free = self._lit_next & ~(mushrooms | enemies)
            # The leaders step inwards first. One whose way is blocked needs another turn.
            for at in (*tiles_of(exposed & leaders), *tiles_of(exposed & ~leaders)):
                turns -= 1 if NEAR[at] & free else 2
                risk = RISKS[max(0, min(turns + 1, len(RISKS) - 1))]
                worth -= risk * (LEADER_CAUGHT if leaders >> at & 1 else FOLLOWER_CAUGHT)
        return worth


@lru_cache(maxsize=1 << 12)
def _steps_out(size: int, mushrooms: Mask) -> int:
    """Add up how far some mushrooms are from the middle."""
    return sum(max(abs(n - size // 2) for n in column_row(at)) for at in tiles_of(mushrooms))


dusk_sense = lru_cache(maxsize=64)(DuskSense)
