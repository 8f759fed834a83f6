"""Says the interface's phrases in the active language. Words in {braces} are filled in.

The language is English until `use_language` chooses another, so a program that imports the game
gets English whatever system it runs on.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from resources.catalogue import Catalogue
from resources.language_codes import ENGLISH, PSEUDO, best_match
from resources.mod_assets import Assets, active_assets
from resources.phrase_files import NAMING_FILE, TEXT, shipped_codes, shipped_file

FOLDER = TEXT / ENGLISH

_wanted: list[tuple[str, ...]] = [(ENGLISH,)]


def use_language(*codes: str) -> None:
    """Use the first of these languages that is on offer, or else English.

    They are remembered, so one that a mod brings takes over when that mod starts.
    """
    _wanted[0] = codes


def active_language() -> str:
    return catalogue().code


@contextmanager
def speaking(*codes: str) -> Iterator[None]:
    """Use another language for a moment: a phone's own, or English for what goes in a file."""
    before = _wanted[0]
    use_language(*codes)
    try:
        yield
    finally:
        use_language(*before)


def languages() -> dict[str, str]:
    """Name each language on offer, the running mods' too, in its own words and by its code."""
    naming = {code: shipped_file(code, NAMING_FILE) for code in shipped_codes()}
    naming = _languages_of_mods(active_assets()) | naming
    return {code: naming[code].get("language.name", code) for code in sorted(naming)}


@lru_cache(maxsize=4)
def _languages_of_mods(assets: Assets) -> dict[str, dict[str, str]]:
    """A mod that translates only its own things, whose ids have a colon, offers no language."""
    translations = assets.translations.items()
    return {code: words for code, words in translations if any(":" not in key for key in words)}


def catalogue() -> Catalogue:
    """Return the phrases in use. It is another object whenever the language or the mods change."""
    return _best_catalogue(_wanted[0], active_assets())


@lru_cache(maxsize=64)
def _best_catalogue(wanted: tuple[str, ...], assets: Assets) -> Catalogue:
    offered = (*shipped_codes(), *_languages_of_mods(assets), PSEUDO)
    return _catalogue(best_match(wanted, offered) or ENGLISH, assets)


_catalogue = lru_cache(maxsize=16)(Catalogue)


def phrases() -> dict[str, str]:
    """Return every phrase by its key, with those that mods have replaced."""
    return catalogue().phrases


def say(key: str, /, **values: object) -> str:
    """Fill in a phrase. One that has plural forms chooses among them by the value `count`."""
    return catalogue().template(key, values.get("count")).format(**values)


def capital(text: str) -> str:
    """Make the first letter a capital, and leave the rest as they are."""
    return text[:1].upper() + text[1:]
