"""Lists the whole positions that could lie behind a mover's view, under the plain rules.

It fills in the roles in the moss and the enemies in the grass. It adds no hidden trap.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations, permutations

from components.field import LEADER, Cover
from components.tiles import Tile, mask_of, tiles_of, without
from components.views import Cap, GangView, View
from systems.field.core import CORE

_PATCHES_BEFORE_A_HOME = 3


def with_roles(view: View, roles: Iterable[tuple[Tile, str]]) -> View:
    """Show the roles of some caps in the moss, such as those that the viewer remembers."""
    known = dict(roles)

    def shown(gang: GangView) -> GangView:
        caps = (replace(cap, role=cap.role or known.get(cap.at)) for cap in gang.mushrooms)
        return replace(gang, mushrooms=tuple(caps))

    return replace(view, gangs=tuple(map(shown, view.gangs)))


def possible_positions(view: View) -> Iterator[View]:
    """Yield each of them, including those in which somebody would have died already."""
    cover = tiles_of(without(CORE.tiles_with_trait(view, Cover), mask_of(view.caps())))
    return (replace(view, gangs=gangs) for gangs in _gangs_from(view, 0, cover))


def _gangs_from(view: View, first: int, cover: Sequence[Tile]) -> Iterator[tuple[GangView, ...]]:
    if first == len(view.gangs):
        yield ()
        return
    for gang in _filled_in(view.gangs[first], () if first == view.to_move else cover):
        taken = {cap.at for cap in gang.mushrooms}
        for others in _gangs_from(view, first + 1, [at for at in cover if at not in taken]):
            yield (gang, *others)


def _filled_in(gang: GangView, cover: Sequence[Tile]) -> Iterator[GangView]:
    if gang.out:
        yield gang
        return
    unseen = Counter(CORE.roles | {LEADER: gang.leaders})
    unseen.subtract(dict(gang.reserve))
    unseen.subtract(cap.role for cap in gang.mushrooms if cap.role)
    pool = sorted(unseen.elements())
    seen = [cap for cap in gang.mushrooms if cap.role]
    veiled = [cap for cap in gang.mushrooms if not cap.role]
    hiding = max(0, min(len(pool) - len(veiled), len(cover)))
    orders = _orders(gang, pool, len(veiled) + hiding)
    for places in combinations(cover, hiding):
        unknown = [*veiled, *(Cap(at, None) for at in places)]
        for roles in orders:
            named = (replace(cap, role=role) for cap, role in zip(unknown, roles, strict=True))
            yield replace(gang, mushrooms=tuple(sorted((*seen, *named), key=lambda it: it.at)))


def _orders(gang: GangView, pool: list[str], count: int) -> list[tuple[str, ...]]:
    """List the ways to hand out the roles that could make a difference within two moves."""
    orders = sorted(set(permutations(pool, count)))
    orders = [roles for roles in orders if roles.count(LEADER) == pool.count(LEADER)]
    if gang.traps or len(gang.patches) >= _PATCHES_BEFORE_A_HOME:
        return orders
    # With no trap to lose and no home to finish, a trapper and a stumpling fight alike.
    return list({tuple(role == LEADER for role in roles): roles for roles in orders}.values())
