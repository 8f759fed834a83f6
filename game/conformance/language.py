"""Finds what is wrong with a language's folder, and what it has not yet translated."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from components.mods import LanguageFile
from game.base.json_values import nearest, quoted
from game.mods.language_files import entries_in, tidy_key
from game.mods.manifest import ManifestError
from game.mods.phrase_rules import Original, is_left_blank, original_of, originals, why_unusable
from game.mods.translations import holds_own_words, is_kept_from_mods
from resources.grammar import listed
from resources.language_codes import ENGLISH
from resources.lettering import undrawable
from resources.phrase_files import TEXT, shipped_file
from resources.plurals import forms_needed, has_plural_rule
from resources.words import say

MOST_NAMED = 10  # missing keys, for each file; and unknown keys that are given a nearest one


class LanguageFault(NamedTuple):
    """A mistake spoils a phrase. Anything else is only a warning."""

    words: str
    is_mistake: bool


class LanguageCheck:
    """Reads the files of one language, and lists their faults in the order of their lines."""

    def __init__(self, code: str, files: Sequence[LanguageFile]) -> None:
        self._code = code
        self._first_seen: dict[str, LanguageFile] = {}  # the file of each key
        self._forms: dict[Original, dict[str, str]] = defaultdict(dict)  # each form's place
        self._unknown_keys = 0
        self.faults = [fault for file in files for fault in self._faults_in(file)]
        self.faults += self._missing_forms()
        if code and self._forms and not has_plural_rule(code):
            self.faults.append(LanguageFault(say("translation.no_plural_rule"), False))

    @property
    def translated(self) -> int:
        """This counts the game's phrases that the language has."""
        return sum(not it.is_a_named_form for it in self._forms)

    def missing_keys(self) -> Iterator[LanguageFault]:
        """Name the phrases that will be said in English, by the file in which English has them."""
        for path in sorted((TEXT / ENGLISH).glob("*.toml")):
            found = (original_of(key.lower()) for key in shipped_file(ENGLISH, path.name))
            needed = (it[0] for it in found if it and not it[0].is_a_named_form)
            is_done = {it.key: it in self._forms for it in needed}
            keys = [key for key, done in is_done.items() if not done]
            if len(keys) == len(is_done) > MOST_NAMED:
                words = say("translation.all_missing", file=path.name, count=len(keys))
                yield LanguageFault(words, False)
                continue
            for key in keys[:MOST_NAMED]:
                yield LanguageFault(say("translation.missing", file=path.name, key=key), False)
            if rest := len(keys[MOST_NAMED:]):
                words = say("translation.more_missing", file=path.name, count=rest)
                yield LanguageFault(words, False)

    def keys_kept_from_mods(self) -> Iterator[LanguageFault]:
        """Name the first key of each file that the game will not take from a mod."""
        first_keys: dict[LanguageFile, str] = {}
        for key, file in self._first_seen.items():
            if is_kept_from_mods(self._code, key):
                first_keys.setdefault(file, key)
        for file, key in first_keys.items():
            yield _fault(file, key, say("translation.about_mods"))

    def _faults_in(self, file: LanguageFile) -> Iterator[LanguageFault]:
        try:
            entries = entries_in(file.text)
        except ManifestError as error:
            words = say("translation.broken", file=file.path, line=error.line, cause=error)
            yield LanguageFault(words, True)
            return
        for key, text in entries:
            if not holds_own_words(file):
                yield from self._faults_of(file, key, text)
            if isinstance(text, str) and (letter := undrawable(text.replace("\n", ""))):
                number = f"U+{ord(letter):04X}"
                cause = say("translation.undrawable", letter=quoted(letter), number=number)
                yield _fault(file, key, cause, is_mistake=True)

    def _faults_of(self, file: LanguageFile, key: str, text: object) -> Iterator[LanguageFault]:
        if (found := original_of(key)) is None:
            self._unknown_keys += 1
            if self._unknown_keys <= MOST_NAMED:  # the search is slow
                near = nearest(key, originals())
                yield _fault(file, key, say("translation.unknown_near", nearest=near))
            else:
                yield _fault(file, key, say("translation.unknown"))
            return
        original, form = found
        if first := self._first_seen.get(key):
            yield _fault(file, key, say("translation.twice", file=first.path))
        self._first_seen.setdefault(key, file)
        if is_left_blank(original, text):
            return  # it counts as missing
        self._forms[original][form] = key
        if cause := why_unusable(original, form, text):
            yield _fault(file, key, cause, is_mistake=True)

    def _missing_forms(self) -> Iterable[LanguageFault]:
        needed = forms_needed(self._code)
        for original, forms in self._forms.items():
            # One text serves for every count where English has one, or the language has no forms.
            if "" in forms and (not original.is_plural or len(needed) == 1):
                continue
            if lacking := [quoted(form) for form in needed if form not in forms]:
                key = next(iter(forms.values()))
                cause = say("translation.lacks_forms", count=len(lacking), forms=listed(lacking))
                yield _fault(self._first_seen[key], original.key, cause, is_mistake=True)


def _fault(file: LanguageFile, key: str, cause: str, *, is_mistake: bool = False) -> LanguageFault:
    line = _line_of_key(file.text, key)
    words = say("translation.fault", file=file.path, line=line, key=quoted(key), cause=cause)
    return LanguageFault(words, is_mistake)


def _line_of_key(text: str, key: str) -> int:
    """Find a key's line, or else that of the nearest table that holds it."""
    lines = _lines_by_key(text)
    while key and key not in lines:
        key = key.rpartition(".")[0]
    return lines.get(key, 1)


@lru_cache(maxsize=1)
def _lines_by_key(text: str) -> dict[str, int]:
    """Give the line on which each key and each table first appears, which tomllib does not tell."""
    lines: dict[str, int] = {}
    heading = ""
    for number, line in enumerate(re.sub("[\"']", "", text).split("\n"), 1):
        if found := re.match(r"\s*\[+([^]]*)\]", line):
            heading = written = f"{found[1]}."
        elif found := re.match(r"([^#=]+)=", line):
            written = heading + found[1]
        else:
            continue
        key = tidy_key(written).strip(".")
        while key and key not in lines:
            lines[key] = number
            key = key.rpartition(".")[0]
    return lines
