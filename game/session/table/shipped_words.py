"""Translates the texts that came with a table game, and leaves those that a player wrote.

A game's file is always in English. `games.toml` repeats each shipped game's texts as phrases, so a
text is looked up by its English, and is found in a player's copy of the game too.
"""

import re
from collections import defaultdict
from functools import cache, lru_cache

from components.table.games import Game
from game.formats.table.games import game_of
from levels.table_games import game_texts
from resources.catalogue import Catalogue
from resources.language_codes import ENGLISH
from resources.phrase_files import shipped_file
from resources.words import catalogue, say, speaking

PHRASE_FILE = "games.toml"


def own_words(game: Game, text: str) -> str:
    """Give a game's name, note, label, title, counter or Shroom number in the active language."""
    return _translations(game, catalogue()).get(text, text)


def game_name(game: Game) -> str:
    return own_words(game, game.name)


def texts_of(game: Game) -> list[str]:
    """List all that a game's author wrote for people to read, once each."""
    box, rules = game.pieces, game.rules
    titles = (it.words[-1] for it in game.phrases if it.form.endswith("{name}"))
    texts = (
        *(game.name, game.about, *game.notes),
        *(text for rule in rules for text in (rule.name, rule.may, rule.stop)),
        *titles,
        *(counter.name for counter in box.counters),
        *box.stats,
        *(text for card in box.own_cards for text in (card.name, card.words)),
    )
    return [text for text in dict.fromkeys(texts) if text]


@lru_cache(maxsize=64)
def _translations(game: Game, _spoken: Catalogue) -> dict[str, str]:
    """The catalogue is only a key for the cache. A shipped game's own wording comes first."""
    found = _ideas()
    texts = set(texts_of(game))
    shared = {source: texts & keys.keys() for source, keys in _keys().items()}
    for source in sorted(shared, key=lambda it: len(shared[it])):
        said = {text: say(_keys()[source][text]) for text in shared[source]}
        if any(text != words for text, words in said.items()) and _is_from(game, source, said):
            found |= said
    return {text: found[text] for text in texts & found.keys()}


def _is_from(game: Game, source: str, shared: dict[str, str]) -> bool:
    """One word in common is no proof: a player may call a game of their own "War"."""
    original = game_of(game_texts()[source], ())
    named_rules = {rule for rule in original.rules if rule.name or rule.may}
    prose = {original.about, *original.notes}
    return len(shared) > 1 or bool(prose & shared.keys() or named_rules & set(game.rules))


@cache
def _keys() -> dict[str, dict[str, str]]:
    """Give each text's key, by the file of its game and then by its English."""
    keys: dict[str, dict[str, str]] = defaultdict(dict)
    for key, text in shipped_file(ENGLISH, PHRASE_FILE).items():
        keys[key.split(".")[1].replace("_", "-")][text] = key
    return {source: keys[source] for source in game_texts()}


def _ideas() -> dict[str, str]:
    """Pair the workshop's English suggestions with this language's, where its list is as long."""
    with speaking(ENGLISH):
        english = _idea_lists()
    lists = zip(english, _idea_lists(), strict=True)
    pairs = (zip(ours, its, strict=True) for ours, its in lists if len(ours) == len(its))
    return {idea: words for pair in pairs for idea, words in pair}


def _idea_lists() -> list[list[str]]:
    """These are the names that the workshop suggests. Commas part them, or else spaces."""
    lists = (
        say("pieces.counters.ideas"),
        say("pieces.stats.ideas"),
        say("phrase.names"),
        *(say(f"sentence.names.{kind}") for kind in ("buttons", "stops", "rules")),
    )
    single = (
        say("shipped.blank.name"),
        *(say(f"editor.add.labels.{it}") for it in ("spend", "attack")),
    )
    return [*map(split_ideas, lists), *([name] for name in single)]


def split_ideas(ideas: str) -> list[str]:
    """Split a list of suggestions at its commas, or at its spaces if it has no commas."""
    parts = re.split(r"[,，、]", ideas)
    return [part.strip() for part in parts] if len(parts) > 1 else ideas.split()
