"""Says which of the game's phrases a translated key stands for, and whether its text will work."""

from collections import defaultdict
from functools import cache
from string import Formatter
from typing import NamedTuple

from game.base.json_values import quoted
from resources.grammar import with_commas
from resources.named_forms import ANY_WORD, BLANK, plain_key
from resources.phrase_files import built_in_phrases
from resources.plurals import FORMS
from resources.words import say

COUNT, WORD = "{count}", "{word}"
COUNTS = {COUNT, "{n}"}  # the second is the value of a setting
ABOUT_MODS = ("mods.", "mod_")  # a mod may not reword what a player is told about trusting mods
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
        return bool(self.is_plural or COUNTS & self.blanks or plain_key(self.key))

    @property
    def is_a_named_form(self) -> bool:
        """Each language has its own named forms of the rule language, so none is ever missing."""
        return plain_key(self.key) not in (None, self.key)


@cache
def originals() -> dict[str, Original]:
    """List the phrases to translate, by their keys in lower case."""
    english, texts = built_in_phrases(), defaultdict(list)
    for key, text in english.items():
        stem, _, form = key.rpartition(".")
        is_a_form = form in ("one", "other") and {f"{stem}.one", f"{stem}.other"} <= english.keys()
        texts[stem if is_a_form else key].append(text)
    found = (Original(key, tuple(its_texts)) for key, its_texts in texts.items())
    return {it.key.lower(): it for it in found if not it.is_a_named_form}


def original_of(key: str) -> tuple[Original, str] | None:
    """Find the phrase that a key in lower case translates, and which plural form of it, if any."""
    if whole := _original(key):
        return whole, ""
    stem, _, form = key.rpartition(".")
    if form in FORMS and (counted := _original(stem)) and counted.may_have_forms:
        return counted, form
    return None


def _original(key: str) -> Original | None:
    """A named form is held to its plain phrase. One for any word holds that word as `{word}`."""
    plain = plain_key(key)
    if plain is None or plain == key:
        return originals().get(key)
    if plain.endswith(f".{ANY_WORD}"):
        return Original(key, (WORD,))
    return Original(key, originals()[plain].texts[-1:]) if plain in originals() else None


def blanks_in(text: str) -> set[str]:
    """Find each `{field}` whole, so that a mod's text cannot format or look into a value."""
    return {
        f"{{{name}{f'!{how}' if how else ''}{f':{form}' if form else ''}}}"
        for _, name, form, how in Formatter().parse(text)
        if name is not None
    }


def is_left_blank(original: Original, text: object) -> bool:
    """Say whether a translator has yet to fill a phrase in. A separator may be just a space."""
    if not isinstance(text, str) or any(it.isprintable() and it != " " for it in text):
        return False
    english = "".join(original.texts)
    return any(map(str.isalnum, english)) if text else bool(english.strip())


def why_unusable(original: Original, form: str, text: object) -> str | None:
    """Finish a sentence about a translated phrase that the game cannot say."""
    if not isinstance(text, str):
        return say("translation.not_text", value=quoted(text))
    if len(text) > (longest := max(_ROOMY, 4 * max(map(len, original.texts)))):
        return say("translation.too_long", most=longest)
    try:
        given = blanks_in(BLANK.sub(r"{\1}", text) if plain_key(original.key) else text)
    except ValueError:
        return say("translation.lone_brace")
    allowed = original.blanks | {COUNT} if original.is_plural else original.blanks
    # A form such as "a card" or "both" may leave its number out, and so may whatever English does.
    needed = set.intersection(*map(blanks_in, original.texts)) - (COUNTS if form else set())
    if original.is_a_named_form:  # it may leave out a subject that has just been said
        needed = set()
    if needed <= given <= allowed:
        return None
    wanted, found = (with_commas(sorted(it)) for it in (original.blanks, given))
    none = say("translation.no_blanks")
    return say("translation.wrong_blanks", wanted=wanted or none, found=found or none)
