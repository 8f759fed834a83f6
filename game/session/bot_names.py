"""Names the players who do not name themselves: bots, and someone who has not signed in."""

from collections.abc import Iterable

from components.lobby import Person, RefusedError
from resources.language_codes import ENGLISH
from resources.phrase_files import built_in_phrases, shipped_codes
from resources.words import say, speaking
from systems.lobby.names import clean, folded


def placeholder_name() -> str:
    """Name a player who has not signed in. A translation must pass as a name, as saves hold it."""
    try:
        return clean(say("title.soloist"))
    except RefusedError:
        return built_in_phrases()["title.soloist"]


def is_placeholder_name(name: str) -> bool:
    """Say whether this is the name of a player who has not signed in, in a language that ships."""
    for code in shipped_codes():
        with speaking(code):
            if name == placeholder_name():
                return True
    return False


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
