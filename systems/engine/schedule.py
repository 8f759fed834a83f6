"""Named stages of named systems, in an order that can be printed."""

from collections.abc import Callable, Hashable, Sequence
from typing import Generic, Protocol, TypeVar

from resources.words import say
from systems.engine.ids import check_id
from systems.engine.world import System, World

T = TypeVar("T")
Steps = tuple[Callable[[World, T], None], ...]


class SystemFilter(Hashable, Protocol[T]):
    """Says which systems are needed in one kind of turn."""

    def needs(self, system: System[T]) -> bool: ...


class ScheduleError(ValueError):
    """A system cannot be added or replaced as asked."""


def _check_system(system: object) -> None:
    if isinstance(system, type):
        raise ScheduleError(f"Give a system, not its class: write {system.__name__}().")
    if not hasattr(system, "process"):
        raise ScheduleError("A system needs a method `process(self, world, turn)`.")


class Schedule(Generic[T]):
    """Keeps a game's systems in order, stage by stage, and runs them."""

    def __init__(self, stages: Sequence[str]) -> None:
        self._stages: dict[str, list[tuple[str, System[T]]]] = {stage: [] for stage in stages}
        self.steps: dict[str, Steps[T]] = dict.fromkeys(stages, ())
        self._joined: dict[tuple[tuple[str, ...], SystemFilter[T] | None], Steps[T]] = {}
        self.author = ""  # the mod that is adding things, if it is one
        self._replacers: dict[str, str] = {}

    def add(
        self,
        stage: str,
        name: str,
        system: System[T],
        *,
        before: str | None = None,
        after: str | None = None,
    ) -> None:
        """Add a system at the end of its stage, or right beside another in that stage."""
        if stage not in self._stages:
            raise ScheduleError(f"There is no stage {stage!r}. Stages: {', '.join(self._stages)}.")
        if any(name in self.names(other) for other in self._stages):
            raise ScheduleError(f"There is already a system called {name!r}.")
        check_id(self.author, name)
        _check_system(system)
        names = self.names(stage)
        for neighbour in (before, after):
            if neighbour is not None and neighbour not in names:
                known = ", ".join(names) or "none"
                raise ScheduleError(f"Stage {stage!r} has no system {neighbour!r}. It has {known}.")
        earliest = names.index(after) + 1 if after else 0
        place = names.index(before) if before else earliest if after else len(names)
        if place < earliest:
            raise ScheduleError(f"{name!r} cannot run both before {before!r} and after {after!r}.")
        self._stages[stage].insert(place, (name, system))
        self._compile(stage)

    def replace(self, name: str, system: System[T]) -> None:
        """Run `system` in place of another. Only one mod can replace each."""
        _check_system(system)
        if self.author and (first := self._replacers.setdefault(name, self.author)) != self.author:
            raise ScheduleError(
                say("mod_error.both_replace", first=first, second=self.author, system=name)
            )
        for stage, systems in self._stages.items():
            if name in self.names(stage):
                systems[self.names(stage).index(name)] = (name, system)
                self._compile(stage)
                return
        known = ", ".join(self.systems())
        raise ScheduleError(f"There is no system {name!r} to replace. Systems: {known}.")

    def systems(self) -> dict[str, System[T]]:
        """Every system by its name, in the order that they run."""
        return {name: system for systems in self._stages.values() for name, system in systems}

    def names(self, stage: str) -> list[str]:
        return [name for name, _ in self._stages[stage]]

    def run(self, world: World, turn: T, *stages: str) -> None:
        """Run the stages named, or all of them."""
        world.make_current()  # a mod's system may ask esper itself
        for process in self.joined(stages or tuple(self._stages)):
            process(world, turn)

    def joined(self, stages: tuple[str, ...], wanted: SystemFilter[T] | None = None) -> Steps[T]:
        """The steps of several stages, one after another, or those that are `wanted`."""
        steps = self._joined.get((stages, wanted))
        if steps is None:
            steps = self._joined[stages, wanted] = tuple(
                step
                for stage in stages
                for number, step in enumerate(self.steps[stage])
                if wanted is None or wanted.needs(self._stages[stage][number][1])
            )
        return steps

    def _compile(self, stage: str) -> None:
        self.steps[stage] = tuple(system.process for _, system in self._stages[stage])
        self._joined.clear()

    def __str__(self) -> str:
        return "\n".join(f"{stage}: {', '.join(self.names(stage))}" for stage in self._stages)
