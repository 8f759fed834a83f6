"""Lists what the editor offers: only the words that make sense in this game, in this rule."""

import re
from collections.abc import Iterable, Sequence

from components.table.games import Game, Phrase, Rule
from components.table.pieces import COLOURS, RANKS
from game.base.running_mods import running
from game.mods.plugins import at_the_table, language_of
from systems.table import file_shape, phrases, reading
from systems.table.language import Language
from systems.table.own_words import with_own_words
from systems.table.setup import full_deck
from systems.table.words.cards import KINDS

# The editor's screens may not import `systems`, so they get these from here.
MOST_RULES, MOST_PHRASES = file_shape.MOST_RULES, file_shape.MOST_PHRASES
LONGEST_NAME = phrases.LONGEST_NAME
LONGEST_TITLE, LONGEST_ABOUT = file_shape.LONGEST_TITLE, file_shape.LONGEST_ABOUT
LONGEST_NOTE, MOST_NOTES = file_shape.LONGEST_NOTE, file_shape.MOST_NOTES
FOR_EACH = phrases.FOR_EACH
blanks_of = phrases.blanks_of

# A form is listed under the first topic whose pattern it holds.
TOPICS = {
    "dice": "roll|space|finish|that number|row|lock",
    "battles": "battle|strength|beat|attack|shield",
    "shroomiez": "Shroom|magic",
    "cards": "card|lay down|kind|hand|deck",
    "gems": "Gem",
    "points": "point|things",
    "more": "",  # whatever is left
}
_NUMBERS = range(phrases.LARGEST_NUMBER + 1)


def _language(game: Game | None = None) -> Language:
    language = language_of(at_the_table(running()))
    return with_own_words(language, game.pieces) if game else language


def phrase_of(form: str, values: Iterable[str], *, deed: bool, game: Game | None = None) -> Phrase:
    return phrases.read_phrase(_language(game), phrases.fill(form, values), deed=deed)[0]


def only_offered(when: str) -> bool:
    """Say whether a rule on this occasion must be optional."""
    return _language().occasions[when].aside


def _supplies(game: Game, when: str) -> set[str]:
    """Return all that a word may need in a rule on this occasion. A goal has no `when`."""
    given = _language().occasions[when].gives if when else ()
    return reading.supplies(game.pieces, game.setup, game.order, game.rounds) | set(given)


def occasions(game: Game, rule: Rule | None = None) -> list[str]:
    """List the occasions that some rule can bring about, and on which `rule` still makes sense."""
    done = [deed.form for other in game.rules for deed in other.deeds]
    needs = _needs_of(game, rule) if rule else set()
    return [
        when
        for when, occasion in _language().occasions.items()
        if {*occasion.needs, *needs} <= _supplies(game, when)
        and (not occasion.causes or any(form.startswith(occasion.causes) for form in done))
        and not (occasion.aside and rule and not rule.may)
    ]


def _needs_of(game: Game, rule: Rule) -> set[str]:
    needs: set[str] = set()
    for said, deed in ((rule.ifs, False), (rule.unless, False), (rule.deeds, True)):
        for phrase in said:
            _, wanted = phrases.read_phrase(_language(game), phrase.text, deed=deed)
            needs.update(wanted)
    return needs


def forms(game: Game, when: str, *, deed: bool) -> dict[str, list[str]]:
    """List the deeds or the conditions that make sense on an occasion, by topic."""
    has, topics = _supplies(game, when), dict[str, list[str]]()
    for form, word in (_language().deeds if deed else _language().conditions).items():
        blanks = (blank for blank in blanks_of(form) if blank != "name" or not deed)
        if set(word.needs) <= has and all(values(game, when, form, blank) for blank in blanks):
            topics.setdefault(_topic(form), []).append(form)
    return {topic: topics[topic] for topic in TOPICS if topic in topics}


def _topic(form: str) -> str:
    return next(topic for topic, pattern in TOPICS.items() if re.search(pattern, form))


def scales(form: str) -> bool:
    """Say whether a form may end in "for each"."""
    return form in _language().deeds and _language().deeds[form].scales


def values(game: Game, when: str, form: str, blank: str) -> Sequence[str]:
    """List the ways to fill in one blank of a form."""
    if blank == "number":
        return list(map(str, _numbers(game, form)))
    if blank == "name":
        deeds = (deed for rule in game.rules for deed in rule.deeds if "{name}" in deed.form)
        # A Shroom's abilities and a player's titles are kept apart.
        alike = (deed for deed in deeds if ("Shroom" in deed.form) == ("Shroom" in form))
        return list(dict.fromkeys(deed.words[-1] for deed in alike))
    if blank == "kind":
        deck = set(full_deck(game.pieces))
        absent = {kind for kind, cards in KINDS.items() if not cards & deck}
        return [kind for kind in _language(game).kinds if kind not in absent or kind == "a card"]
    if blank == "value":
        return [*values(game, when, form, "number"), *values(game, when, form, "amount")]
    return [
        word
        for word, needs in _language(game).blanks[blank].items()
        if set(needs) <= _supplies(game, when)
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
