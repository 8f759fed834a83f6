"""Says whether an enemy could make use of a web that a move weakens."""

from collections.abc import Sequence

from components.foresight import Threat
from components.tiles import Tile, column_row
from components.views import View
from game.bots.field.weakened_webs import BrokenWeb
from game.rounds.history import RoundHistory

CLOSE = 3  # steps


def is_risky(history: RoundHistory, view: View, web: BrokenWeb, threats: Sequence[Threat]) -> bool:
    """Whether an enemy is close, or could be: one in hiding may be anywhere."""
    enemies = (gang for gang in range(len(view.gangs)) if view.is_enemy(gang, view.to_move))
    lurking = any(history.unseen_mushrooms(gang) > 0 for gang in enemies)
    return lurking or bool(threats) or enemy_is_close(view, web)


def enemy_is_close(view: View, web: BrokenWeb) -> bool:
    """Whether an enemy in sight, or a home that one could come out of, is a few steps away."""
    enemies = [
        it for n, it in enumerate(view.gangs) if view.is_enemy(n, view.to_move) and not it.out
    ]
    tiles = [cap.at for it in enemies for cap in it.mushrooms]
    tiles += [at for it in enemies if any(count for _, count in it.reserve) for at in it.homes]
    return any(_steps(ours, theirs) <= CLOSE for ours in web.members for theirs in tiles)


def _steps(one: Tile, other: Tile) -> int:
    return max(abs(a - b) for a, b in zip(column_row(one), column_row(other), strict=True))
