"""What the editor's lists offer: only the words that make sense in this game, in this rule."""

import re
from collections.abc import Iterable, Sequence

from components.table.games import Game, Phrase, Rule
from components.table.pieces import COLOURS, RANKS
from game.base.running_mods import running
from game.mods.plugins import at_the_table, language_of
from resources.words import say
from systems.table import phrases, reading
from systems.table.language import Language
from systems.table.setup import full_deck
from systems.table.words.cards import KINDS

MOST_RULES, MOST_PHRASES, LONGEST_NAME = (
    reading.MOST_RULES,
    reading.MOST_PHRASES,
    phrases.LONGEST_NAME,
)
LONGEST_TITLE, LONGEST_ABOUT = reading.LONGEST_TITLE, reading.LONGEST_ABOUT
LONGEST_NOTE, MOST_NOTES = reading.LONGEST_NOTE, reading.MOST_NOTES
FOR_EACH = phrases.FOR_EACH
blanks_of = phrases.blanks_of
_NUMBERS = (*range(1, 21), 25, 30, 40, 50, 100)


def _language() -> Language:
    return language_of(at_the_table(running()))


def phrase_of(form: str, values: Iterable[str], *, deed: bool) -> Phrase:
    return phrases.read_phrase(_language(), phrases.fill(form, values), deed=deed)[0]


def only_offered(when: str) -> bool:
    return _language().occasions[when].aside


def _has(game: Game, when: str) -> set[str]:
    """A goal has no `when`."""
    given = _language().occasions[when].gives if when else ()
    return reading.supplies(game.pieces, game.setup, game.order) | set(given)


def occasions(game: Game, rule: Rule | None = None) -> list[str]:
    """Those that some rule can bring about, and on which `rule` would still make sense."""
    done = [deed.form for other in game.rules for deed in other.do]
    said = (
        [(p, False) for p in (*rule.ifs, *rule.unless)] + [(p, True) for p in rule.do]
        if rule
        else []
    )
    needs = {
        need for p, deed in said for need in phrases.read_phrase(_language(), p.text, deed=deed)[1]
    }
    return [
        when
        for when, it in _language().occasions.items()
        if {*it.needs, *needs} <= _has(game, when)
        and (not it.causes or any(form.startswith(it.causes) for form in done))
        and not (it.aside and rule and not rule.may)
    ]


def forms(game: Game, when: str, *, deed: bool) -> dict[str, list[str]]:
    """By topic."""
    has, topics = _has(game, when), dict[str, list[str]]()
    for form, word in (_language().deeds if deed else _language().conditions).items():
        blanks = (blank for blank in blanks_of(form) if blank != "name" or not deed)
        if set(word.needs) <= has and all(values(game, when, form, blank) for blank in blanks):
            topics.setdefault(_topic(form), []).append(form)
    return {topic: topics[topic] for topic in say("phrase.topics").split() if topic in topics}


def _topic(form: str) -> str:
    *topics, other = say("phrase.topics").split()
    return next((t for t in topics if re.search(say(f"phrase.topic.{t}.words"), form)), other)


def scales(form: str) -> bool:
    return form in _language().deeds and _language().deeds[form].scales


def values(game: Game, when: str, form: str, blank: str) -> Sequence[str]:
    if blank == "number":
        return list(map(str, _numbers(game, form)))
    if blank == "name":
        deeds = (deed for rule in game.rules for deed in rule.do if "{name}" in deed.form)
        return list(
            dict.fromkeys(d.words[-1] for d in deeds if ("Shroom" in d.form) == ("Shroom" in form))
        )
    if blank == "kind":
        return [kind for kind, cards in KINDS.items() if cards & set(full_deck(game.pieces))]
    return [
        word for word, needs in _language().blanks[blank].items() if set(needs) <= _has(game, when)
    ]


def _numbers(game: Game, form: str) -> Iterable[int]:
    pieces = game.pieces
    ranges = {
        "you rolled": range(1, 6 * pieces.dice + 1),
        "you are on space": range(1, pieces.track + 1),
        "the game began": range(game.players[0], game.players[1] + 1),
        "lay down a set": range(2, min(len(COLOURS) * 2, len(pieces.colours) * pieces.copies) + 1),
        "lay down a run": range(2, min(len(RANKS), len(pieces.numbers) + len(pieces.letters)) + 1),
        "lay down {number} cards of d": range(2, len(pieces.colours) + 1),
        "lay down": range(2, 9),
    }
    return next((numbers for start, numbers in ranges.items() if form.startswith(start)), _NUMBERS)
