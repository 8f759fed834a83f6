"""Names a team, or a round's winners, for any screen that speaks of them."""

from collections.abc import Iterable, Sequence

from resources.words import say


def listed(names: Iterable[str]) -> str:
    """Join names as a sentence would: "Ana, Ben and Cy"."""
    *most, last = names
    return say("teams.both", most=", ".join(most), last=last) if most else last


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
