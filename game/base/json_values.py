"""Parses a JSON file, and checks single values. `shapes` checks whole objects, with msgspec."""

import json
from collections.abc import Iterable
from typing import Any, TypeVar

from game.base.errors import BadInputError, too_large
from game.base.files import decoded
from resources.curly_quotes import curly_quotes_in
from resources.words import say

T = TypeVar("T")

KINDS = {
    dict: "bad_file.kind.object",
    list: "bad_file.kind.list",
    tuple: "bad_file.kind.list",
    str: "bad_file.kind.string",
    int: "bad_file.kind.number",
    bool: "bad_file.kind.switch",
}


def quoted(value: object) -> str:
    """Describe a value briefly, so that it is safe to put in a message."""
    if isinstance(value, dict | list | tuple):
        return say(KINDS[type(value)])
    try:
        written = json.dumps(value, ensure_ascii=False, default=str)  # `default` is for TOML dates
    except ValueError:  # TOML can give, in hexadecimal, a number that is too long to write out
        return say(KINDS[int])
    # Half of a surrogate pair cannot be printed, so it is shown as its escape.
    text = written.encode(errors="backslashreplace").decode()
    return text if len(text) <= 40 else text[:39] + "…"


def key_in(key: str, where: str) -> str:
    """Name a key's place for a message."""
    return say("in_file.key", key=quoted(key), where=where)


def nearest(word: str, known: Iterable[str]) -> str:
    """Return the known word that is most like this one."""
    from difflib import get_close_matches  # only a file with a mistake needs it

    return get_close_matches(word[:40].lower(), list(known), n=1, cutoff=0)[0]


def _number(text: str) -> float:
    """Read a number with a point in it, since some editors write 30 as 30.0."""
    return int(number) if (number := float(text)).is_integer() else number


def json_object(data: bytes, most: int) -> dict[str, Any]:
    """Parse a file, however it was saved. Its keys are trimmed and put in lower case."""
    if len(data) > most:
        raise too_large(most)
    try:
        stored = json.loads(decoded(data), parse_float=_number)
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise BadInputError(say("bad_file.empty_json")) from None
        if curly := curly_quotes_in(error.doc, error.lineno):
            raise BadInputError(say("bad_file.line_has", line=error.lineno, marks=curly)) from None
        raise BadInputError(say("bad_file.line_not_json", line=error.lineno)) from None
    except (ValueError, RecursionError):
        raise BadInputError(say("bad_file.not_json")) from None
    return {
        key.strip().lower(): value for key, value in expect(stored, dict, say("in_file.it")).items()
    }


def expect(value: object, kind: type[T], where: str) -> T:
    """Return a value if it is of exactly this kind, so that `true` is not a number."""
    if type(value) is not kind:
        raise BadInputError(
            say("bad_file.wrong_kind", where=where, wanted=say(KINDS[kind]), value=quoted(value))
        )
    return value


def no_newer(stored: dict[str, Any], version: int) -> dict[str, Any]:
    """Refuse a file whose version is later than this one."""
    if "version" not in stored:
        raise BadInputError(say("bad_file.no_version"))
    if between(stored["version"], 0, 10**9, key_in("version", say("in_file.file"))) > version:
        raise BadInputError(say("bad_file.newer"))
    return stored


def between(value: object, low: int, high: int, where: str) -> int:
    """Check a whole number whose limits depend on something else, so that no shape has them."""
    number = expect(value, int, where)
    if not low <= number <= high:
        raise BadInputError(
            say("bad_file.out_of_range", where=where, least=low, most=high, value=quoted(number))
        )
    return number
