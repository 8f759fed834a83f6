"""An optional rule: a mushroom that has just arrived beats an enemy that is exactly as strong."""

from components.field import Mushroom, OptionalRules
from components.presets import CHARGE
from components.tiles import tiles_of
from systems.engine.world import World
from systems.field.geometry import NEAR
from systems.field.mechanics.teams import enemies_of
from systems.field.rules import Rules, Turn
from systems.field.short_turns import OccasionalSystem, TurnKind

CAUSE = "charge"


class Charge(OccasionalSystem):
    """The mushroom that moved dooms each enemy next to it that has its own strength."""

    def is_needed(self, kind: TurnKind) -> bool:
        return kind.enemies_touch and CHARGE in kind.optional_rules

    def process(self, world: World, turn: Turn) -> None:
        if not turn.arrived or CHARGE not in world.one(OptionalRules).names or turn.wave != 1:
            return
        mushrooms = world.layers[Mushroom]
        mine = mushrooms.by[turn.gang]
        if mushrooms.by == turn.apart:
            return  # no enemies touch
        for charger in tiles_of(turn.arrived & mine):
            for at in tiles_of(NEAR[charger] & enemies_of(world, turn.gang)):
                if turn.strength(at) == turn.strength(charger):
                    turn.doomed.setdefault(at, (CAUSE, charger))


def plugin(rules: Rules) -> None:
    rules.schedule.add("doom", "core:charge", Charge(), after="core:pores", before="core:dark")
    rules.secrets.reveal(OptionalRules)
