"""Gathers what the inspector shows a modder: entities, the schedule, and each system's time."""

import re
import time
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from components.field import Field, Options
from components.mods import Mods
from components.tiles import Tile
from components.views import View
from components.world import ROOT, At, Census, Entity, Luck
from game.base.mod_errors import blaming
from game.mods.plugins import fresh_rules
from systems.engine.world import World
from systems.field.round import Round
from systems.field.rules import Turn

Process = Callable[[World, Turn], None]


class Timing(NamedTuple):
    stage: str
    system: str
    microseconds: float | None  # for each call; None if it did not run


def entities_at(world: World, at: Tile) -> list[tuple[str, list[str]]]:
    """List the components of each entity on a tile, of each gang, and of the world."""
    here = {f"#{entity}": entity for entity, place in world.every(At)[::-1] if place.tile == at}
    gangs = {f"#{entity} gang {n}": entity for n, entity in enumerate(world.one(Field).gangs)}
    labelled = here | gangs | {f"#{ROOT} world": ROOT}
    return [(label, _components_shown(world, entity)) for label, entity in labelled.items()]


def _components_shown(world: World, entity: Entity) -> list[str]:
    held = world.components(entity)
    return sorted(_shown(part) for part in held if type(part) not in (At, Census, Luck))


def _shown(component: object) -> str:
    """Write a component briefly enough for a narrow column."""
    name, _, values = repr(component).partition("(")
    values = re.sub(r"[()']|(?<='),", "", values)
    return f"{name} {values.partition('=')[2] if values.count('=') == 1 else values}".strip()


def timings(position: View, options: Options, mods: Mods) -> list[Timing]:
    """Time each system over every legal move of a position, in a copy of the round."""
    rules, spent, calls = fresh_rules(mods), Counter[str](), Counter[str]()

    def timed(name: str, process: Process) -> Process:
        def run(world: World, turn: Turn) -> None:
            start = time.perf_counter_ns()
            process(world, turn)
            spent[name] += time.perf_counter_ns() - start
            calls[name] += 1

        return run

    schedule = rules.schedule
    for stage, steps in schedule.steps.items():
        schedule.steps[stage] = tuple(map(timed, schedule.names(stage), steps))
    with blaming(mods):
        round_ = Round(position, options, rules)
        for action in round_.actions():
            round_.push(action)
            round_.undo()
    return [
        Timing(stage, name, spent[name] / calls[name] / 1000 if calls[name] else None)
        for stage in schedule.steps
        for name in schedule.names(stage)
    ]
