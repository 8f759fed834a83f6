"""Reads the tables of a game's TOML into their shapes, however loosely they are written.

msgspec checks each value. This module forgives what it can first, and words the refusals.
"""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import Annotated, Any, TypeVar, get_args, get_origin

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import FieldInfo

from resources.words import say
from systems.table.file_shape import Word
from systems.table.phrases import GameError, one_of, plain

S = TypeVar("S", bound=Struct)


@contextmanager
def within(where: str) -> Iterator[None]:
    """Say where in the file any mistake that is found inside this block lies."""
    try:
        yield
    except GameError as error:
        raise GameError(f"{where}: {error}") from None


def key_of(written: str) -> str:
    """Return the usual spelling of a key, so that `Fewest-Players` is `fewest_players`."""
    return "_".join(written.lower().replace("-", " ").replace("color", "colour").split())


def spells(written: str, key: str) -> bool:
    """Say whether this is one of the ways to write a key, as `Gem` is for `gems`."""
    return plain(key_of(written)) == plain(key)


@cache
def fields_of(shape: type[Struct]) -> Mapping[str, FieldInfo]:
    """Return a shape's fields, by the key that each has in a file."""
    return {field.encode_name: field for field in msgspec.structs.fields(shape)}


def read_section(table: object, shape: type[S], places: Mapping[str, str]) -> S:
    """Read one table. `places` says where to move each key that belongs to some other table."""
    fields = fields_of(shape)
    values = {
        fields[key].name: read_value(value, key, fields[key].type)
        for key, value in by_key(table, fields, places).items()
    }
    return shape(**values)


def by_key(table: object, keys: Collection[str], places: Mapping[str, str]) -> dict[str, Any]:
    """Return a table's values by the usual spelling of their keys, and refuse any other key."""
    if not isinstance(table, dict):
        raise GameError(say("bad_game.not_keys"))
    values = {}
    for written, value in table.items():
        if written not in keys:
            _refuse_if_misplaced(written, keys, places)
        key = one_of(key_of(written), keys, say("in_file.a_key"))
        if key in values:
            raise GameError(say("bad_game.twice", key=key))
        values[key] = value
    return values


def read_value(value: object, key: str, shape: Any) -> Any:
    """Read a key's value as a number, a switch, a text or a list of texts, as its shape says."""
    if shape is Any:
        return value
    if shape is bool:
        return _converted(value, shape, lambda: say("bad_game.not_a_switch", key=key))
    kind, limits = get_args(shape)
    if kind is int:
        return _converted(
            _as_number(value),
            shape,
            lambda: say("bad_game.not_a_number", key=key, least=limits.ge, most=limits.le),
        )
    if get_origin(kind) is tuple:
        item_shape = get_args(kind)[0]
        items = value if isinstance(value, list) else [value]
        texts = [read_value(str(it) if type(it) is int else it, key, item_shape) for it in items]
        return _converted(
            texts, shape, lambda: say("bad_game.long_list", key=key, count=limits.max_length)
        )
    text = " ".join(_converted(value, str, lambda: say("bad_game.not_text", key=key)).split())
    if not text.isprintable():
        raise GameError(say("bad_game.unprintable", key=key))
    return _converted(
        text, shape, lambda: say("bad_game.long_text", key=key, count=limits.max_length)
    )


def read_number(value: object, key: str, low: int, high: int) -> int:
    """Read a whole number whose limits depend on other keys."""
    number: int = read_value(value, key, Annotated[int, Meta(ge=low, le=high)])
    return number


def read_word(value: object, key: str, known: Iterable[str]) -> str:
    """Read one of the known words."""
    return one_of(read_value(value, key, Word), known, say("in_file.a_choice", key=key))


def some_of(written: Iterable[str], key: str, known: tuple[str, ...]) -> tuple[str, ...]:
    """Return the known words that are written, once each and in their usual order."""
    chosen = {one_of(word, known, say("in_file.one_of", key=key)) for word in written}
    return tuple(word for word in known if word in chosen)


def _refuse_if_misplaced(written: str, keys: Collection[str], places: Mapping[str, str]) -> None:
    for key, place in places.items():
        if key not in keys and spells(written, key):
            raise GameError(say("bad_game.misplaced", key=key, place=place))


def _as_number(value: Any) -> Any:
    """Turn `"4"` and `4.0` into 4, and leave anything else as it is."""
    spelled = isinstance(value, str) and re.fullmatch(r"\s*[0-9]{1,9}\s*", value)
    return int(value) if spelled or (type(value) is float and value.is_integer()) else value


def _converted(value: object, shape: Any, refusal: Callable[[], str]) -> Any:
    try:
        return msgspec.convert(value, shape)
    except (msgspec.ValidationError, UnicodeError):  # the second is half a surrogate pair
        raise GameError(refusal()) from None
