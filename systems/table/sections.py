"""Reads values out of a game's TOML, with messages that say where and what is wrong."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from systems.table.phrases import GameError, one_of, plain


@contextmanager
def within(where: str) -> Iterator[None]:
    """Say where in the file any mistake that is found inside this block lies."""
    try:
        yield
    except GameError as error:
        raise GameError(f"{where}: {error}") from None


def key_of(written: str) -> str:
    """Return the usual spelling of a key, so that `Fewest-Players` is `fewest_players`."""
    return "_".join(written.lower().replace("-", " ").replace("colors", "colours").split())


def spells(written: str, key: str) -> bool:
    """Say whether this is one of the ways to write a key, as `Gem` is for `gems`."""
    return plain(key_of(written)) == plain(key)


class Section:
    """Reads the values of one TOML table, and refuses any key that it was not told to expect."""

    def __init__(
        self, table: object, keys: Iterable[str], places: Mapping[str, str] | None = None
    ) -> None:
        """`places` says where to move each key that belongs to some other table."""
        if not isinstance(table, dict):
            raise GameError("it must be a table of keys and values")
        keys = list(keys)
        self._values: dict[str, Any] = {}
        for written, value in table.items():
            if written not in keys:
                _refuse_if_misplaced(written, keys, places or {})
            key = one_of(key_of(written), keys, "a key here")
            if key in self._values:
                raise GameError(f'"{key}" is given twice')
            self._values[key] = value

    def get(self, key: str, default: object) -> Any:
        return self._values.get(key, default)

    def number(self, key: str, default: int, low: int, high: int) -> int:
        value = self.get(key, default)
        spelled = isinstance(value, str) and re.fullmatch(r"\s*[0-9]{1,9}\s*", value)
        if spelled or (type(value) is float and value.is_integer()):
            value = int(value)
        if type(value) is not int or not low <= value <= high:
            raise GameError(f'"{key}" must be a whole number from {low} to {high}')
        return value

    def switch(self, key: str) -> bool:
        value = self.get(key, False)
        if not isinstance(value, bool):
            raise GameError(f'"{key}" must be true or false')
        return value

    def text(self, key: str, longest: int, default: str = "") -> str:
        return _text(self.get(key, default), key, longest)

    def texts(self, key: str, longest: int, most: int, default: Iterable[str] = ()) -> list[str]:
        """Read a list of texts. One on its own is a list of one."""
        value = self.get(key, list(default))
        values = value if isinstance(value, list) else [value]
        if len(values) > most:
            raise GameError(f'"{key}" can list {most} at most')
        return [_text(str(one) if type(one) is int else one, key, longest) for one in values]

    def word(self, key: str, known: Iterable[str]) -> str:
        """Read one of the known words. The first is the default."""
        known = list(known)
        return one_of(self.text(key, 200, known[0]), known, f'a choice for "{key}"')

    def some(self, key: str, known: tuple[str, ...]) -> tuple[str, ...]:
        """Read any number of the known words. The default is all of them."""
        written = self.texts(key, 200, len(known), known)
        chosen = {one_of(word, known, f'one of the "{key}"') for word in written}
        return tuple(word for word in known if word in chosen)


def _refuse_if_misplaced(written: str, keys: list[str], places: Mapping[str, str]) -> None:
    for key, place in places.items():
        if key not in keys and spells(written, key):
            raise GameError(f'"{key}" is not a key here. Move it {place}')


def _text(value: object, key: str, longest: int) -> str:
    if not isinstance(value, str):
        raise GameError(f'"{key}" must be text, in quotes')
    text = " ".join(value.split())
    if len(text) > longest:
        raise GameError(f'"{key}" can be {longest} characters at most')
    if not text.isprintable():
        raise GameError(f'"{key}" holds a character that cannot be shown')
    return text
