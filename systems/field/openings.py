"""Makes the first position of a round, under whichever optional rules it has."""

from collections.abc import Collection
from dataclasses import replace

from components.presets import ALL_RULES, DUSK, HEAD_START, ONE_LEADER
from components.views import View
from levels.fields import generate, lot, opening, varied
from systems.field.mechanics import dusk, head_start, one_leader
from systems.field.rules import Rules


def first_position(gangs: int, seed: int, rules: Rules, optional_rules: Collection[str]) -> View:
    position = opening(gangs, seed, tuple(rules.roles.items()))
    small = HEAD_START in optional_rules
    terrain = generate(head_start.FIELD_FOR, seed) if small else position.terrain
    position = replace(
        position,
        terrain=varied(terrain, seed, rules.shares, rules.barriers, rules.fields),
        optional_rules=tuple(name for name in ALL_RULES if name in optional_rules),
    )
    if ONE_LEADER in optional_rules:
        position = one_leader.at_the_start(position)
    if HEAD_START in optional_rules:
        position = head_start.at_the_start(position, lot(seed, HEAD_START) % gangs)
    if DUSK in optional_rules:
        # It helps to have the last turn before the dusk moves, so that goes by lot too.
        position = dusk.at_the_start(position, lot(seed, DUSK) % gangs)
    return position
