"""Gathers the page's own words in every language on offer, for the server to hand out."""

import hashlib
from functools import lru_cache

import msgspec

from game.phones.messages import Languages, PageLanguage
from resources.catalogue import Catalogue
from resources.phrase_files import built_in_phrases
from resources.plurals import FORMS, plural_form
from resources.words import active_language, catalogue, languages, say, speaking

WORDS_PREFIX = "page."
_SAMPLE_COUNTS = (*range(1, 112), 0)  # every plural form that a game meets has one of these


def page_languages() -> Languages:
    """The pseudo-language is offered only while the big screen speaks it."""
    names, by_code = {active_language(): say("language.name")} | languages(), {}
    for code in names:
        with speaking(code):
            by_code[code] = _page_language(catalogue(), tuple(sorted(names.items())))
    return Languages(by_code, active_language())


@lru_cache(maxsize=16)
def _page_language(words: Catalogue, names: tuple[tuple[str, str], ...]) -> PageLanguage:
    counts = {plural_form(words.code, count): count for count in reversed(_SAMPLE_COUNTS)}

    def forms(key: str) -> str | dict[str, str]:
        """Give a phrase as one text, or else as a text for each of this language's forms."""
        texts = {form: words.template(key, count) for form, count in counts.items()}
        texts.setdefault("other", words.template(key))
        return texts if len({*texts.values()}) > 1 else texts["other"]

    json = msgspec.json.encode(
        {
            "code": words.code,
            "languages": dict(names),
            "comma": words.template("language.comma"),
            "betweenSentences": words.template("language.between_sentences"),
            "phrases": {key: forms(WORDS_PREFIX + key) for key in _keys_under(WORDS_PREFIX)},
        }
    )
    return PageLanguage(
        words.code,
        hashlib.sha256(json).hexdigest()[:16],
        json,
        words.template("page.title"),
        words.template("phones.needs_script"),
        {key: words.template(f"phones.refusal.{key}") for key in _keys_under("phones.refusal.")},
    )


def _keys_under(prefix: str) -> list[str]:
    """List the keys without the prefix, and a phrase that has plural forms only once."""
    keys = (key.removeprefix(prefix) for key in built_in_phrases() if key.startswith(prefix))
    return sorted({key.rpartition(".")[0] if key.split(".")[-1] in FORMS else key for key in keys})
