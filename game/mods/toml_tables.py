"""Reads the headed tables of a mod's data files, and says exactly where a mistake is."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from game.base.json_values import nearest, quoted
from game.mods.manifest import ManifestError, mod_name
from resources.grammar import with_commas
from resources.words import say

_SWITCH_WORDS = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}


def typed(value: Any, like: object) -> Any:
    """Read a value as people write it, such as "3" or "Yes", where that can mean only one thing."""
    word = _plain(value) if isinstance(value, str) else ""
    if isinstance(like, bool):
        return _SWITCH_WORDS.get(word, value)
    if isinstance(like, int) and re.fullmatch(r"[+-]?[0-9]{1,9}", word):
        return int(word)
    if isinstance(like, int) and isinstance(value, float) and value.is_integer():
        return int(value)
    return value


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).strip().casefold()


def one_of(value: Any, options: Sequence[Any]) -> Any:
    """Return the option that a value stands for. The ValueError finishes a sentence about it."""
    first = options[0]
    value = typed(value, first)
    if isinstance(first, str) and value not in options:
        by_word = {_plain(option): option for option in options}
        if isinstance(value, str) and _plain(value) in by_word:
            return by_word[_plain(value)]
    elif type(value) is type(first) and value in options:
        return value
    cause = say("mod_error.wrong_kind", wanted=described(options), value=quoted(value))
    if isinstance(first, str) and isinstance(value, str):
        cause = say("mod_error.with_nearest", fault=cause, nearest=nearest(value, options))
    raise ValueError(cause)


def described(options: Sequence[Any]) -> str:
    """Say which values are allowed."""
    if isinstance(options, range):
        return say("bad_file.kind.range", least=options[0], most=options[-1])
    if isinstance(options[0], bool):
        return say("bad_file.kind.switch")
    return say("bad_file.kind.one_of", known=with_commas(f'"{it}"' for it in options))


class HeadedTable:
    """One `[heading]` of a data file. Its keys may be in any letter case."""

    def __init__(self, heading: str, values: object, keys: Collection[str], text: str) -> None:
        """`text` is the whole file, in which the line of a mistake is looked for."""
        self.heading, self._text = heading[:60], text
        self.name = mod_name(heading.rpartition(".")[2].rpartition(":")[2])
        if not isinstance(values, dict):
            raise self.mistake("", say("mod_error.not_a_heading"))
        if not 0 < len(self.name) <= 24:
            raise self.mistake("", say("mod_error.bad_heading"))
        self.values: dict[str, Any] = {}
        for written, value in values.items():
            key = mod_name(str(written))
            if key not in keys:
                cause = say(
                    "mod_error.not_a_key", nearest=nearest(key, keys), known=with_commas(keys)
                )
                raise self.mistake(str(written), cause)
            if key in self.values:
                raise self.mistake(str(written), say("mod_error.twice"))
            self.values[key] = value

    def option(self, key: str, options: Sequence[Any], usual: Any) -> Any:
        try:
            return one_of(self.values[key], options) if key in self.values else usual
        except ValueError as error:
            raise self.mistake(key, str(error)) from None

    def switch(self, key: str) -> bool:
        return bool(self.option(key, (False, True), False))

    def words(self, key: str, longest: int) -> str:
        value = self.values.get(key, "")
        if not isinstance(value, str):
            raise self.mistake(key, say("mod_error.other_than_text", value=quoted(value)))
        words = "".join(filter(str.isprintable, " ".join(value.split())))
        if len(words) > longest:
            raise self.mistake(key, say("mod_error.too_long", count=longest))
        return words

    def mistake(self, key: str, cause: str) -> ManifestError:
        """Make the error for one key, or with no key for the whole table."""
        subject = (
            say("mod_error.key_under", key=quoted(key), heading=self.heading)
            if key
            else f"[{self.heading}]"
        )
        end = 0
        for word in filter(None, (self.heading.rpartition(".")[2], key)):
            start = r"""(?:^[ \t]*(?:\[[^\]\n]*?)?|[{,][ \t]*)["']?"""
            pattern = start + re.escape(word).replace("_", "[-_ ]") + r"""["' \t]*[\]=:]"""
            if found := re.compile(pattern, re.I | re.M).search(self._text, end):
                end = found.end()
        return ManifestError(
            say("mod_error.about", subject=subject, fault=cause),
            self._text.count("\n", 0, end) + bool(end),
        )


def headed_tables(
    tables: Mapping[str, object], keys: Collection[str], text: str, *, under: str = ""
) -> Iterator[HeadedTable]:
    """Yield each table in turn. `under` is what their headings start with."""
    names = set()
    for heading, values in tables.items():
        table = HeadedTable(f"{under}{heading}", values, keys, text)
        if table.name in names:
            raise table.mistake("", say("mod_error.twice"))
        names.add(table.name)
        yield table
