"""Decides what counts as a name, and when two names are the same."""

import unicodedata

from components.lobby import MOST_LETTERS, Player, RefusedError
from components.world import Entity
from resources.words import say
from systems.engine.world import World

MOST_MARKS = 4  # on one letter; real words need three at most
_INVISIBLE = ("FILLER", "VARIATION SELECTOR", "GRAPHEME JOINER", "VOWEL INHERENT")
_HALF_WIDTH_MARKS = "\uff9e\uff9f"  # kana voicing marks that Unicode files as letters


def folded(name: str) -> str:
    """Reduce a name to the form in which two ways of typing it are equal."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name.strip()).casefold())


def clean(typed: str) -> str:
    """Return the name as it will be shown, or raise a refusal that says what is wrong with it."""
    trimmed = typed.strip()
    if len(trimmed) > MOST_LETTERS * (MOST_MARKS + 3):
        raise RefusedError(say("refusal.long", most=MOST_LETTERS))
    name = unicodedata.normalize("NFC", trimmed)
    letters = marks = 0
    # A Unicode category starts with L for a letter, M for a mark on one, and C for a control.
    for character in name:
        kind = "M" if character in _HALF_WIDTH_MARKS else unicodedata.category(character)[0]
        if character.isspace():
            raise RefusedError(say("refusal.space"))
        if kind == "C" or any(word in unicodedata.name(character, "") for word in _INVISIBLE):
            raise RefusedError(say("refusal.invisible", code=f"U+{ord(character):04X}"))
        if kind not in "LM":
            raise RefusedError(say("refusal.not_a_letter", character=character))
        letters, marks = (letters + 1, 0) if kind == "L" else (letters, marks + 1)
        if not letters or marks > MOST_MARKS:
            raise RefusedError(say("refusal.marks", most=MOST_MARKS))
    if not letters:
        raise RefusedError(say("refusal.empty"))
    if letters > MOST_LETTERS:
        raise RefusedError(say("refusal.long", most=MOST_LETTERS))
    return name


def find(world: World, name: str) -> Entity | None:
    wanted = folded(name)
    return next((e for e, player in world.query(Player) if folded(player.name) == wanted), None)
