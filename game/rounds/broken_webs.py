"""Finds the webs of its own that a gang's move would weaken."""

from collections.abc import Sequence
from typing import NamedTuple

from components.foresight import Threat
from components.tiles import Tile, column_row, holds, tiles_of
from components.views import Group, Preview, View
from game.rounds.history import RoundHistory

CLOSE = 3  # steps


class BrokenWeb(NamedTuple):
    """A web whose mushrooms would all be weaker after a move."""

    was: int
    now: int  # the strongest web that any of them would be in, or 0
    members: tuple[Tile, ...]  # where they would stand


def broken_web(gang: int | None, before: Sequence[Group], preview: Preview) -> BrokenWeb | None:
    """Return the largest web of the mover's that the move itself weakens, before anybody dies."""
    origin, landing = preview.action.origin, preview.landing
    moved = {} if origin is None or landing is None else {origin: landing}
    broken = []
    for web in before:
        if web.gang == gang and web.strength:
            members = tuple(moved.get(at, at) for at in tiles_of(web.members))
            now = max(_strength(preview.groups, at) for at in members)
            if now < web.strength:
                broken.append(BrokenWeb(web.strength, now, members))
    return max(broken, default=None)


def is_risky(history: RoundHistory, view: View, web: BrokenWeb, threats: Sequence[Threat]) -> bool:
    """Whether an enemy is close, or could be: one in hiding may be anywhere."""
    enemies = (gang for gang in range(len(view.gangs)) if gang != view.to_move)
    lurking = any(history.unseen_mushrooms(gang) > 0 for gang in enemies)
    return lurking or bool(threats) or enemy_is_close(view, web)


def enemy_is_close(view: View, web: BrokenWeb) -> bool:
    """Whether an enemy in sight, or a home that one could come out of, is a few steps away."""
    enemies = [it for n, it in enumerate(view.gangs) if n != view.to_move and not it.out]
    tiles = [cap.at for it in enemies for cap in it.mushrooms]
    tiles += [at for it in enemies if any(count for _, count in it.reserve) for at in it.homes]
    return any(_steps(ours, theirs) <= CLOSE for ours in web.members for theirs in tiles)


def _steps(one: Tile, other: Tile) -> int:
    return max(abs(a - b) for a, b in zip(column_row(one), column_row(other), strict=True))


def _strength(groups: Sequence[Group], at: Tile) -> int:
    return max((group.strength for group in groups if holds(group.members, at)), default=0)
