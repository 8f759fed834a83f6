"""What a bot wants from one move: whose side it is on, and what things are worth to it."""

from typing import NamedTuple

from game.bots.field.plans import Plan
from game.bots.field.terms import HAND_SET, Terms
from systems.field.rules import Hint

WON = 20_000
PRIZE = 1000  # an enemy leader


class BotWeights(NamedTuple):
    """Whose side the bot is on, and how badly it wants a fight."""

    seat: int
    dread: float  # what losing a leader costs
    hunger: float  # for each step of the plan
    plan: Plan
    hints: tuple[Hint, ...] = ()  # from mods
    terms: Terms = HAND_SET
