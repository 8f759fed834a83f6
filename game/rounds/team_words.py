"""Names a team, or a round's winners, for any screen that speaks of them."""

from collections.abc import Sequence

from resources.grammar import listed
from resources.words import say


def won_title(winners: Sequence[str]) -> str:
    """Give the headline of a round's end."""
    if len(winners) > 1:
        return say("teams.won", names=listed(winners))
    return say("end.won", name=winners[0]) if winners else say("end.drawn")


def won_line(winners: Sequence[str]) -> str:
    """Give the log's line for a round's end."""
    if len(winners) > 1:
        return say("teams.won_the_round", names=listed(winners))
    return say("log.won", name=winners[0]) if winners else say("log.drawn")
