"""What an evaluation needs to know of one gang by itself. It recurs, so a search keeps it."""

from functools import lru_cache

from components.tiles import Mask, tiles_of
from game.bots.field.formations import Formation, formation_of
from game.bots.field.terms import GangTerms
from systems.field.geometry import NEAR, around, gaps

MOST_GUARDS = 3  # more are counted as this many


class Stand:
    """Holds how one gang stands, and what that is worth by some terms."""

    __slots__ = (
        "by_each_leader",
        "by_leaders",
        "followers",
        "formation",
        "gaps",
        "guards",
        "leaders",
        "mushrooms",
        "open_homes",
        "surroundings",
        "worth",
    )

    def __init__(
        self,
        terms: GangTerms,
        mushrooms: Mask,
        leaders: Mask,
        cuts: Mask,
        frozen: Mask,
        holes: Mask,
        open_homes: Mask,
    ) -> None:
        formation = formation_of(mushrooms, leaders, cuts, frozen, holes, open_homes)
        close = formation.by_leaders[0]
        self.formation, self.open_homes = formation, open_homes
        self.mushrooms, self.leaders, self.followers = mushrooms, leaders, mushrooms ^ leaders
        self.worth = _worth_of(formation, terms) + terms.mushroom * mushrooms.bit_count()
        self.surroundings = around(mushrooms) | close  # where an enemy's web would matter
        self.gaps = gaps(mushrooms)
        self.guards = min(MOST_GUARDS, (self.followers & close).bit_count())
        self.by_each_leader, self.by_leaders = _next_to(leaders)


@lru_cache(maxsize=1 << 10)
def _next_to(leaders: Mask) -> tuple[tuple[Mask, ...], Mask]:
    return tuple([NEAR[at] for at in tiles_of(leaders)]), around(leaders)


def _worth_of(formation: Formation, terms: GangTerms) -> float:
    leaders, webs, poised = formation.kind
    worth = terms.poised[poised] + terms.guarded[0] * leaders
    for strength, guarded in webs:
        worth += terms.web[strength] + terms.guarded[strength] * guarded
        leaders += guarded
    return worth + terms.second_leader if leaders > 1 else worth
