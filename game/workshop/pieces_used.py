"""Says which of the pieces in a game's box its rules really use."""

from components.table.games import Game, Ties
from game.formats.table.games import has_battles
from game.mods.plugins import language_of
from systems.table import needs
from systems.table.own_words import with_own_words
from systems.table.phrases import read_phrase


def _needs(game: Game) -> set[str]:
    """Collect all that the game's words need."""
    language = with_own_words(language_of(game.mods), game.pieces)
    deeds = {deed for rule in game.rules for deed in rule.deeds}
    read = (read_phrase(language, it.text, deed=it in deeds) for it in set(game.phrases))
    return {need for _, wanted in read for need in wanted}


def uses_cards(game: Game) -> bool:
    start = game.setup
    return bool(start.cards or start.deal_all or start.top_card) or needs.CARDS in _needs(game)


def uses_dice(game: Game) -> bool:
    return needs.DICE in _needs(game) or (has_battles(game) and game.ties is Ties.ROLL)


def uses_gems(game: Game) -> bool:
    costs = any(rule.cost for rule in game.rules)
    return bool(game.setup.gems or costs or any("Gem" in it.text for it in game.phrases))


def uses_shroomiez(game: Game) -> bool:
    """A Shroom that only keeps its player company is not a piece of the game."""
    start = game.setup
    several_fight = has_battles(game) and (start.shroomiez > 1 or start.shared_shroomiez > 0)
    return needs.SHROOMIEZ in _needs(game) or several_fight
