"""Says in friendly words how long a round is likely to take."""

from components.lobby import HouseRules
from components.presets import usual_turns
from resources.words import say

SECONDS_A_TURN = 10  # what people take, with the device passed between them


def round_length(house: HouseRules, gangs: int) -> str:
    turns = usual_turns(house.optional_rules, gangs)
    return in_words(min(turns, house.turn_limit or turns) * SECONDS_A_TURN / 60)


def in_words(minutes: float) -> str:
    """Round a guess more coarsely the longer it is."""
    if minutes >= 80:
        return say("start.length.hours")
    if minutes >= 50:
        return say("start.length.hour")
    step = 1 if minutes < 15 else 5
    return say("start.length.minutes", count=max(1, round(minutes / step) * step))
