"""Keeps the reader that took a table of a game's TOML one value at a time."""

from collections.abc import Iterable
from typing import Annotated, Any

from msgspec import Meta

from systems.table.file_shape import Word
from systems.table.sections import by_key, read_number, read_value, read_word, some_of


class Section:
    """Reads the values of one TOML table, and refuses any key that it was not told to expect."""

    def __init__(self, table: object, keys: Iterable[str]) -> None:
        self._values = by_key(table, list(keys), {})

    def get(self, key: str, default: object) -> Any:
        return self._values.get(key, default)

    def number(self, key: str, default: int, low: int, high: int) -> int:
        return read_number(self.get(key, default), key, low, high)

    def switch(self, key: str) -> Any:
        return read_value(self.get(key, False), key, bool)

    def text(self, key: str, longest: int, default: str = "") -> Any:
        return read_value(self.get(key, default), key, Annotated[str, Meta(max_length=longest)])

    def texts(self, key: str, longest: int, most: int, default: Iterable[str] = ()) -> list[str]:
        text = Annotated[str, Meta(max_length=longest)]
        shape = Annotated[tuple[text, ...], Meta(max_length=most)]
        return list(read_value(self.get(key, list(default)), key, shape))

    def word(self, key: str, known: Iterable[str]) -> str:
        known = list(known)
        return read_word(self.get(key, known[0]), key, known)

    def some(self, key: str, known: tuple[str, ...]) -> tuple[str, ...]:
        shape = Annotated[tuple[Word, ...], Meta(max_length=len(known))]
        return some_of(read_value(self.get(key, list(known)), key, shape), key, known)
