"""Writes a condition or a deed in the active language, word for word as the editor has it."""

import re
from collections.abc import Iterator, Sequence

from components.table.games import Game, Phrase
from game.session.table.wording.blank_words import key_for, word_text
from game.session.table.wording.filled_forms import ALL, AS_MANY, FilledForm, Run
from resources.named_forms import BLANK, wording
from systems.table.phrases import fill

CLAUSE = "clause"  # the form of a condition that follows "if", "unless" or "as soon as"
_TABLES = ("deed", "condition", "winner")
_STAND_INS = {ALL: "_all", AS_MANY: "_as_many"}
_PARTS = re.compile(r"(\{\w+\}|\[.*?\])")  # the words in square brackets stand for the number


def phrase_key(filled: FilledForm) -> str:
    """Name the phrase for a form, or for its "for each", "as many" or "all" wording."""
    stand_in = next((_STAND_INS[it] for it in filled.values if it in _STAND_INS), "")
    return key_for(filled.form) + (stand_in or "_for_each" * bool(filled.times))


def has_wording(form: str) -> bool:
    """A mod's form may have none, and is then said in its own English."""
    return _template(key_for(form)) is not None


def written(phrase: Phrase, game: Game | None = None, *forms: str) -> str:
    """Write a phrase in the first of the named `forms` that it has."""
    if not has_wording(phrase.form):
        return phrase.text
    return filled_text(FilledForm.of(phrase), game, *forms)


def filled_text(filled: FilledForm, game: Game | None = None, *forms: str) -> str:
    parts = list(_parts(filled, game, forms))
    return "".join(words for words, _ in parts) if parts else filled.text


def written_runs(filled: FilledForm, game: Game | None = None, *forms: str) -> tuple[Run, ...]:
    """List a phrase's words in this language's order, cut wherever a blank starts or ends."""
    runs = [(words.strip(), at) for words, at in _parts(filled, game, forms) if words.strip()]
    # A translation may have left out the square brackets, and the number must still be pressable.
    lost = set(range(len(filled.filling))) - {at for _, at in runs}
    pressable = ((words, lost.pop() if at is None and lost else at) for words, at in runs)
    return tuple(pressable) or filled.runs


def verb_of(form: str) -> str:
    """Give the word for a deed's button, which is its first unless it has a `button` form."""
    template = _template(key_for(form), ["button"]) or form
    return next(iter(BLANK.sub(" ", template).split()), "").strip(",:")


def _template(key: str, forms: Sequence[str] = (), count: int | None = None) -> str | None:
    return wording([f"{table}.{key}" for table in _TABLES], forms, count)


def _parts(filled: FilledForm, game: Game | None, forms: Sequence[str]) -> Iterator[Run]:
    """Yield the text with its spaces, or nothing if the form has no phrase."""
    filling = filled.filling
    places = {"count" if blank == "number" else blank: at for at, (blank, _) in enumerate(filling)}
    numbers = (it for blank, it in filling if blank in ("number", "value") and it.isdecimal())
    count = next(map(int, numbers), None)
    if _has_plural_subject(filled):
        forms = (*forms, "plural")
    for part in _PARTS.split(_template(phrase_key(filled), forms, count) or ""):
        if (found := BLANK.fullmatch(part)) and found[1] in places:
            at = places[found[1]]
            yield word_text(*filling[at], game, found[2] or "", count), at
        elif part.startswith("["):
            yield part[1:-1], places.get("count")
        elif part:
            yield part, None


def _has_plural_subject(filled: FilledForm) -> bool:
    """English says "your Gems are", and the rule language knows after which amounts it does."""
    opening = "{amount} is"
    return filled.form.startswith(opening) and fill(opening, filled.values).endswith(" are")
