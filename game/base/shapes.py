"""Checks parsed JSON against a msgspec type, with messages that say where and what is wrong.

In a shape, `Meta(title="guest")` on a list makes a message call its items "guest 1" and so on,
by the phrase `in_file.nth.guest`.
"""

from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin, overload

import msgspec
from msgspec import Meta

from game.base.errors import BadInputError
from game.base.file_warnings import warn
from game.base.json_values import KINDS, between, key_in, nearest, quoted
from resources.grammar import either
from resources.words import phrases, say

T = TypeVar("T")

WholeCount = Annotated[int, Meta(ge=0, le=10**9)]
MOST_WARNINGS = 10  # for one object, since finding the nearest key is slow


class Shape(msgspec.Struct, forbid_unknown_fields=True):
    """An object in a file. `shaped` warns of any key that it lacks, and reads the rest."""


@overload
def shaped(value: object, shape: type[T], where: str) -> T: ...
@overload
def shaped(value: object, shape: object, where: str) -> Any: ...
def shaped(value: object, shape: Any, where: str) -> Any:
    """Convert a value to a shape. `where` names the value in a message, as "the replay" does."""
    try:
        return msgspec.convert(value, shape)
    except (msgspec.ValidationError, UnicodeError):  # the second is half a surrogate pair in a key
        # msgspec's message has neither the value nor a dictionary's key, so look one level down.
        return _part_by_part(value, shape, where)


def _part_by_part(value: Any, shape: Any, where: str) -> Any:
    """Refuse a value, unless its fault lies in one of its parts or is only an unknown key."""
    or_null, limits = False, Meta()
    if get_origin(shape) in (Union, UnionType):
        [shape] = (option for option in get_args(shape) if option is not NoneType)
        or_null = True
    if get_origin(shape) is Annotated:
        shape, limits = get_args(shape)
    kind, parts = get_origin(shape) or shape, get_args(shape)
    is_struct = issubclass(kind, msgspec.Struct)
    if isinstance(value, dict) and is_struct:
        return _struct(value, kind, where)
    if isinstance(value, dict) and kind is dict:
        return {key: shaped(it, parts[1], key_in(key, where)) for key, it in value.items()}
    if isinstance(value, list | tuple) and kind in (list, tuple):
        item_shapes = parts if kind is tuple and ... not in parts else parts[:1] * len(value)
        return kind(_items(value, item_shapes, limits, where))
    wanted = say(KINDS[dict if is_struct else kind])
    if limits.ge is not None:
        wanted = say("bad_file.kind.range", least=limits.ge, most=limits.le)
    if or_null:
        wanted = either([wanted, "null"])
    raise BadInputError(say("bad_file.wrong_kind", where=where, wanted=wanted, value=quoted(value)))


def _struct(value: dict[str, Any], shape: type[msgspec.Struct], where: str) -> msgspec.Struct:
    fields = {field.name: field for field in msgspec.structs.fields(shape)}
    unknown = [key for key in value if key not in fields]
    parts = {
        key: shaped(value[key], field.type, key_in(key, where))
        for key, field in fields.items()
        if key in value
    }
    for key, field in fields.items():
        if field.required and key not in value:
            slips = (other for other in unknown if nearest(other, fields) == key)
            if (slip := next(slips, None)) is not None:
                raise BadInputError(
                    say("bad_file.misspelt_key", where=where, key=key, value=quoted(slip))
                )
            raise BadInputError(say("bad_file.no_key", where=where, key=key))
    if issubclass(shape, Shape):
        for key in unknown[:MOST_WARNINGS]:
            warn(
                say(
                    "bad_file.unknown_key",
                    value=quoted(key),
                    where=where,
                    nearest=nearest(key, fields),
                )
            )
    return shape(**parts)


def _items(values: Any, shapes: tuple[Any, ...], limits: Meta, where: str) -> list[Any]:
    fewest, most = limits.min_length or 0, limits.max_length
    if most is not None:
        between(
            len(values), fewest, most, say("in_file.number_of", things=where.replace('"', "", 2))
        )
    if len(values) != len(shapes):
        raise BadInputError(
            say("bad_file.item_count", where=where, count=len(shapes), given=len(values))
        )
    first, items = (limits.extra or {}).get("first", 1), []
    for number, (value, shape) in enumerate(zip(values, shapes, strict=True), first):
        items.append(shaped(value, shape, _item_name(limits.title, number, where)))
    return items


def _item_name(title: str | None, number: int, where: str) -> str:
    if not title:
        return say("in_file.item", number=number, where=where)
    key = f"in_file.nth.{title}"
    return say(key, number=number) if key in phrases() else f"{title} {number}"
