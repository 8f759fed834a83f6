"""Says which of the pieces in a game's box its rules really use."""

import re
from dataclasses import replace
from functools import lru_cache

from components.table.games import Board, Game, Ties
from game.formats.table.games import has_battles
from game.mods.plugins import language_of
from systems.table import needs
from systems.table.own_words import with_own_words
from systems.table.phrases import read_phrase
from systems.table.words.fighting import COMPARE, FIGHTS


@lru_cache(maxsize=8)
def _needs(game: Game) -> frozenset[str]:
    """Collect all that the game's words need."""
    language = with_own_words(language_of(game.mods), game.pieces)
    deeds = {deed for rule in game.rules for deed in rule.deeds}
    read = (read_phrase(language, it.text, deed=it in deeds) for it in set(game.phrases))
    return frozenset(need for _, wanted in read for need in wanted)


def uses_cards(game: Game) -> bool:
    start = game.setup
    return bool(start.cards or start.deal_all or start.top_card) or needs.CARDS in _needs(game)


def has_card_battles(game: Game) -> bool:
    return any(it.form in FIGHTS and it.form != COMPARE for it in game.phrases)


def uses_dice(game: Game) -> bool:
    return needs.DICE in _needs(game) or (has_battles(game) and game.ties is Ties.ROLL)


def uses_track(game: Game) -> bool:
    return needs.TRACK in _needs(game)


def uses_row(game: Game) -> bool:
    return needs.ROW in _needs(game)


def uses_gems(game: Game) -> bool:
    costs = any(rule.cost for rule in game.rules)
    return bool(game.setup.gems or costs or any("Gem" in it.text for it in game.phrases))


def uses_shroomiez(game: Game) -> bool:
    """A Shroom that only keeps its player company is not a piece of the game."""
    start = game.setup
    several_fight = has_battles(game) and (start.shroomiez > 1 or start.shared_shroomiez > 0)
    return needs.SHROOMIEZ in _needs(game) or several_fight


@lru_cache(maxsize=8)
def uses_card_values(game: Game) -> bool:
    """Say whether a card's worth, or the order of the ranks, ever matters."""
    mentioned = any(
        re.search("total|value|higher|lower|down a run", it.text) for it in game.phrases
    )
    return has_card_battles(game) or mentioned or bool(game.pieces.card_values or game.mods)


def without_unused_pieces(game: Game) -> Game:
    """Return the game as it is printed, with only the pieces that its rules use."""
    box, start = game.pieces, game.setup
    if not uses_cards(game):
        box = replace(box, copies=0, stars=0, own_cards=())
    if not uses_dice(game):
        box = replace(box, dice=0)
    if not uses_row(game):
        box = replace(box, row=0)
    if not uses_track(game):
        box = replace(box, track=0, board=Board())
    if not uses_shroomiez(game):
        box = replace(box, stats=(), shroom_stats=())
        start = replace(start, shroomiez=0, shared_shroomiez=0, hidden_shroomiez=False)
    said = {word for phrase in game.phrases for word in (*phrase.words, phrase.each)}
    counters = tuple(it for it in box.counters if it.words in said or it.name in said)
    return replace(game, pieces=replace(box, counters=counters), setup=start)
