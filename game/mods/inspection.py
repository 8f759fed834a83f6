"""What the inspector shows a modder: entities, the schedule, and how long each system takes."""

import re
import time
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from components.field import Field, Options
from components.mods import Mods
from components.tiles import Tile
from components.views import View
from components.world import ROOT, At, Census, Luck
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
    here = {f"#{entity}": entity for entity, place in world.every(At)[::-1] if place.tile == at}
    gangs = {f"#{entity} gang {n}": entity for n, entity in enumerate(world.one(Field).gangs)}
    return [
        (
            name,
            sorted(
                _shown(c) for c in world.components(entity) if type(c) not in (At, Census, Luck)
            ),
        )
        for name, entity in (here | gangs | {f"#{ROOT} world": ROOT}).items()
    ]


def _shown(component: object) -> str:
    """Short enough for a narrow column."""
    name, _, values = repr(component).partition("(")
    values = re.sub(r"[()']|(?<='),", "", values)
    return f"{name} {values.partition('=')[2] if values.count('=') == 1 else values}".strip()


def timings(position: View, options: Options, mods: Mods) -> list[Timing]:
    """Over every legal move here, in a copy of the round."""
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
