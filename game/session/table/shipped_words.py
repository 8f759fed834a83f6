"""Translates the texts that came with a table game, and leaves those that a player wrote.

A shipped game's file is in English. `games.toml` repeats its texts as phrases, so a text is looked
up by its English, and is found in a player's copy of the game too.
"""

import re
from collections import defaultdict
from functools import cache, lru_cache

from components.table.games import Game
from components.table.pieces import STAR
from game.formats.table.games import game_of
from levels.table_games import game_texts
from resources.catalogue import Catalogue
from resources.language_codes import ENGLISH
from resources.phrase_files import shipped_file
from resources.words import catalogue, say, speaking

PHRASE_FILE = "games.toml"

Wordings = dict[str, str]  # how the active language says some texts, by their English


def own_words(game: Game, text: str) -> str:
    """Give a game's name, note, label, title, counter or Shroom number in the active language."""
    spoken = catalogue()
    return _wordings(game, spoken).get(text, text) if text in _reworded(spoken) else text


def game_name(game: Game) -> str:
    return own_words(game, game.name)


def game_about(game: Game) -> str:
    return own_words(game, game.about)


def rank_name(rank: str) -> str:
    """A number, a letter and a home-made card's name are as they are on the card."""
    return say("rank.star") if rank == STAR else rank


def texts_of(game: Game) -> list[str]:
    """List what a game's author wrote for people to read, once each, but for home-made cards."""
    short = (text for texts in _names_in(game).values() for text in texts)
    return [text for text in dict.fromkeys((*short, game.about, *game.notes)) if text]


def split_ideas(ideas: str) -> list[str]:
    """Split a list of suggestions at its commas, or at its spaces if it has no commas."""
    parts = re.split(r"[,，、]", ideas)
    return [part.strip() for part in parts] if len(parts) > 1 else ideas.split()


def _names_in(game: Game) -> dict[str, list[str]]:
    """List the names of each kind of thing in a game."""
    return {
        "game": [game.name],
        "rules": [rule.name for rule in game.rules],
        "buttons": [rule.may for rule in game.rules],
        "stops": [rule.stop for rule in game.rules],
        "titles": [it.words[-1] for it in game.phrases if it.form.endswith("{name}")],
        "counters": [counter.name for counter in game.pieces.counters],
        "stats": list(game.pieces.stats),
    }


@lru_cache(maxsize=16)
def _reworded(spoken: Catalogue) -> set[str]:
    """These texts read differently now. Asking this first spares English any further work."""
    tables = (*_shipped(spoken).values(), *(it for _, it in _ideas(spoken)))
    return {text for table in tables for text, words in table.items() if text != words}


@lru_cache(maxsize=64)
def _wordings(game: Game, spoken: Catalogue) -> Wordings:
    """The shipped game that has most in common with this one has the last word."""
    names, texts = _names_in(game), set(texts_of(game))
    found = {it: ideas[it] for kind, ideas in _ideas(spoken) for it in names[kind] if it in ideas}
    shared = {source: texts & table.keys() for source, table in _shipped(spoken).items()}
    for source in sorted(shared, key=lambda it: len(shared[it])):
        if shared[source] and _is_from(game, source, shared[source]):
            found |= {text: _shipped(spoken)[source][text] for text in shared[source]}
    for card in game.pieces.own_cards:  # no shipped game has any, so a player named it
        found.pop(card.name, None)
    return found


def _is_from(game: Game, source: str, shared: set[str]) -> bool:
    """One word in common is no proof: a player may call a game of their own "War"."""
    if len(shared) > 1:
        return True
    original = _original(source)
    named_rules = {rule for rule in original.rules if rule.name or rule.may}
    return bool(shared & {original.about, *original.notes} or named_rules & set(game.rules))


@cache
def _original(source: str) -> Game:
    return game_of(game_texts()[source], ())


@lru_cache(maxsize=16)
def _shipped(_spoken: Catalogue) -> dict[str, Wordings]:
    """Word each shipped game's texts, by the name of its file."""
    games: dict[str, Wordings] = defaultdict(dict)
    for key, text in shipped_file(ENGLISH, PHRASE_FILE).items():
        games[key.split(".")[1].replace("_", "-")][text] = say(key)
    return {source: games[source] for source in game_texts()}


@lru_cache(maxsize=16)
def _ideas(_spoken: Catalogue) -> list[tuple[str, Wordings]]:
    """Pair the workshop's English suggestions with this language's, where its list is as long."""
    with speaking(ENGLISH):
        english = _idea_lists()
    return [
        (kind, dict(zip(ours, its, strict=True)))
        for (kind, ours), (_, its) in zip(english, _idea_lists(), strict=True)
        if len(ours) == len(its)
    ]


def _idea_lists() -> list[tuple[str, list[str]]]:
    """List the names that the workshop suggests, each with the kind of thing that it is for."""
    lists = {
        "counters": say("pieces.counters.ideas"),
        "stats": say("pieces.stats.ideas"),
        "titles": say("phrase.names"),
        **{kind: say(f"sentence.names.{kind}") for kind in ("buttons", "stops", "rules")},
    }
    return [
        *((kind, split_ideas(ideas)) for kind, ideas in lists.items()),
        ("buttons", [say(f"editor.add.labels.{turn}") for turn in ("spend", "attack")]),
        ("game", [say("shipped.blank.name")]),
    ]
