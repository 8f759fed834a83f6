"""In a game played all together, players may follow the same rule in any order.

Everyone still finishes one rule before anyone starts the next. Left alone, the agenda takes the
players in the order of their seats, and a `TurnTo` brings one of them forward.
"""

from collections.abc import Sequence
from itertools import takewhile

from components.table.agenda import Step
from components.table.games import Game, Order
from systems.table.language import listeners_of

PERSONAL_STAGES = frozenset(("rule", "menu", "deed", "tie roll"))


def seats_in_step(game: Game, steps: Sequence[Step]) -> list[int]:
    """List the seats that still have something to do for the rule that is being followed."""
    return sorted({step.scope.seat for step in steps[_start_of_rule(game, steps) :]})


def brought_forward(game: Game, steps: Sequence[Step], seat: int) -> list[Step]:
    """Move one seat's steps for that rule to the top. Each seat's own stay in their order."""
    start = _start_of_rule(game, steps)
    return [*steps[:start], *sorted(steps[start:], key=lambda step: step.scope.seat == seat)]


def _start_of_rule(game: Game, steps: Sequence[Step]) -> int:
    """Find where the steps that may be reordered begin. They run from there to the top."""
    if game.order is not Order.TOGETHER or not steps:
        return len(steps)
    rule = _first_rule(game, steps[-1])
    in_step = takewhile(
        lambda step: step.stage in PERSONAL_STAGES and _first_rule(game, step) == rule,
        reversed(steps),
    )
    return len(steps) - len(list(in_step))


def _first_rule(game: Game, step: Step) -> tuple[int, ...]:
    """Return the rule that a step comes from in the end, or the whole menu that it is part of."""
    numbers = step.scope.trail or step.rules
    if not numbers:
        return ()
    groups = listeners_of(game)[game.rules[numbers[0]].when]
    return next(group for group in groups if numbers[0] in group)
