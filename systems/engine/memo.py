"""A cache for the hottest code, where even a call to `functools.cache` is too slow."""

from collections.abc import Callable
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V]):
    """Gives `work_out(key)` as `memo[key]`, and keeps every answer."""

    __slots__ = ("_work_out",)

    def __init__(self, work_out: Callable[[K], V]) -> None:
        self._work_out = work_out

    def __missing__(self, key: K) -> V:
        answer = self[key] = self._work_out(key)
        return answer
