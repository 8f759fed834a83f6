"""Finds the webs of its own that a gang's move would weaken."""

from collections.abc import Sequence
from typing import NamedTuple

from components.tiles import Tile, holds, tiles_of
from components.views import Group, Preview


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


def _strength(groups: Sequence[Group], at: Tile) -> int:
    return max((group.strength for group in groups if holds(group.members, at)), default=0)
