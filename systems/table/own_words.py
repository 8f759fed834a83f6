"""Adds the names that one game makes up to the language: its counters, cards and numbers."""

from collections.abc import Iterable
from copy import copy
from functools import lru_cache

from components.table.games import Pieces
from resources.words import say
from systems.table.language import Language
from systems.table.phrases import GameError, plain
from systems.table.setup import own_cards
from systems.table.words.cards import add_kinds, kinds_among, with_article
from systems.table.words.counters import add_counter
from systems.table.words.stats import add_stat


def with_own_words(language: Language, box: Pieces) -> Language:
    """Return the language in which the rules of a game with these pieces are written."""
    return _extended(language, box) if box.counters or box.own_cards or box.stats else language


@lru_cache(maxsize=32)
def _extended(base: Language, box: Pieces) -> Language:
    language = copy(base)
    language.counts, language.kinds = dict(base.counts), dict(base.kinds)
    language.blanks = {blank: dict(words) for blank, words in base.blanks.items()}
    for card in box.own_cards:
        _refuse_if_taken("[own_cards]", card.name, base.kinds, with_article(card.name))
    add_kinds(language, kinds_among(own_cards(box)))
    for stat in box.stats:
        add_stat(language, stat)
    for counter in box.counters:
        _refuse_if_taken("[counters]", counter.name, language.counts, counter.name, counter.words)
        add_counter(language, counter)
    return language


def _refuse_if_taken(where: str, name: str, known: Iterable[str], *wordings: str) -> None:
    if set(map(plain, wordings)) & set(map(plain, known)):
        raise GameError(say("bad_game.name_taken", heading=where, name=name))
