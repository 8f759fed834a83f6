"""Leaves out of a turn the systems that could do nothing in it, when no mod is in play.

Each system still checks for itself whether it has work, since under mods all of them always run:
a mod's system may start the dusk, or drop something, in the middle of any turn.
"""

from typing import NamedTuple

from systems.engine.schedule import Schedule
from systems.engine.world import System
from systems.field.rules import Turn


class TurnKind(NamedTuple):
    """Holds the facts about a turn that decide which systems it needs."""

    verb: str
    has_dusk: bool
    has_turn_limit: bool
    optional_rules: tuple[str, ...]
    enemies_touch: bool = True  # until the webs are woven, they may

    def needs(self, system: System[Turn]) -> bool:
        return not isinstance(system, OccasionalSystem) or system.is_needed(self)


class OccasionalSystem(System[Turn]):
    """A built-in system that has nothing to do in most kinds of turn."""

    def is_needed(self, kind: TurnKind) -> bool:
        raise NotImplementedError


class ShortTurn:
    """Lists what one kind of turn runs, apart from any waves of deaths."""

    __slots__ = ("doom", "doom_while_apart", "end", "opening")

    def __init__(self, schedule: Schedule[Turn], kind: TurnKind) -> None:
        self.opening = schedule.joined(("begin", "act", "react", "weave"), kind)
        self.doom = schedule.joined(("doom",), kind)
        self.doom_while_apart = schedule.joined(("doom",), kind._replace(enemies_touch=False))
        self.end = schedule.joined(("end",), kind)
