"""A replaced system."""

from functools import lru_cache
from itertools import combinations

from game import api


@lru_cache(maxsize=4096)
def clustered(chain: api.Group) -> tuple[api.Group, ...]:
    """The largest webs inside a loose chain, and then the threads that are left."""
    members, webs = api.tiles_of(chain.members), []
    for size in range(len(members) - 1, 1, -1):
        for tiles in combinations(members, size):
            links = tuple(combinations(tiles, 2))
            if all(link in chain.links for link in links):
                webs.append(api.Group(chain.gang, api.mask_of(tiles), links, size))
        if webs:
            break
    loose = tuple(link for link in chain.links if not any(link in web.links for web in webs))
    return (*webs, api.Group(chain.gang, chain.members, loose, 0))


class Knit(api.System[api.Turn]):
    def __init__(self, weave: api.System[api.Turn]) -> None:
        self.weave = weave

    def process(self, world: api.World, turn: api.Turn) -> None:
        self.weave.process(world, turn)
        woven = ((group,) if group.strength else clustered(group) for group in turn.groups)
        turn.groups = tuple(group for groups in woven for group in groups)


def plugin(rules: api.Rules) -> None:
    rules.schedule.replace("core:weave", Knit(rules.schedule.systems()["core:weave"]))
