"""Lists the words that make sense in this game, in this rule. `sentences` puts them in order."""

import re
from collections.abc import Collection, Iterable, Sequence

from components.table.games import Game, Phrase, Rule
from components.table.pieces import COLOURS
from game.base.running_mods import running
from game.mods.plugins import at_the_table, language_of
from systems.table import file_shape, phrases, reading
from systems.table.language import Language
from systems.table.own_words import with_own_words
from systems.table.setup import full_deck
from systems.table.words.cards import KINDS
from systems.table.words.counters import MOST_TO_PICK_FROM
from systems.table.words.dice import SIDES

# The editor's screens may not import `systems`, so they get these from here.
MOST_RULES, MOST_PHRASES = file_shape.MOST_RULES, file_shape.MOST_PHRASES
LONGEST_NAME = phrases.LONGEST_NAME
LONGEST_TITLE, LONGEST_ABOUT = file_shape.LONGEST_TITLE, file_shape.LONGEST_ABOUT
LONGEST_NOTE, MOST_NOTES = file_shape.LONGEST_NOTE, file_shape.MOST_NOTES
FOR_EACH = phrases.FOR_EACH
blanks_of = phrases.blanks_of

EVERY_NUMBER = range(phrases.LARGEST_NUMBER + 1)
# A form is listed under the first topic whose pattern it holds.
TOPICS = {
    "dice": "roll|that number",
    "cards": "^(?!.*(battle|Shroom|magic)).*(card|lay down|kind|hand|deck|pile|rank|colour| row)",
    "track": "space|finish",
    "points": "point|things|amount",
    "gems": "Gem|belongings",
    "counters": "counter",
    "battles": "battle|strength|beat|attack|shield|compare a",
    "shroomiez": "Shroom|magic",
    "more": "",  # whatever is left
}


def language(game: Game | None = None) -> Language:
    """Return the language with the running mods' words, and with a game's own if one is given."""
    common = language_of(at_the_table(running()))
    return with_own_words(common, game.pieces) if game else common


def phrase_of(form: str, values: Iterable[str], *, deed: bool, game: Game | None = None) -> Phrase:
    return phrases.read_phrase(language(game), phrases.fill(form, values), deed=deed)[0]


def only_offered(when: str) -> bool:
    """Say whether a rule on this occasion must be optional."""
    return language().occasions[when].aside


def supplies(game: Game, when: str) -> set[str]:
    """Return all that a word may need in a rule on this occasion. A goal has no `when`."""
    given = language().occasions[when].gives if when else ()
    return reading.supplies(game.pieces, game.setup, game.order, game.rounds) | set(given)


def occasions(game: Game, rule: Rule | None = None) -> list[str]:
    """List the occasions that some rule can bring about, and on which `rule` still makes sense."""
    needs = needs_of(game, rule) if rule else set()
    return [
        when
        for when, occasion in language().occasions.items()
        if {*occasion.needs, *needs} <= supplies(game, when)
        and comes_about(game, when)
        and not (occasion.aside and rule and not rule.may)
    ]


def comes_about(game: Game, when: str) -> bool:
    """Say whether an occasion comes by itself, or some rule brings it about."""
    causes = language().occasions[when].causes
    done = (deed.form for rule in game.rules for deed in rule.deeds)
    return not causes or any(form.startswith(causes) for form in done)


def needs_of(game: Game, rule: Rule) -> set[str]:
    """Return all that a rule's conditions and deeds need."""
    needs: set[str] = set()
    for said, deed in ((rule.ifs, False), (rule.unless, False), (rule.deeds, True)):
        for phrase in said:
            _, wanted = phrases.read_phrase(language(game), phrase.text, deed=deed)
            needs.update(wanted)
    return needs


def forms(game: Game, when: str, *, deed: bool, also: Collection[str] = ()) -> dict[str, list[str]]:
    """List the deeds or the conditions that make sense on an occasion, by topic.

    `also` names needs that the game could be given, and blanks whose words could be made up.
    """
    has, topics = {*supplies(game, when), *also}, dict[str, list[str]]()
    words = language().deeds if deed else language().conditions
    blanks = {blank for form in words for blank in blanks_of(form)} - {*also, "number", "name"}
    empty = {blank for blank in blanks if not values(game, when, "", blank)}
    for form, word in words.items():
        unnamed = "{name}" in form and not (deed or "name" in also or _names(game, form))
        if set(word.needs) <= has and empty.isdisjoint(blanks_of(form)) and not unnamed:
            topics.setdefault(topic_of(form), []).append(form)
    return {topic: topics[topic] for topic in TOPICS if topic in topics}


def topic_of(form: str) -> str:
    return next(topic for topic, pattern in TOPICS.items() if re.search(pattern, form))


def scales(form: str) -> bool:
    """Say whether a form may end in "for each"."""
    return form in language().deeds and language().deeds[form].scales


def values(game: Game, when: str, form: str, blank: str) -> Sequence[str]:
    """List the ways to fill in one blank of a form."""
    if blank == "number":
        return list(map(str, numbers(game, form)))
    if blank == "name":
        return _names(game, form)
    if blank == "value":
        return [*values(game, when, form, "number"), *values(game, when, form, "amount")]
    has = supplies(game, when)
    words = [word for word, needs in language(game).blanks[blank].items() if set(needs) <= has]
    if blank == "kind":
        deck = set(full_deck(game.pieces))
        absent = {kind for kind, cards in KINDS.items() if not cards & deck} - {"a card"}
        return [kind for kind in words if kind not in absent]
    return words


def _names(game: Game, form: str) -> list[str]:
    said = (phrase for phrase in game.phrases if "{name}" in phrase.form)
    # A Shroom's abilities and a player's titles are kept apart.
    alike = (phrase for phrase in said if ("Shroom" in phrase.form) == ("Shroom" in form))
    return list(dict.fromkeys(phrase.words[-1] for phrase in alike))


def numbers(game: Game, form: str) -> range:
    """Return the numbers that make sense in a form, with this game's pieces."""
    box = game.pieces
    ranks = len(box.numbers) + len(box.letters)
    limits = {
        r"you rolled a \{": (1, SIDES),
        r"you rolled \{compare": (max(1, box.dice), SIDES * max(1, box.dice)),
        "you rolled": (2, box.dice),
        r"roll \{": (1, max(2, box.dice)),
        r"space \{": (1, box.track or file_shape.LONGEST_TRACK),
        "the game began": game.players,
        "set of": (2, min(2 * len(COLOURS), len(box.colours) * box.copies)),
        "lay down a run": (2, ranks),
        "different colours": (2, len(box.colours)),
        "lay down": (2, 8),
        "pick a number": (2, MOST_TO_PICK_FROM),
    }
    for pattern, (least, most) in limits.items():
        if re.search(pattern, form):
            return range(least, max(least, most) + 1)
    return EVERY_NUMBER
