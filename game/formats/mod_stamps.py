"""Reads and writes the list by which a save or a replay names the mods that it was played with."""

from typing import Annotated, Any

from msgspec import Meta

from components.mods import Mods
from game.base.errors import BadInputError
from game.base.mod_errors import NeedsModError
from game.base.running_mods import MOST_MODS, running
from game.base.shapes import Shape, shaped
from game.mods.load_order import in_order


class _StampJson(Shape):
    name: str
    version: str
    digest: str


_Stamps = Annotated[list[_StampJson], Meta(max_length=MOST_MODS, title="mod")]


def stamps(mods: Mods) -> list[dict[str, str]]:
    return [{"name": mod.name, "version": mod.version, "digest": mod.digest} for mod in mods]


def read_stamps(stored: dict[str, Any]) -> Mods:
    """Return the running mods that a file was played with. Version 1 of each format had none."""
    here, found, troubles = {mod.name: mod for mod in running()}, [], []
    for stamp in shaped(stored.get("mods", []), _Stamps, '"mods"'):
        name, version, digest = stamp.name[:40], stamp.version[:40], stamp.digest[:40]
        if (mod := here.get(name)) is None:
            troubles.append(f"the mod {name} {version}, which is missing, broken or turned off")
        elif mod.version != version:
            troubles.append(f"the mod {name} {version}, which has changed to {mod.version}")
        elif mod.digest != digest:
            troubles.append(f"the mod {name} {version}, whose files have changed since")
        else:
            found.append(mod)
    if troubles:
        raise NeedsModError("it needs " + "; and ".join(troubles[:3]))
    mods, faults = in_order(found)
    if faults:
        raise BadInputError('its "mods" leave out one that another needs')
    return mods
