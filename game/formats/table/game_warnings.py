"""Finds the mistakes in a table game that do not stop it from being played."""

from collections.abc import Iterator

from components.table.games import Game
from game.base.json_values import nearest
from levels.shroomiez import shroomiez
from resources.picture_library import PICTURES, is_marked_as_shroom, library_name
from resources.words import say
from systems.table.setup import full_deck


def game_warnings(game: Game) -> Iterator[str]:
    yield from _undrawable_letters(game)
    yield from _short_deck(game)
    yield from _unknown_pictures(game)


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


def _unknown_pictures(game: Game) -> Iterator[str]:
    """The player's own Shroomiez are not known here, so a name marked as a Shroom's is trusted."""
    places = [(say("picture_warning.cover"), game.cover)] if game.cover else []
    for card in game.pieces.own_cards:
        places.append((say("picture_warning.card", name=card.name), card.picture))
    for where, name in places:
        if not name or library_name(name) or is_marked_as_shroom(name):
            continue
        known = {it.casefold(): it for it in (*PICTURES, *(shroom.name for shroom in shroomiez()))}
        if name.strip().casefold() not in known:
            meant = known[nearest(name, known)]
            yield say("picture_warning.unknown", where=where, name=name, nearest=meant)
