"""Says one word that fills a blank, or one name, in the active language."""

import re

from components.table.games import Game
from game.session.table.shipped_words import own_words
from resources.named_forms import word_in_form
from systems.table.phrases import fill
from systems.table.words.cards import with_article


def key_for(english: str) -> str:
    """Name the phrase for a form or a word: "gain {number} Gems" has `gain_n_gems`."""
    return "_".join(re.findall(r"\w+", english.replace("{number}", "n").replace("'", ""))).lower()


def authors_name(name: str, game: Game | None) -> str:
    """Give a name that a game's author made up. Those of the games that ship are translated."""
    return own_words(game, name) if game and name else name


def word_text(
    blank: str, word: str, game: Game | None = None, form: str = "", count: int | None = None
) -> str:
    """Say a word in a named `form`, to suit a `count`. A mod's word with no phrase is English."""
    if blank in ("number", "value") and word.isdecimal():
        return word
    if blank == "name":
        return authors_name(word, game)
    blank = "amount" if blank == "value" else blank
    key, name = _made_up(blank, word, game) or (key_for(word), "")
    name = authors_name(name, game)
    if blank == "things" and count == 1:  # the language makes a counter called "turns" agree
        name = fill("1 {things}", [name]).removeprefix("1 ")
    return word_in_form(blank, key, form, count, word).replace("{name}", name)


def _made_up(blank: str, word: str, game: Game | None) -> tuple[str, str] | None:
    """If a word holds a name of the author's, return the key of its phrase, and that name."""
    counters = game.pieces.counters if game else ()
    if blank == "counter" or (blank == "amount" and any(it.words == word for it in counters)):
        whose, _, name = word.partition(" ")
        return "shared_counter" if whose == "the" else "own_counter", name
    if blank == "things" and any(it.name == word for it in counters):
        return "own_counter", word
    if blank == "amount" and (stat := word.removeprefix("your Shroom's ")) != word:
        return "stat", stat
    for card in game.pieces.own_cards if game and blank == "kind" else ():
        if with_article(card.name) == word:
            return "own_card_after_an" if word.startswith("an ") else "own_card", card.name
    return None
