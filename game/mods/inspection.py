"""Gathers what the inspector shows a modder: entities, the schedule, and each system's time."""

import re
import time
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from components.field import Field, Options
from components.mods import Mods
from components.tiles import Tile
from components.views import View
from components.world import ROOT, At, Census, Luck
from game.base.mod_errors import blaming
from game.mods.plugins import fresh_rules
from systems.engine.world import World
from systems.field.round import Round

Process = Callable[[Any, Any], None]  # a system's, or a deed's


class Timing(NamedTuple):
    stage: str
    system: str
    microseconds: float | None  # for each call; None if it did not run
    built_in: bool = True


class Stopwatch:
    """Adds up the time that each of some named functions takes."""

    def __init__(self) -> None:
        self._spent, self._calls = Counter[str](), Counter[str]()

    def timed(self, name: str, function: Process) -> Process:
        def run(first: object, second: object) -> None:
            start = time.perf_counter_ns()
            function(first, second)
            self._spent[name] += time.perf_counter_ns() - start
            self._calls[name] += 1

        return run

    def mean(self, name: str) -> float | None:
        """Return the microseconds for each call, or None if there was none."""
        return self._spent[name] / self._calls[name] / 1000 if self._calls[name] else None


def entities_at(world: World, at: Tile) -> list[tuple[str, list[str]]]:
    """List the components of each entity on a tile, of each gang, and of the world."""
    here = {f"#{entity}": entity for entity, place in world.every(At)[::-1] if place.tile == at}
    gangs = {f"#{entity} gang {n}": entity for n, entity in enumerate(world.one(Field).gangs)}
    labelled = here | gangs | {f"#{ROOT} world": ROOT}
    return [
        (label, components_shown(world.components(entity))) for label, entity in labelled.items()
    ]


def components_shown(components: Iterable[object]) -> list[str]:
    """Write an entity's components, with those of mods first."""
    held = (part for part in components if type(part) not in (At, Census, Luck))
    return [text for _, text in sorted((not hasattr(it, "mod_id"), _shown(it)) for it in held)]


def _shown(component: object) -> str:
    """Write a component briefly enough for a narrow column."""
    name, _, values = repr(component).partition("(")
    values = re.sub(r"(?<=\w)\(", " ", values)
    values = re.sub(r",(?=\))|[()']|(?<='),", "", values)
    return f"{name} {values.partition('=')[2] if values.count('=') == 1 else values}".strip()


def timings(position: View, options: Options, mods: Mods) -> list[Timing]:
    """Time each system over every legal move of a position, in a copy of the round."""
    rules, watch = fresh_rules(mods), Stopwatch()
    schedule = rules.schedule
    for stage, steps in schedule.steps.items():
        schedule.steps[stage] = tuple(map(watch.timed, schedule.names(stage), steps))
    with blaming(mods):
        round_ = Round(position, options, rules)
        for action in round_.actions():
            round_.push(action)
            round_.undo()
    return [
        Timing(stage, name, watch.mean(name), name.startswith("core:"))
        for stage in schedule.steps
        for name in schedule.names(stage)
    ]
