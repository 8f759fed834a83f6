"""Gathers the phrases that mods translate: the game's, and their own.

A phrase with a mistake is left out, so the game falls back on the next that it has.
"""

import re
from collections import defaultdict
from functools import lru_cache

from components.mod_settings import ModSetting
from components.mods import LanguageFile, Mod, Mods
from game.mods.language_files import OWN_WORDS_FILE, phrases_in
from game.mods.phrase_rules import ABOUT_MODS, is_left_blank, original_of, why_unusable
from resources.language_codes import ENGLISH, PSEUDO, best_match, wider_codes
from resources.phrase_files import shipped_codes
from resources.words import active_language, say, speaking

LONGEST_OWN_WORDS = 600


def translations_of(mods: Mods) -> dict[str, dict[str, str]]:
    """Return the phrases of each language by its code. A later mod's win over an earlier one's."""
    found: dict[str, dict[str, str]] = defaultdict(dict)
    for mod in mods:
        for file in mod.languages:
            if holds_own_words(file):
                phrases = {f"{mod.name}:{key}": it for key, it in _own_words_in(file).items()}
                # A file for `zh-CN` serves `zh` too, unless that has its own.
                language = wider_codes(file.code)[-1]
                found[language] = phrases | found[language]
            else:
                phrases = _games_phrases_in(file)
            if phrases:
                found[file.code] |= phrases
    return dict(found)


def holds_own_words(file: LanguageFile) -> bool:
    return file.path.rpartition("/")[2].lower() == OWN_WORDS_FILE


def added_languages(mod: Mod) -> set[str]:
    """Return the codes of the languages that a mod offers, and that do not ship."""
    codes = {file.code for file in mod.languages if not holds_own_words(file)}
    return codes.difference(shipped_codes())


def is_kept_from_mods(code: str, key: str) -> bool:
    """Say whether a phrase is about mods and in a language that ships. No mod may reword those."""
    return key.startswith(ABOUT_MODS) and wider_codes(code)[-1] in shipped_codes()


def trust_warning() -> str:
    """Warn that a mod has no sandbox. If a mod has worded that, the English goes before it."""
    warning = say("mods.warning")
    if active_language() == PSEUDO or is_kept_from_mods(active_language(), "mods.warning"):
        return warning
    with speaking(ENGLISH):
        return "\n\n".join(dict.fromkeys((say("mods.warning"), " ".join(warning.split()))))


@lru_cache(maxsize=256)
def _games_phrases_in(file: LanguageFile) -> dict[str, str]:
    usable = {}
    for key, text in phrases_in(file.text).items():
        if (found := original_of(key)) and not is_kept_from_mods(file.code, key):
            original, form = found
            if not (is_left_blank(original, text) or why_unusable(original, form, text)):
                usable[f"{original.key}.{form}" if form else original.key] = _printable(str(text))
    return usable


@lru_cache(maxsize=256)  # the Mods screen asks on every frame
def _own_words_in(file: LanguageFile) -> dict[str, str]:
    """As in the mod's own `text.toml`, a heading may start with the mod's name and a colon."""
    return {
        re.sub(r"^[^.]*:", "", key): _printable(" ".join(text.split()))[:LONGEST_OWN_WORDS]
        for key, text in phrases_in(file.text).items()
        if isinstance(text, str) and text.strip()
    }


def _printable(text: str) -> str:
    """Keep line breaks, no-break spaces and soft hyphens, which translators use on purpose."""
    return "".join(it if it.isprintable() or it in "\n\xa0\xad" else " " for it in text)


def _in_own_words(mod: Mod, usual: str, *key: object) -> str:
    """Translate something that a mod says about itself, even while it is off."""
    files = {file.code: file for file in mod.languages if holds_own_words(file)}
    code = best_match([active_language()], files)
    return _own_words_in(files[code]).get(".".join(map(str, key)).lower(), usual) if code else usual


def mod_title(mod: Mod) -> str:
    return _in_own_words(mod, mod.title, "mod", "title")


def mod_about(mod: Mod) -> str:
    return _in_own_words(mod, mod.about, "mod", "about")


def setting_title(mod: Mod, setting: ModSetting) -> str:
    return _in_own_words(mod, setting.title, "settings", setting.key, "title")


def setting_about(mod: Mod, setting: ModSetting) -> str:
    return _in_own_words(mod, setting.about, "settings", setting.key, "about")


def setting_value(mod: Mod, setting: ModSetting) -> str:
    return _in_own_words(mod, str(setting.value), "settings", setting.key, "choices", setting.value)
