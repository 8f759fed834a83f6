"""When the house rules' turn limit is reached, the side with most leaders wins, and a tie draws."""

from components.field import Options, Progress, Result
from components.world import ROOT
from systems.engine.world import World
from systems.field.mechanics.collapse import leaders_left
from systems.field.mechanics.victory import best_team, end_round
from systems.field.rules import Rules, Turn
from systems.field.short_turns import OccasionalSystem, TurnKind


class TurnLimit(OccasionalSystem):
    """A round that has no result by its last turn is settled by counting leaders."""

    def is_needed(self, kind: TurnKind) -> bool:
        return kind.has_turn_limit

    def process(self, world: World, turn: Turn) -> None:
        limit = world.one(Options).turn_limit
        if limit and world.one(Progress).turn >= limit and world.find(ROOT, Result) is None:
            leaders = leaders_left(world)
            end_round(world, turn, best_team(world, lambda team: sum(leaders[it] for it in team)))


def plugin(rules: Rules) -> None:
    rules.schedule.add("end", "core:turn_limit", TurnLimit(), after="core:advance")
