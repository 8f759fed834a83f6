"""Checks parsed JSON against a msgspec type, with messages that say where and what is wrong.

In a shape, `Meta(title="guest")` on a list makes a message call its items "guest 1" and so on.
"""

from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin, overload

import msgspec
from msgspec import Meta

from game.base.errors import BadInputError
from game.base.file_warnings import warn
from game.base.json_values import KINDS, between, nearest, quoted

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
    or_null, limits = "", Meta()
    if get_origin(shape) in (Union, UnionType):
        [shape] = (option for option in get_args(shape) if option is not NoneType)
        or_null = " or null"
    if get_origin(shape) is Annotated:
        shape, limits = get_args(shape)
    kind, parts = get_origin(shape) or shape, get_args(shape)
    is_struct = issubclass(kind, msgspec.Struct)
    if isinstance(value, dict) and is_struct:
        return _struct(value, kind, where)
    if isinstance(value, dict) and kind is dict:
        return {key: shaped(it, parts[1], f"{quoted(key)} in {where}") for key, it in value.items()}
    if isinstance(value, list | tuple) and kind in (list, tuple):
        item_shapes = parts if kind is tuple and ... not in parts else parts[:1] * len(value)
        return kind(_items(value, item_shapes, limits, where))
    wanted = KINDS[dict if is_struct else kind]
    if limits.ge is not None:
        wanted += f" from {limits.ge} to {limits.le}"
    raise BadInputError(f"{where} must be {wanted}{or_null}, not {quoted(value)}")


def _struct(value: dict[str, Any], shape: type[msgspec.Struct], where: str) -> msgspec.Struct:
    fields = {field.name: field for field in msgspec.structs.fields(shape)}
    unknown = [key for key in value if key not in fields]
    parts = {
        key: shaped(value[key], field.type, f'"{key}" in {where}')
        for key, field in fields.items()
        if key in value
    }
    for key, field in fields.items():
        if field.required and key not in value:
            slips = (other for other in unknown if nearest(other, fields) == key)
            hint = next((f", but it has {quoted(other)}" for other in slips), "")
            raise BadInputError(f'{where} has no "{key}"{hint}')
    if issubclass(shape, Shape):
        for key in unknown[:MOST_WARNINGS]:
            warn(f'{quoted(key)} is not a key of {where}. The nearest is "{nearest(key, fields)}"')
    return shape(**parts)


def _items(values: Any, shapes: tuple[Any, ...], limits: Meta, where: str) -> list[Any]:
    fewest, most = limits.min_length or 0, limits.max_length
    if most is not None:
        between(len(values), fewest, most, "the number of " + where.replace('"', "", 2))
    if len(values) != len(shapes):
        raise BadInputError(f"{where} must hold {len(shapes)} items, not {len(values)}")
    first, items = (limits.extra or {}).get("first", 1), []
    for number, (value, shape) in enumerate(zip(values, shapes, strict=True), first):
        place = f"{limits.title} {number}" if limits.title else f"item {number} of {where}"
        items.append(shaped(value, shape, place))
    return items
