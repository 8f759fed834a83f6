"""Matches what someone wrote to the language's forms, whatever its letter case or plurals."""

import difflib
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from components.table.games import Phrase
from resources.words import say
from systems.table.language import Language
from systems.table.needs import Needs

LONGEST_PHRASE, LONGEST_NAME, LARGEST_NUMBER = 120, 20, 999
ALL = 999_999  # "all your Gems" is read as this many, since nobody has more of anything
FOR_EACH = " for each {each}"
_NUMBER_AND_NOUN = re.compile(r"\{number\} (?!to |from )(\w+)")
_BLANK = re.compile(r"\{(\w+)\}")
_NOUN_AFTER_ONE = re.compile(r"(?<=\b1 )(face-up |face-down )?(\w+)")
_IS_AFTER_PLURAL = re.compile(r"^(.*?(?:[^su]s|Shroomiez)) is\b")
_SINGULAR = {
    "Shroomiez": "Shroom",
    "dice": "die",
    **{
        f"{noun}s": noun
        for noun in ("Gem", "card", "point", "space", "player", "turn", "evolution", "shield")
    },
}
_SPELLINGS = {
    **{many.lower(): one.lower() for many, one in _SINGULAR.items()},
    "shrooms": "shroom",
    "an": "a",
    "are": "is",
    "color": "colour",
    "colors": "colours",
}


class GameError(ValueError):
    """A game has a mistake in it. The message is fit to show to its author."""


def plain(text: str) -> str:
    """Reduce a text to the form in which two ways of writing one thing are equal."""
    words = text.replace("’", "'").strip().rstrip(".").lower().split()
    return " ".join(_SPELLINGS.get(word, word) for word in words)


def nearest(text: str, known: Iterable[str]) -> str:
    """Return the known text that is most like this one."""
    by_plain = {plain(word): word for word in known}
    wanted = plain(text[:LONGEST_PHRASE])
    # Among thousands of phrases, a high cutoff lets difflib pass over most of them quickly.
    searches = (difflib.get_close_matches(wanted, by_plain, 1, cutoff) for cutoff in (0.8, 0.6, 0))
    return by_plain[next(filter(None, searches))[0]]


def one_of(text: str, known: Iterable[str], what: str) -> str:
    """Return the known word that a text spells, or refuse it and suggest the nearest."""
    known = list(known)
    if found := next((word for word in known if plain(word) == plain(text)), None):
        return found
    raise GameError(
        say("bad_game.unknown_word", text=text[:40], what=what, nearest=nearest(text, known))
    )


def blanks_of(form: str) -> list[str]:
    return _BLANK.findall(form)


def fill(form: str, values: Iterable[str]) -> str:
    """Fill in a form's blanks in order, and make its nouns and verbs agree with them."""
    rest = iter(values)
    text = _BLANK.sub(lambda _: next(rest), form)
    if form.startswith("{amount} is"):
        text = _IS_AFTER_PLURAL.sub(r"\1 are", text)
    return _NOUN_AFTER_ONE.sub(_singular, text)


def _singular(found: re.Match[str]) -> str:
    adjective, noun = found.groups(default="")
    return adjective + _SINGULAR.get(noun, noun)


class Wording(NamedTuple):
    """A wording is one way to write a form, such as with "for each" at its end."""

    form: str
    written: str  # with its blanks still to fill
    number: int = 0  # what its number stands at, if it has no blank for one


class Reading(NamedTuple):
    """A reading is a text taken apart."""

    wording: Wording
    values: tuple[str, ...]  # one for each blank of the wording, in its usual spelling


def wordings_of(language: Language, form: str, *, deed: bool) -> list[Wording]:
    """List the ways to write a form, the plain one first."""
    wordings = [Wording(form, form)]
    if deed and language.deeds[form].scales:
        wordings.append(Wording(form, form + FOR_EACH))
        if counted := _NUMBER_AND_NOUN.search(form):
            many = "many" if counted[1] in _SINGULAR else "much"
            written = form.replace(counted[0], f"as {many} {counted[1]} as {{amount}}")
            wordings.append(Wording(form, written, 1))
    if deed and (all_of := language.deeds[form].all_of):
        wordings.append(Wording(form, form.replace("{number}", all_of), ALL))
    return wordings


def _wordings(language: Language, deeds: bool) -> Iterator[Wording]:
    for form in language.deeds if deeds else language.conditions:
        yield from wordings_of(language, form, deed=deeds)


