"""Rewords a game's conditions and deeds as a person would say them aloud."""

import re
from collections.abc import Sequence

from components.table.games import Game, Phrase
from resources.grammar import listed
from resources.words import say

_UNLESS_COMPARED = "(?<!most )(?<!than )(?<!exactly )"
_SUBJECT = re.compile(r"(you have|your \w+ (is|are)) (?!no )")
# Each is a pattern in the rule language, and the key of what to say instead. Its group is {it}.
_REWORDINGS = {
    r"^lose 1 (Gem|point) for each \1$": "lose_all",
    r"\b1 (Gem|point|card|space) for each dot rolled": "as_rolled",
    r"as many (\w+) as the roll\b": "as_many_as_rolled",
    r"you rolled at least (\d+)": "rolled_or_more",
    r"you rolled at most (\d+)": "rolled_or_less",
    _UNLESS_COMPARED + r"\b(?:at least )?1 (Gem|point|card|shield)\b(?! for)": "one",
    r"take another action": "choose_again",
    r"(?<=ask )(.+) for a rank": "ask",
    r"compare a number on your Shroom": "compare",
    r"end the game, won by (.+)": "end_game",
    r"the round is at least (\d+)": "round_reached",
    r"^bank (.+)": "bank",
}


def spoken(phrase: Phrase, game: Game) -> str:
    text = phrase.text
    if game.pieces.dice > 1 and text == "roll the die":
        return say("book_of.spoken.roll_dice")
    if game.pieces.dice == 1 and text.startswith("you rolled exactly"):
        return say("book_of.spoken.rolled", it=phrase.number)
    for pattern, key in _REWORDINGS.items():
        if found := re.search(pattern, text):
            words = say(f"book_of.spoken.{key}", it=found[found.lastindex or 0])
            text = text[: found.start()] + words + text[found.end() :]
    return text


def spoken_together(conditions: Sequence[Phrase], game: Game) -> str:
    """Join conditions with "and", and say a subject that they share only once."""
    parts, before = [], None
    for text in (spoken(condition, game) for condition in conditions):
        subject = found[0] if (found := _SUBJECT.match(text)) else None
        parts.append(text.removeprefix(subject) if subject and subject == before else text)
        before = subject
    return listed(parts)
