"""Works out which numbers a condition allows, and which of them a game can ever reach."""

import math
import re
from typing import NamedTuple

from components.table.games import Game, Phrase
from systems.table.core import ENGLISH
from systems.table.file_shape import MOST_SHROOMIEZ
from systems.table.setup import full_deck
from systems.table.words.dice import SIDES
from systems.table.words.rivals import MOST_SHIELDS

# Each of these stays as it began, unless the game has a deed that fits its pattern.
_GROWS_BY = {
    "your Gems": "gain|Gems (from|to)|swap",
    "your points": "score|bank",
    "your shields": "shield",
    "your evolutions": "evolve",
    "your spaces moved": "move",
    "your face-up cards": "turn up",
}


class NumberRange(NamedTuple):
    """Holds the lowest and the highest that one amount, such as "the roll", may be."""

    amount: str
    low: float = 0
    high: float = math.inf

    @property
    def empty(self) -> bool:
        return self.low > self.high

    def within(self, other: "NumberRange") -> bool:
        return other.low <= self.low and self.high <= other.high

    def shared_with(self, other: "NumberRange") -> "NumberRange":
        return NumberRange(self.amount, max(self.low, other.low), min(self.high, other.high))


def range_allowed(condition: Phrase) -> NumberRange | None:
    """Return the range in which a condition holds, if it compares one amount with a number."""
    words, number = condition.words, condition.number
    match condition.form:
        case "you have {compare} {number} {things}":
            return _compared(f"your {words[1]}", words[0], number)
        case "you have no {things}":
            return NumberRange(f"your {words[0]}", 0, 0)
        case "{amount} is {compare} {value}" if words[2].isdecimal():
            return _compared(words[0], words[1], int(words[2]))
        case "you rolled {compare} {number}":
            return _compared("the roll", words[0], number)
        case "the game began with {compare} {number} players":
            return _compared("players", words[0], number)
        case "the game has lasted {compare} {number} turns":
            return _compared("turns", words[0], number)
        case "you are on space {number}":
            return NumberRange("your spaces moved", number, number)
        case "you rolled a {number}":
            return NumberRange(f"a die showing {number}", number, number)
        case "you rolled {number} of a kind" | "you rolled a run of {number}":
            return NumberRange(f"dice in {condition.form}", number)
        case "you rolled {number} of a kind and another pair":
            return NumberRange(f"dice in {condition.form}", number + 2)
    return None


def _compared(amount: str, how: str, number: int) -> NumberRange:
    bounds = {
        "at least": (number, math.inf),
        "more than": (number + 1, math.inf),
        "at most": (0, number),
        "less than": (0, number - 1),
    }
    return NumberRange(amount, *bounds.get(how, (number, number)))


def range_reached(game: Game, amount: str, when: str) -> NumberRange:
    """Return a range that an amount never leaves, in a rule on this occasion."""
    box = game.pieces
    if (fixed := _never_above(game, amount)) is not None:
        return NumberRange(amount, 0, fixed)
    if amount == "the roll":
        dice = 1 if when == "tie rolled" else box.dice
        return NumberRange(amount, 1 if has_deed(game, r"roll \{") else dice, SIDES * dice)
    if amount.startswith("a die showing"):
        return NumberRange(amount, 1, SIDES)
    if amount.startswith("dice in"):
        return NumberRange(amount, 0, box.dice)
    if amount == "players":
        return NumberRange(amount, *game.players)
    most = {
        "your cards": len(full_deck(box)),
        "your face-down cards": len(full_deck(box)),
        "your face-up cards": box.row,
        "your spaces moved": box.track,
        "your shields": MOST_SHIELDS,
        "your Shroomiez": MOST_SHROOMIEZ,
    }
    return NumberRange(amount, 0, most.get(amount, math.inf))


def _never_above(game: Game, amount: str) -> int | None:
    """If no rule can raise an amount, return what it starts at."""
    if amount in _GROWS_BY and not has_deed(game, _GROWS_BY[amount]):
        return game.setup.gems if amount == "your Gems" else 0
    dealt_hands = (game.setup.cards or game.setup.deal_all) and not game.setup.piles
    if amount == "your cards" and not (dealt_hands or has_deed(game, "draw|take the|whole pile")):
        return 0
    for counter in game.pieces.counters:
        if counter.words == amount and not has_deed(game, "^(add|set|pick|put) ", amount):
            return counter.start
    return None


def has_deed(game: Game, pattern: str, word: str = "") -> bool:
    """Say whether a deed's form fits a pattern, and has a word. A mod's deed might do anything."""
    return any(
        deed.form not in ENGLISH.deeds
        or bool(re.search(pattern, deed.form) and (not word or word in deed.words))
        for rule in game.rules
        for deed in rule.deeds
    )
