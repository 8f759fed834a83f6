"""Carries the mistakes that do not stop a file from opening, from its reader to whoever asked."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_collected: ContextVar[list[str] | None] = ContextVar("file_warnings", default=None)


def warn(mistake: str) -> None:
    """Note a mistake in the file that is being read. It follows a colon, so it starts small."""
    collected = _collected.get()
    if collected is not None and mistake not in collected:
        collected.append(mistake)


@contextmanager
def collected_warnings() -> Iterator[list[str]]:
    """Gather the warnings from the reading that is done inside this block."""
    warnings: list[str] = []
    token = _collected.set(warnings)
    try:
        yield warnings
    finally:
        _collected.reset(token)
