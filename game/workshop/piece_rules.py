"""Keeps a game's rules in step with its pieces.

It begins the rule for a new card or star, and finds the rules that go when a piece does.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from components.table.games import Game, OwnCard, Rule
from game.base.errors import BadInputError
from game.formats.table.games import game_of
from game.session.table.pieces_used import uses_dice
from game.workshop import edits, starters, vocabulary
from systems.table import needs
from systems.table.words.cards import PLAYED, with_article

Change = Callable[[str], str]  # from a game's TOML to the changed TOML

_TIMES_FOR_A_CARD = (PLAYED, "card drawn", "fighting", "cards laid down")


def card_opening(game: Game, card: OwnCard) -> Rule:
    """Begin a card's rule, on an occasion that this game has if there is one."""
    when = next((it for it in _TIMES_FOR_A_CARD if vocabulary.comes_about(game, it)), PLAYED)
    kind = (with_article(card.name),)
    return Rule(
        when, (), (vocabulary.phrase_of("your card is {kind}", kind, deed=False, game=game),)
    )


def star_opening() -> Rule:
    return Rule("landed", (), (vocabulary.phrase_of("you are on a star space", (), deed=False),))


def rule_like(game: Game, opening: Rule) -> int | None:
    """Find the first rule that checks what an opening does."""
    return next((n for n, rule in enumerate(game.rules) if opening.ifs[0] in rule.ifs), None)


def idle_roll(game: Game) -> int | None:
    """Find the roll that a blank game starts with, if nothing else in the game uses dice."""
    if starters.first_rule() not in game.rules:
        return None
    number = game.rules.index(starters.first_rule())
    rest = replace(game, rules=game.rules[:number] + game.rules[number + 1 :])
    occasions = vocabulary.language().occasions
    heard = any(needs.DICE in occasions[rule.when].needs for rule in rest.rules)
    return None if heard or uses_dice(rest) else number


def rules_broken_by(text: str, change: Change) -> list[int]:
    """List the rules that a change to the pieces would break. The goal may refuse it outright."""
    if _opens(change, text):
        return []
    rules = game_of(text).rules
    changed = change(_without_rules(text, list(range(len(rules)))))
    game_of(changed)
    alone = (partial(edits.with_rule, number=0, rule=rule) for rule in rules)
    return [number for number, put in enumerate(alone) if not _opens(put, changed)]


def _opens(change: Change, text: str) -> bool:
    try:
        game_of(change(text))
    except BadInputError:
        return False
    return True


def without_piece(text: str, change: Change) -> str:
    """Take out a piece with the rules that need it. If none is left, the game gets a plain one."""
    broken = rules_broken_by(text, change)
    none_left = len(broken) == len(game_of(text).rules)
    text = change(_without_rules(text, broken))
    return edits.with_rule(text, 0, starters.stand_in(game_of(text))) if none_left else text


def _without_rules(text: str, numbers: list[int]) -> str:
    """A game must have a rule, so one that needs no piece is left if they would all go."""
    if len(numbers) == len(game_of(text).rules):
        text, numbers = edits.with_rule(text, 0, starters.stand_in()), numbers[1:]
    for number in reversed(numbers):
        text = edits.without_rule(text, number)
    return text
