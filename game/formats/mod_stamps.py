"""Reads and writes the list by which a save or a replay names the mods that it was played with."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any

from msgspec import Meta

from components.mods import Mods, ModUpdate
from game.base.errors import BadInputError
from game.base.mod_errors import ModChangedError, NeedsModError, blaming
from game.base.running_mods import MOST_MODS, running
from game.base.shapes import Shape, shaped
from game.mods.load_order import in_order, with_needs


class _StampJson(Shape):
    name: str
    version: str
    digest: str


_Stamps = Annotated[list[_StampJson], Meta(max_length=MOST_MODS, title="mod")]


def stamps(mods: Mods) -> list[dict[str, str]]:
    return [{"name": mod.name, "version": mod.version, "digest": mod.digest} for mod in mods]


def _listed(stored: dict[str, Any]) -> list[_StampJson]:
    """Version 1 of each format had no mods."""
    listed: list[_StampJson] = shaped(stored.get("mods", []), _Stamps, '"mods"')
    return listed


def read_stamps(stored: dict[str, Any]) -> Mods:
    """Return the running mods that a file was played with, as they are now."""
    here, found, troubles = {mod.name: mod for mod in running()}, [], []
    for stamp in _listed(stored):
        name, version = stamp.name[:40], stamp.version[:40]
        if (mod := here.get(name)) is None:
            troubles.append(f"the mod {name} {version}, which is missing, broken or turned off")
        else:
            found.append(mod)
    if troubles:
        raise NeedsModError("it needs " + "; and ".join(troubles[:3]))
    changed = {update.name for update in read_updates(stored)}
    found += with_needs((here[name] for name in changed), running())  # they may have new needs
    mods, faults = in_order(dict.fromkeys(found))
    if faults:
        raise BadInputError('its "mods" leave out one that another needs')
    return mods


def read_updates(stored: dict[str, Any]) -> tuple[ModUpdate, ...]:
    """List a file's mods that are running, but with another version or other code."""
    here = {mod.name: mod for mod in running()}
    return tuple(
        ModUpdate(mod.name, "".join(filter(str.isprintable, stamp.version[:40])), mod.version)
        for stamp in _listed(stored)
        if (mod := here.get(stamp.name))
        and (mod.version, mod.digest) != (stamp.version, stamp.digest)
    )


@contextmanager
def allowing_for(updates: tuple[ModUpdate, ...], mods: Mods) -> Iterator[None]:
    """Put whatever is refused in this block down to the changed mods, and not to a damaged file."""
    try:
        with blaming(mods if updates else ()):
            yield
    except BadInputError as error:
        if not updates or isinstance(error, ModChangedError):
            raise
        cause = error.__cause__ if isinstance(error, NeedsModError) else error
        names = ", ".join(update.name for update in updates[:3])
        raise ModChangedError(f"since the change to the mod {names}, {cause}") from error
