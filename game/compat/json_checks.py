"""Keeps the functions that read one key of parsed JSON, which shapes have replaced."""

from typing import Any

from components.field import Result
from game.base.errors import BadInputError
from game.base.json_values import T, between, expect
from game.base.shapes import shaped
from game.formats import replays


def needed(holder: dict[str, Any], key: str, where: str) -> Any:
    if key not in holder:
        raise BadInputError(f'{where} has no "{key}"')
    return holder[key]


def member(holder: dict[str, Any], key: str, kind: type[T], where: str) -> T:
    return expect(needed(holder, key, where), kind, f'"{key}" in {where}')


def maybe(holder: dict[str, Any], key: str, low: int, high: int, where: str) -> int | None:
    value = needed(holder, key, where)
    return None if value is None else between(value, low, high, f'"{key}" in {where}')


def count(holder: dict[str, Any], key: str, where: str, high: int = 10**9) -> int:
    return between(needed(holder, key, where), 0, high, f'"{key}" in {where}')


def read_name(holder: dict[str, Any], where: str) -> str:
    return replays.clean_name(member(holder, "name", str, where), where)


def read_bot(holder: dict[str, Any], where: str) -> str | None:
    level = shaped(needed(holder, "bot", where), str | None, f'"bot" in {where}')
    return replays.known_bot(level, where)


def read_result(holder: dict[str, Any], gangs: int, where: str) -> Result | None:
    result = shaped(needed(holder, "result", where), replays.ResultJson | None, '"result"')
    return replays.result_of(result, gangs)


def read_moves(stored: dict[str, Any]) -> tuple[str, ...]:
    return tuple(shaped(needed(stored, "moves", "the replay"), replays.Moves, '"moves"'))


def read_round_name(stored: dict[str, Any]) -> str:
    return replays.round_name(member(stored, "round", str, "the replay"))
