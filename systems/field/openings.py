"""Makes the first position of a round, under whichever optional rules it has."""

from collections.abc import Collection
from dataclasses import replace

from components.presets import DUSK, HEAD_START, ONE_LEADER, OPTIONAL_RULES
from components.views import View
from levels.fields import generate, lot, opening, varied
from systems.field.mechanics import dusk, head_start, one_leader
from systems.field.rules import Rules

_AT_THE_START = {
    ONE_LEADER: one_leader.at_the_start,
    HEAD_START: head_start.at_the_start,
    DUSK: dusk.at_the_start,
}


def first_position(gangs: int, seed: int, rules: Rules, optional_rules: Collection[str]) -> View:
    position = opening(gangs, seed, tuple(rules.roles.items()))
    terrain = position.terrain
    if HEAD_START in optional_rules:
        terrain = generate(head_start.FIELD_FOR, seed)
    position = replace(
        position,
        terrain=varied(terrain, seed, rules.shares, rules.barriers, rules.fields),
        optional_rules=tuple(name for name in OPTIONAL_RULES if name in optional_rules),
    )
    for name, arrange in _AT_THE_START.items():
        if name in optional_rules:
            position = arrange(position, lot(seed, name))
    return position
