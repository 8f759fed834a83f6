"""What an evaluation needs to know of one gang by itself. It recurs, so a search keeps it."""

from components.tiles import Mask, tiles_of
from game.bots.field.formations import formation_of, webs_in
from game.bots.field.stacks import unstacked
from game.bots.field.terms import GangTerms
from systems.engine.memo import quick_cache
from systems.field.geometry import NEAR, around, gaps

MOST_GUARDS = 3  # more are counted as this many


class Stand:
    """Holds how one gang stands, and what that is worth by some terms."""

    __slots__ = (
        "by_each_leader",
        "by_leaders",
        "close",
        "followers",
        "formation",
        "gaps",
        "guards",
        "leaders",
        "mushrooms",
        "nearby",
        "open_homes",
        "strikes",
        "surroundings",
        "weaker",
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
        self.by_each_leader, self.by_leaders, self.close, self.nearby = _round_about(leaders)
        self.formation, self.open_homes = formation, open_homes
        self.mushrooms, self.leaders, self.followers = mushrooms, leaders, mushrooms ^ leaders
        self.weaker = unstacked(formation.weaker)
        self.strikes = [it for it in enumerate(unstacked(formation.strikes)) if it[1]]
        poised = self.strikes[-1][0] if self.strikes else 0
        worth = terms.poised[poised] + terms.guarded[0] * (leaders & self.weaker[1]).bit_count()
        for members in webs_in(formation, mushrooms, cuts):
            strength = members.bit_count()
            worth += terms.web[strength] + terms.guarded[strength] * (members & leaders).bit_count()
        if leaders.bit_count() > 1:
            worth += terms.second_leader
        self.worth = worth + terms.mushroom * mushrooms.bit_count()
        self.surroundings = around(mushrooms) | self.close  # where an enemy's web would matter
        self.gaps = gaps(mushrooms)
        self.guards = min(MOST_GUARDS, (self.followers & self.close).bit_count())


@quick_cache(1 << 10)
def _round_about(leaders: Mask) -> tuple[tuple[Mask, ...], Mask, Mask, Mask]:
    """The tiles next to each leader, and those within one step of any, two steps and three."""
    one = around(leaders)
    two = around(one)
    return tuple([NEAR[at] for at in tiles_of(leaders)]), one, two, around(two)
