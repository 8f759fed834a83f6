"""Leaves out of a turn the systems that could do nothing in it, when no mod is in play.

Each system still checks for itself whether it has work, since under mods all of them always run:
a mod's system may start the dusk, or drop something, in the middle of any turn.
"""

from typing import NamedTuple

from systems.engine.world import System
from systems.field.rules import Turn


class TurnKind(NamedTuple):
    """Holds what is known of a turn before it begins."""

    verb: str
    has_dusk: bool
    has_turn_limit: bool
    optional_rules: tuple[str, ...]

    def needs(self, system: System[Turn]) -> bool:
        return not isinstance(system, OccasionalSystem) or system.is_needed(self)


class OccasionalSystem(System[Turn]):
    """A built-in system that has nothing to do in most kinds of turn."""

    def is_needed(self, kind: TurnKind) -> bool:
        raise NotImplementedError
