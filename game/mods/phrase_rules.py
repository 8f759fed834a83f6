"""Says which of the game's phrases a translated key stands for, and whether its text will work."""

from collections import defaultdict
from functools import cache
from string import Formatter
from typing import NamedTuple

from game.base.json_values import quoted
from resources.grammar import with_commas
from resources.phrase_files import built_in_phrases
from resources.plurals import FORMS
from resources.words import say

COUNT = "{count}"
_ROOMY = 80  # a translation may always be this long


class Original(NamedTuple):
    """One phrase in English, which has several texts if it varies with a count."""

    key: str
    texts: tuple[str, ...]

    @property
    def is_plural(self) -> bool:
        return len(self.texts) > 1

    @property
    def blanks(self) -> set[str]:
        return {blank for text in self.texts for blank in blanks_in(text)}

    @property
    def may_have_forms(self) -> bool:
        return self.is_plural or COUNT in self.blanks


@cache
def originals() -> dict[str, Original]:
    """List the phrases to translate, by their keys in lower case."""
    english, texts = built_in_phrases(), defaultdict(list)
    for key, text in english.items():
        stem, _, form = key.rpartition(".")
        is_a_form = form in ("one", "other") and {f"{stem}.one", f"{stem}.other"} <= english.keys()
        texts[stem if is_a_form else key].append(text)
    return {key.lower(): Original(key, tuple(found)) for key, found in texts.items()}


def original_of(key: str) -> tuple[Original, str] | None:
    """Find the phrase that a key in lower case translates, and which plural form of it, if any."""
    if key in originals():
        return originals()[key], ""
    stem, _, form = key.rpartition(".")
    if form in FORMS and stem in originals() and originals()[stem].may_have_forms:
        return originals()[stem], form
    return None


def blanks_in(text: str) -> set[str]:
    """Find each `{field}` whole, so that a mod's text cannot format or look into a value."""
    return {
        f"{{{name}{f'!{how}' if how else ''}{f':{form}' if form else ''}}}"
        for _, name, form, how in Formatter().parse(text)
        if name is not None
    }


def why_unusable(original: Original, form: str, text: object) -> str | None:
    """Finish a sentence about a translated phrase that the game cannot say."""
    if not isinstance(text, str):
        return say("translation.not_text", value=quoted(text))
    if len(text) > (longest := max(_ROOMY, 4 * max(map(len, original.texts)))):
        return say("translation.too_long", most=longest)
    try:
        given = blanks_in(text)
    except ValueError:
        return say("translation.lone_brace")
    allowed = original.blanks | {COUNT} if original.is_plural else original.blanks
    # A form such as "a card" or "both" may leave its number out, and so may whatever English does.
    needed = set.intersection(*map(blanks_in, original.texts)) - ({COUNT} if form else set())
    if needed <= given <= allowed:
        return None
    wanted, found = (with_commas(sorted(it)) for it in (original.blanks, given))
    none = say("translation.no_blanks")
    return say("translation.wrong_blanks", wanted=wanted or none, found=found or none)