def _pattern(language: Language, written: str, **any_of: str) -> re.Pattern[str]:
    """`any_of` gives a pattern for a blank, in place of the words that the language has for it."""

    def either(blank: str) -> str:
        return "|".join(re.escape(plain(word)) for word in _words_for(language, blank))

    free = {"number": "[0-9]+", "name": ".+", "value": f"[0-9]+|{either('value')}", **any_of}
    return re.compile(
        _BLANK.sub(lambda found: f"({free.get(found[1]) or either(found[1])})", plain(written))
    )


@lru_cache(maxsize=64)
def _matchers(language: Language, deeds: bool) -> list[tuple[Wording, re.Pattern[str]]]:
    """List the wordings in the order to try them.

    The one with the fewest blanks wins, and then the one that was added last. So a mod's own
    "play a matching card" keeps its meaning, although the language can now say that too.
    """
    latest_first = reversed(list(_wordings(language, deeds)))
    in_order = sorted(latest_first, key=lambda wording: len(blanks_of(wording.written)))
    return [(wording, _pattern(language, wording.written)) for wording in in_order]


def examples(language: Language, deeds: bool, number: str = "1") -> Iterator[str]:
    """Yield everything that can be said, with one number and one name."""
    blanks = {"value": [number], **language.blanks, "number": [number], "name": ["Hero"]}
    for wording in _wordings(language, deeds):
        for values in product(*(blanks[blank] for blank in blanks_of(wording.written))):
            yield fill(wording.written, values)


def taken_apart(language: Language, text: str, *, deed: bool) -> Reading:
    """Find the wording that a text follows, and what it has in each blank."""
    if len(text) > LONGEST_PHRASE:
        raise GameError(say("bad_game.long_phrase", count=LONGEST_PHRASE))
    said = plain(text)
    for wording, pattern in _matchers(language, deed):
        if found := pattern.fullmatch(said):
            filled = zip(blanks_of(wording.written), found.groups(), strict=True)
            return Reading(wording, tuple(_spelled(language, *pair, text) for pair in filled))
    _refuse_if_counter_is_unknown(language, text, deed)
    number = next(iter(re.findall("[0-9]+", text)), "1")
    key = "bad_game.unknown_deed" if deed else "bad_game.unknown_condition"
    suggestion = nearest(text, examples(language, deed, number))
    raise GameError(say(key, text=text.strip(), nearest=suggestion))


def _refuse_if_counter_is_unknown(language: Language, text: str, deed: bool) -> None:
    for wording in _wordings(language, deed):
        if "counter" in (blanks := blanks_of(wording.written)):
            pattern = _pattern(language, wording.written, counter="(?:your|the) .+")
            if found := pattern.fullmatch(plain(text)):
                whose, name = found[blanks.index("counter") + 1].split(maxsplit=1)
                key = "bad_game.no_shared_counter" if whose == "the" else "bad_game.no_counter"
                raise GameError(say(key, text=text.strip(), name=name))


def _spelled(language: Language, blank: str, value: str, text: str) -> str:
    """Check what was found in one blank, and return its usual spelling."""
    if blank == "number" or (blank == "value" and value.isdecimal()):
        if int(value) > LARGEST_NUMBER:
            raise GameError(say("bad_game.large_number", value=value, most=LARGEST_NUMBER))
        return str(int(value))
    if blank == "name":
        words = text.strip().rstrip(".").split()[-len(value.split()) :]
        name = " ".join(word.capitalize() for word in words)
        if len(name) > LONGEST_NAME or not name.isprintable():
            raise GameError(say("bad_game.long_name", count=LONGEST_NAME))
        return name
    return one_of(value, _words_for(language, blank), blank)


def _words_for(language: Language, blank: str) -> dict[str, Needs]:
    """A {value} takes any amount, as well as any word that a mod has given such a blank."""
    own = language.blanks.get(blank, {})
    return language.blanks["amount"] | own if blank == "value" else own


def read_phrase(language: Language, text: str, *, deed: bool) -> tuple[Phrase, Needs]:
    """Return the phrase that a text means, and all that its words need."""
    (form, written, number), values = taken_apart(language, text, deed=deed)
    needs = (language.deeds[form] if deed else language.conditions[form]).needs
    words, each = [], ""
    for blank, value in zip(blanks_of(written), values, strict=True):
        if blank == "number":
            number = int(value)
            continue
        if blank != "name":
            needs += _words_for(language, blank).get(value, ())
        if blank in ("each", "amount") and blank not in blanks_of(form):
            each = value
        else:
            words.append(value)
    return Phrase(form, fill(written, values), number, tuple(words), each), needs
