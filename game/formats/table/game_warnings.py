"""Finds the mistakes in a table game that do not stop it from being played."""

from collections.abc import Iterator

from components.table.games import Game
from resources.words import say
from systems.table.setup import full_deck


def game_warnings(game: Game) -> Iterator[str]:
    yield from _undrawable_letters(game)
    yield from _short_deck(game)


def _shown_texts(game: Game) -> Iterator[tuple[str, str]]:
    """Yield all the text that players see, each with its place in the file."""
    yield '"name"', game.name
    yield '"about"', game.about
    yield '"notes"', " ".join(game.notes)
    yield '"goal"', " ".join(phrase.text for phrase in game.goal)
    for number, rule in enumerate(game.rules, 1):
        phrases = (phrase.text for phrase in rule.phrases)
        labels = (rule.name, rule.may, rule.stop)
        yield say("game_warning.rule", number=number), " ".join((*labels, *phrases))
    box = game.pieces
    yield '"stats"', " ".join(box.stats)
    yield "[counters]", " ".join(counter.name for counter in box.counters)
    yield "[own_cards]", " ".join(f"{card.name} {card.words}" for card in box.own_cards)


def _undrawable_letters(game: Game) -> Iterator[str]:
    for where, text in _shown_texts(game):
        if text.isascii():
            continue
        from resources.lettering import undrawable  # most games are read without the fonts

        if letter := undrawable(text):
            code = f"U+{ord(letter):04X}"
            yield say("game_warning.undrawable", where=where, letter=letter, code=code)


def _short_deck(game: Game) -> Iterator[str]:
    deck, each, (fewest, most) = len(full_deck(game.pieces)), game.setup.cards, game.players
    if each * most > deck:
        players = max(fewest, deck // each + 1)
        yield say("game_warning.short_deck", game=game.name, count=deck, each=each, players=players)
