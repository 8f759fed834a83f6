"""Puts mods in order: each after those that it needs, and otherwise by name."""

from collections.abc import Iterable

from components.mods import Mod, Mods
from game.base.mod_errors import ModError, Where
from game.mods.files import folder_of, is_one_file, manifest_of
from game.mods.manifest import version_order
from resources.words import say


def refusal(mod: Mod, cause: str) -> ModError:
    """Make the error for a fault in what a mod says about itself."""
    manifest = None if is_one_file(mod) else manifest_of(folder_of(mod))
    return ModError(Where(mod.name, str(manifest or mod.path)), cause)


def in_order(mods: Iterable[Mod]) -> tuple[Mods, dict[Mod, ModError]]:
    """Return the mods that can load, in order, and why each of the others cannot.

    Two mods keep their order whichever others are there, so a replay needs only its own.
    """
    named: dict[str, Mod] = {}
    faults: dict[Mod, ModError] = {}
    for mod in mods:
        if named.setdefault(mod.name, mod) != mod:
            faults[mod] = refusal(mod, say("mod_error.same_name", path=named[mod.name].path))
    ordered: list[Mod] = []
    waiting = sorted(named.values(), key=lambda mod: mod.name)
    while ready := [mod for mod in waiting if _unmet_need(mod, ordered) is None]:
        ordered += ready
        waiting = [mod for mod in waiting if mod not in ready]
    for mod in waiting:
        circle = _circle([mod.name], named)
        chain = say("mod_error.circle_link").join(circle)
        cause = say("mod_error.circle", chain=chain) if circle else None
        faults[mod] = refusal(mod, cause or _unmet_need(mod, ordered, waiting) or "")
    return tuple(ordered), faults


def with_needs(chosen: Iterable[Mod], among: Mods) -> Mods:
    """Return the chosen mods and all that they need, in the order of `among`."""
    names = {mod.name for mod in chosen}
    for mod in reversed(among):
        if mod.name in names:
            names |= {need.name for need in mod.needs}
    return tuple(mod for mod in among if mod.name in names)


def _unmet_need(mod: Mod, loaded: Iterable[Mod], stuck: Iterable[Mod] = ()) -> str | None:
    """Say which of a mod's needs the loaded mods do not meet, if any."""
    versions = {other.name: other.version for other in loaded}
    for name, least in mod.needs:
        if name in (other.name for other in stuck):
            return say("mod_error.needs_stuck", name=name)
        if name not in versions:
            return say("mod_error.needs_missing", name=name)
        if version_order(versions[name]) < version_order(least):
            return say("mod_error.needs_newer", name=name, least=least, version=versions[name])
    return None


def _circle(start: list[str], named: dict[str, Mod]) -> list[str]:
    """Find the shortest chain of needs that leads back to where `start` begins, if there is one."""
    trails, seen = [start], set()
    for trail in trails:
        for name, _ in named[trail[-1]].needs:
            if name == start[0]:
                return [*trail, name]
            if name in named and name not in seen:
                seen.add(name)
                trails.append([*trail, name])
    return []
