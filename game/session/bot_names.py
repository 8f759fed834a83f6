"""Names the bots that join a party or a table."""

from collections.abc import Iterable

from components.lobby import Person, RefusedError
from resources.words import say
from systems.lobby.names import folded


def bot_name(level: str, others: Iterable[Person]) -> str:
    """Pick the first of that level's names that nobody else has."""
    taken = {folded(person.name) for person in others}
    for name in say(f"bot.{level}.names").split():
        if folded(name) not in taken:
            return name
    raise RefusedError(say("refusal.bots"))
