"""Matches what someone wrote to the language's forms, whatever its letter case or plurals."""

import difflib
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product

from components.table.games import Phrase
from systems.table.language import Language
from systems.table.needs import Needs

LONGEST_PHRASE, LONGEST_NAME, LARGEST_NUMBER = 120, 20, 999
FOR_EACH = " for each {each}"
_BLANK = re.compile(r"\{(\w+)\}")
_NOUN_AFTER_ONE = re.compile(r"(?<=\b1 )(face-up )?(\w+)")
_SINGULAR = {
    "Shroomiez": "Shroom",
    **{
        f"{noun}s": noun
        for noun in ("Gem", "card", "point", "space", "player", "turn", "evolution", "shield")
    },
}
_SPELLINGS = {
    **{many.lower(): one.lower() for many, one in _SINGULAR.items()},
    "shrooms": "shroom",
    "dice": "die",
    "an": "a",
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
    return by_plain[difflib.get_close_matches(plain(text[:LONGEST_PHRASE]), by_plain, 1, 0)[0]]


def one_of(text: str, known: Iterable[str], what: str) -> str:
    """Return the known word that a text spells, or refuse it and suggest the nearest."""
    known = list(known)
    if found := next((word for word in known if plain(word) == plain(text)), None):
        return found
    raise GameError(f'"{text[:40]}" is not {what}. The nearest is "{nearest(text, known)}"')


def blanks_of(form: str) -> list[str]:
    return _BLANK.findall(form)


def fill(form: str, values: Iterable[str]) -> str:
    """Fill in a form's blanks in order, and make a noun singular after the number 1."""
    rest = iter(values)
    text = _BLANK.sub(lambda _: next(rest), form)
    return _NOUN_AFTER_ONE.sub(_singular, text)


def _singular(found: re.Match[str]) -> str:
    adjective, noun = found.groups(default="")
    return adjective + _SINGULAR.get(noun, noun)


@lru_cache(maxsize=512)
def _pattern(language: Language, form: str) -> re.Pattern[str]:
    def blank(found: re.Match[str]) -> str:
        choices = "|".join(re.escape(plain(c)) for c in language.blanks.get(found[1], ()))
        return "(" + {"number": "[0-9]+", "name": ".+"}.get(found[1], choices) + ")"

    return re.compile(_BLANK.sub(blank, plain(form)))


def _forms(language: Language, deeds: bool) -> Iterator[tuple[str, str]]:
    """Yield each form with each way of writing it."""
    for form in language.deeds if deeds else language.conditions:
        yield form, form
        if deeds and language.deeds[form].scales:
            yield form, form + FOR_EACH


def examples(language: Language, deeds: bool, number: str = "1") -> Iterator[str]:
    """Yield everything that can be said, with one number and one name."""
    blanks = {**language.blanks, "number": [number], "name": ["Hero"]}
    for _, written in _forms(language, deeds):
        for values in product(*(blanks[blank] for blank in blanks_of(written))):
            yield fill(written, values)


def read_phrase(language: Language, text: str, *, deed: bool) -> tuple[Phrase, Needs]:
    """Return the phrase that a text means, and all that its words need."""
    if len(text) > LONGEST_PHRASE:
        raise GameError(f"a phrase is longer than {LONGEST_PHRASE} characters")
    for form, written in _forms(language, deed):
        if found := _pattern(language, written).fullmatch(plain(text)):
            needs = (language.deeds[form] if deed else language.conditions[form]).needs
            return _filled(language, Phrase(form, written), found.groups(), text, needs)
    number = next(iter(re.findall("[0-9]+", text)), "1")
    what = "something that a rule can do" if deed else "something that a rule can check"
    suggestion = nearest(text, examples(language, deed, number))
    raise GameError(f'"{text.strip()}" is not {what}. The nearest is "{suggestion}"')


def _filled(
    language: Language, phrase: Phrase, found: Iterable[str], text: str, needs: Needs
) -> tuple[Phrase, Needs]:
    """Check the value found for each blank, and put it in the phrase."""
    values = []
    for blank, value in zip(blanks_of(phrase.text), found, strict=True):
        if blank == "number":
            if int(value) > LARGEST_NUMBER:
                raise GameError(f"{value} is too large: numbers go up to {LARGEST_NUMBER}")
            value = str(int(value))
            phrase = phrase._replace(number=int(value))
        elif blank == "name":
            words = text.strip().rstrip(".").split()[-len(value.split()) :]
            value = " ".join(word.capitalize() for word in words)
            if len(value) > LONGEST_NAME or not value.isprintable():
                raise GameError(f"a name must be plain text of at most {LONGEST_NAME} characters")
        else:
            value = one_of(value, language.blanks[blank], blank)
            needs += language.blanks[blank][value]
        if blank == "each":
            phrase = phrase._replace(each=value)
        elif blank != "number":
            phrase = phrase._replace(words=(*phrase.words, value))
        values.append(value)
    return phrase._replace(text=fill(phrase.text, values)), needs
