"""Names the bots that join a party or a table."""

from collections.abc import Iterable

from components.lobby import Person, RefusedError
from resources.language_codes import ENGLISH
from resources.words import say, speaking
from systems.lobby.names import folded


def bot_name(level: str, others: Iterable[Person]) -> str:
    """Pick the first of that level's names that nobody else has.

    Saves and records go by name, so a bot has the same one in every language.
    """
    taken = {folded(person.name) for person in others}
    with speaking(ENGLISH):
        names = say(f"bot.{level}.names").split()
    for name in names:
        if folded(name) not in taken:
            return name
    raise RefusedError(say("refusal.bots"))
