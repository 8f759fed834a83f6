"""A role may count for more than one in a web. In moss, where its role is hidden, it does not."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from components.views import Group
from systems.engine.world import System, World
from systems.field.rules import Rules, Turn
from systems.field.traits.roles_in_play import out_of_moss


@dataclass(frozen=True)
class Strengthen(System[Turn]):
    """Each web gains what its members count for beyond one. A loose chain gains nothing."""

    strengths: Mapping[str, int]

    def process(self, world: World, turn: Turn) -> None:
        strong = [(out_of_moss(world, [role]), count) for role, count in self.strengths.items()]

        def strengthened(web: Group) -> Group:
            more = sum((tiles & web.members).bit_count() * (count - 1) for tiles, count in strong)
            return replace(web, strength=web.strength + more) if more and web.strength else web

        if any(tiles for tiles, _ in strong):
            turn.groups = tuple(map(strengthened, turn.groups))


def add(rules: Rules, mod: str, strengths: Mapping[str, int]) -> None:
    rules.schedule.add("weave", f"{mod}:strength", Strengthen(strengths))
