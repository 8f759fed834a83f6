"""Counts the work that a bot does, so that big numbers in a game do not make it take longer.

A bot's budgets are in choices. But a choice that gains 500 Gems, or sets off a long chain of
rules, is far more work than most, and so counts as several. Work is counted and never timed, so
that a seed plays alike on every machine. Its unit is one write to the world.
"""

from collections.abc import Callable

from components.events import Event
from components.table.agenda import Answer
from components.world import Census
from systems.table.table import Table

EVENT_WORK = 2  # an event stands for the rules that were run to bring it about
ENTITY_WORK = 2  # making a card or a Gem takes two writes
# These are more than any game that ships needs, so there a choice always counts as one.
WORK_IN_A_CHOICE = 45
FREE_WORK = 500  # a deal or a battle may be much more work than the choices around it


def _in_choices(work: int) -> int:
    return (work - FREE_WORK) // WORK_IN_A_CHOICE


def building_cost(table: Table) -> int:
    """Count the work of building a new table as choices. For a small one it is 0."""
    return max(0, _in_choices(table.world.one(Census).last * ENTITY_WORK))


class WorkMeter:
    """Plays choices at a table, and adds up what they cost."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._choices = self._work = 0

    @property
    def cost(self) -> int:
        """The number of choices played, or as many ordinary ones as would be the same work."""
        return max(self._choices, _in_choices(self._work))

    def push(self, choice: Answer, watcher: Callable[[Event], object] | None = None) -> None:
        start = self._table.world.mark()
        events = self._table.push(choice, watcher)
        self._choices += 1
        self._work += self._table.world.mark() - start + EVENT_WORK * len(events)
