"""Reads and writes the list by which a save or a replay names the mods that it was played with."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated, Any, Protocol

from msgspec import Meta

from components.mods import Mod, Mods, ModUpdate
from game.base.errors import BadInputError, impossible
from game.base.mod_errors import ModChangedError, NeedsModError, blaming
from game.base.running_mods import MOST_MODS, running
from game.base.shapes import Shape, shaped
from game.mods.declared_settings import values_of, with_values
from game.mods.load_order import in_order, with_needs
from resources.grammar import with_commas
from resources.words import say


class _StampJson(Shape):
    name: str
    version: str
    digest: str
    settings: dict[str, Any] = {}  # noqa: RUF012 - msgspec copies it


_Stamps = Annotated[list[_StampJson], Meta(max_length=MOST_MODS, title="mod")]


def stamps(mods: Mods) -> list[dict[str, Any]]:
    return [
        {"name": mod.name, "version": mod.version, "digest": mod.digest}
        | ({"settings": values_of(mod)} if mod.settings else {})
        for mod in mods
    ]


def _listed(stored: dict[str, Any]) -> list[_StampJson]:
    """Version 1 of each format had no mods."""
    listed: list[_StampJson] = shaped(stored.get("mods", []), _Stamps, '"mods"')
    return listed


class _Stamped(Protocol):
    """Whatever names a mod in a file gives these."""

    @property
    def name(self) -> str: ...

    @property
    def digest(self) -> str: ...


def running_by_stamp(listed: Sequence[_Stamped]) -> dict[str, Mod]:
    """Find each listed mod by its name or, if its file has been renamed, by its code."""
    names = {stamp.name for stamp in listed}
    unlisted = {mod.digest: mod for mod in running() if mod.code and mod.name not in names}
    renamed = {stamp.name: unlisted[stamp.digest] for stamp in listed if stamp.digest in unlisted}
    return renamed | {mod.name: mod for mod in running() if mod.name in names}


def read_stamps(stored: dict[str, Any]) -> Mods:
    """Return the running mods that a file was played with, as they are now."""
    here, found, troubles = running_by_stamp(_listed(stored)), [], []
    for stamp in _listed(stored):
        name, version = stamp.name[:40], stamp.version[:40]
        if (mod := here.get(name)) is None:
            troubles.append(say("bad_save.missing_mod", name=name, version=version))
        else:
            found.append(with_values(mod, stamp.settings))
    if troubles:
        mods_needed = say("bad_save.between_mods").join(troubles[:3])
        raise NeedsModError(say("bad_save.needs", mods=mods_needed))
    changed = {update.name for update in read_updates(stored)}
    needed = with_needs((mod for mod in here.values() if mod.name in changed), running())
    found += [mod for mod in needed if all(mod.name != it.name for it in found)]  # any new needs
    mods, faults = in_order(dict.fromkeys(found))
    if faults:
        raise impossible('"mods"', 'its "mods" leave out one that another needs')
    return mods


def read_updates(stored: dict[str, Any]) -> tuple[ModUpdate, ...]:
    """List a file's mods that are running, but with another name, version, code or settings."""
    here = running_by_stamp(_listed(stored))
    return tuple(
        ModUpdate(mod.name, "".join(filter(str.isprintable, stamp.version[:40])), mod.version)
        for stamp in _listed(stored)
        if (mod := here.get(stamp.name))
        and (mod.name, mod.version, mod.digest, values_of(with_values(mod, stamp.settings)))
        != (stamp.name, stamp.version, stamp.digest, stamp.settings)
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
        names = with_commas(update.name for update in updates[:3])
        raise ModChangedError(say("bad_save.mod_changed", names=names, cause=cause)) from error
