"""Words conditions and deeds as a person would say them aloud, in a rulebook or at the table.

Each way of saying one is a named form of its phrase, which a language has only if it needs it.
"""

import re
from collections.abc import Iterable, Iterator, Sequence

from components.table.games import Game, Phrase
from game.session.table.wording.blank_words import key_for
from game.session.table.wording.filled_forms import ALL, AS_MANY, FilledForm
from game.session.table.wording.written import CLAUSE, filled_text, has_wording, written
from resources.grammar import listed

YOU_ROLLED = "you rolled"  # it takes the place of "the roll" after "as many ... as"
_LOSING_ALL = (
    FilledForm("lose {number} Gems", ("1",), "Gem"),
    FilledForm("lose {number} points", ("1",), "point"),
)
_COUNTED_LAST = re.compile(r"\{number\} (Gems|points|cards|spaces)$")
_SINGLE_THINGS = ("Gems", "points", "cards", "shields")  # one of these is said as "a Gem"
_SUBJECT = re.compile(r"you have (?!no )|your \w+ is ")


def spoken(phrase: Phrase, game: Game, voice: str = "book") -> str:
    """Say a phrase as a rulebook does. A condition is worded to follow "if"."""
    if not has_wording(phrase.form):
        return phrase.text
    filled = _simplified(FilledForm.of(phrase))
    cases = list(_cases(filled, game))
    voices = dict.fromkeys((voice, "book"))
    forms = (it + case for it in voices for case in (*cases, ""))
    return filled_text(filled, game, *forms, CLAUSE)


def spoken_together(conditions: Sequence[Phrase], game: Game) -> str:
    """Join conditions with "and", and say a subject that they share only once."""
    parts, before = [], None
    for condition in conditions:
        subject = _subject(condition)
        parts.append(spoken(condition, game, "again" if subject and subject == before else "book"))
        before = subject
    return listed(parts, "rule_list.conditions")


def deed_text(deed: Phrase, game: Game | None = None) -> str:
    """Tell a player a deed. The rule language's words for some mean little to them."""
    return written(deed, game, "table")


def deed_to_do(deed: Phrase, game: Game) -> str:
    """Tell a player to do a deed now."""
    return written(deed, game, *["table_dice"] * (game.pieces.dice > 1), "table")


def deed_list(deeds: Iterable[str]) -> str:
    return listed(deeds, "rule_list.deeds")


def _simplified(filled: FilledForm) -> FilledForm:
    """Swap a phrase for one that does the same and is easier to say."""
    if filled in _LOSING_ALL:
        return filled.with_value(0, ALL)
    if filled.times == "dot rolled" and filled.values[-1] == "1":
        if _COUNTED_LAST.search(filled.form):
            return FilledForm(filled.form, (*filled.values[:-1], AS_MANY), YOU_ROLLED)
    elif filled.times == "the roll" and not filled.form.endswith("strength"):
        return filled._replace(times=YOU_ROLLED)
    return filled


def _cases(filled: FilledForm, game: Game) -> Iterator[str]:
    """Yield the endings of the names of the forms that suit a phrase, the most special first."""
    values = dict(filled.filling)
    compare, things = values.get("compare", "at least"), values.get("things", "Gems")
    if values.get("number") == "1" and compare == "at least" and things in _SINGLE_THINGS:
        yield "_one"
    if "compare" in values:
        if values.get("amount") == "the round" and values["value"].isdecimal():
            yield f"_round_{key_for(compare)}"
        if game.pieces.dice == 1:
            yield f"_die_{key_for(compare)}"
        yield f"_{key_for(compare)}"
    if game.pieces.dice > 1:
        yield "_dice"


def _subject(condition: Phrase) -> str | None:
    form = condition.form.replace("{amount}", next(iter(condition.words), ""))
    return found[0] if (found := _SUBJECT.match(form)) else None
