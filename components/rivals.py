"""Names the rivals, who are bots with characters of their own.

A rival is stored as any bot is, by its name and its level, so a save or a replay needs nothing
more. Only its name tells it from a plain bot.
"""

from components.lobby import Person

# Each rival's key, with the plain level that is nearest to it. They run from weakest to strongest.
RIVALS = {
    "dawdle": "easy",
    "flit": "easy",
    "prickle": "easy",
    "hopkin": "easy",
    "timber": "easy",
    "tangle": "normal",
    "puddock": "normal",
    "delve": "normal",
    "humbug": "normal",
    "slink": "hard",
    "russet": "hard",
    "hoolet": "expert",
}
# These rivals play exactly as a plain level does, or else are the nearest to it.
RIVAL_OF_LEVEL = {"easy": "prickle", "normal": "humbug", "hard": "russet", "expert": "hoolet"}
MOST_OPPONENTS = 3


def rival_person(rival: str) -> Person:
    return Person(rival.capitalize(), None, bot=RIVALS[rival])


def rival_of(person: Person) -> str | None:
    """Return the key of the rival that a player is, or None for a person or a plain bot."""
    key = person.name.lower()
    return key if person.bot and not person.stand_in and key in RIVALS else None
