"""Tells whoever is starting the mods whose code is about to run, in case it never comes back."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from components.mods import Mod, Mods

Listener = Callable[[Mods], None]

_listener: ContextVar[Listener | None] = ContextVar("mod_entries", default=None)


def entering(*mods: Mod) -> None:
    """Say that code from one of these mods runs next."""
    if listener := _listener.get():
        listener(mods)


@contextmanager
def telling_of_entries(listener: Listener) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)
