"""Names a Shroom's other half in the active language. Its file always has the English name."""

from components.table.pieces import Shroom
from resources.words import phrases, say

NOT_CHOSEN = "mystery"  # the other half of a new Shroom


def creature_name(creature: str) -> str:
    """A creature that a player made up stays as they typed it."""
    if creature == NOT_CHOSEN:
        return say("shroom.first_creature")
    return phrases().get(f"creature.{creature}", creature)


def half_of(shroom: Shroom) -> str:
    """Say what a Shroom is besides a mushroom, as in "Half dragon"."""
    return say("table.pick.half", creature=creature_name(shroom.creature))
