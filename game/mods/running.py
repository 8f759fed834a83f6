"""The mods that this process is playing with, and how a stored file names those that it needs."""

from collections.abc import Iterable
from typing import Any

from components.mods import Mod, Mods
from game.match.checks import BadInputError, between, expect, member
from game.mods.faults import ModError, NeedsModError, blaming
from game.mods.order import in_order, refusal
from resources.mod_assets import Assets, wear

MOST_MODS = 100

_running: list[Mods] = [()]


def running() -> Mods:
    return _running[0]


def start(mods: Iterable[Mod], *, dressed: bool = False) -> dict[Mod, ModError]:
    """Run as many as will run, in place of any before. Returns why the others would not."""
    ordered, faults = in_order(mods)
    good: Mods = ()
    assets = Assets()
    for mod in ordered:
        lost = [name for name, _ in mod.needs if name not in (other.name for other in good)]
        try:
            if lost or len(good) == MOST_MODS:
                crowded = f"at most {MOST_MODS} mods can run at once"
                raise refusal(
                    mod, f"it needs the mod {lost[0]}, which is broken" if lost else crowded
                )
            with blaming((mod,)):
                from game.mods.trying import try_out  # with no mods, nothing needs the rules yet

                try_out((*good, mod))
                if dressed:
                    from game.mods.look import assets_of  # the referee draws nothing

                    assets = assets_of((*good, mod))
            good = (*good, mod)
        except ModError as error:
            faults[mod] = error
    _running[0] = good
    wear(assets)
    return faults


def stamps(mods: Mods) -> list[dict[str, str]]:
    return [{"name": mod.name, "version": mod.version, "digest": mod.digest} for mod in mods]


def read_stamps(stored: dict[str, Any]) -> Mods:
    """The running mods that a file was played with. Version 1 of each format had none."""
    listed = expect(stored.get("mods", []), list, '"mods"')
    between(len(listed), 0, MOST_MODS, "the number of mods")
    here, found, troubles = {mod.name: mod for mod in running()}, [], []
    for entry in listed:
        stamp = expect(entry, dict, 'each of "mods"')
        name, version, digest = (
            member(stamp, key, str, "a mod")[:40] for key in ("name", "version", "digest")
        )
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
