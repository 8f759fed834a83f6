"""Reads values out of parsed JSON, with messages that say where and what is wrong."""

import json
from typing import Any, TypeVar

from game.base.errors import BadInputError
from game.base.files import decoded
from resources.curly_quotes import curly_quotes_in

T = TypeVar("T")

_KINDS = {
    dict: "an object",
    list: "a list",
    str: "a string",
    int: "a whole number",
    bool: "true or false",
}


def quoted(value: object) -> str:
    """Describe a value briefly, so that it is safe to put in a message."""
    if isinstance(value, dict | list):
        return _KINDS[type(value)]
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 40 else text[:39] + "…"


def _number(text: str) -> float:
    """Read a number with a point in it, since some editors write 30 as 30.0."""
    return int(number) if (number := float(text)).is_integer() else number


def json_object(data: bytes, most: int) -> dict[str, Any]:
    """Parse a file, however it was saved. Its keys are trimmed and put in lower case."""
    if len(data) > most:
        raise BadInputError(f"it is larger than {most:,} bytes")
    try:
        stored = json.loads(decoded(data), parse_float=_number)
    except json.JSONDecodeError as error:
        curly = curly_quotes_in(error.doc, error.lineno)
        cause = f": it has {curly}" if curly else ""
        raise BadInputError(f"line {error.lineno} is not JSON{cause}") from None
    except (ValueError, RecursionError):
        raise BadInputError("it is not JSON") from None
    return {key.strip().lower(): value for key, value in expect(stored, dict, "it").items()}


def expect(value: object, kind: type[T], where: str) -> T:
    """Return a value if it is of exactly this kind, so that `true` is not a number."""
    if type(value) is not kind:
        raise BadInputError(f"{where} must be {_KINDS[kind]}, not {quoted(value)}")
    return value


def needed(holder: dict[str, Any], key: str, where: str) -> Any:
    """Return the value of a key that must be there."""
    if key not in holder:
        raise BadInputError(f'{where} has no "{key}"')
    return holder[key]


def member(holder: dict[str, Any], key: str, kind: type[T], where: str) -> T:
    """Return the value of a key that must be there, and be of this kind."""
    return expect(needed(holder, key, where), kind, f'"{key}" in {where}')


def maybe(holder: dict[str, Any], key: str, low: int, high: int, where: str) -> int | None:
    """Return the value of a key that must be null, or a whole number in a range."""
    value = needed(holder, key, where)
    return None if value is None else between(value, low, high, f'"{key}" in {where}')


def count(holder: dict[str, Any], key: str, where: str, high: int = 10**9) -> int:
    """Return the value of a key that must be a whole number, from zero up."""
    return between(needed(holder, key, where), 0, high, f'"{key}" in {where}')


def no_newer(stored: dict[str, Any], version: int) -> dict[str, Any]:
    """Refuse a file whose version is later than this one."""
    if count(stored, "version", "the file") > version:
        raise BadInputError("it comes from a newer version of Sporefield")
    return stored


def between(value: object, low: int, high: int, where: str) -> int:
    number = expect(value, int, where)
    if not low <= number <= high:
        raise BadInputError(f"{where} must be from {low} to {high}, not {quoted(number)}")
    return number
