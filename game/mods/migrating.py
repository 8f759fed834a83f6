"""Lets each mod that has changed bring a saved position up to date, through its `migrate`."""

import inspect
import json
from collections.abc import Callable
from typing import Any

from components.mods import Mods, ModUpdate
from game.base.mod_errors import ModError, blame
from game.mods.code import code_of
from game.mods.plugins import defined_at

# A function of the same name that takes one of these first is a part of the mod's rules.
_OF_THE_RULES = ("world", "now", "choice")


def migrated(saved: dict[str, Any], updates: tuple[ModUpdate, ...], mods: Mods) -> dict[str, Any]:
    """Pass a position through each `migrate`, in the order that the mods load."""
    old_versions = {update.name: update.old_version for update in updates}
    for mod in (mod for mod in mods if mod.name in old_versions):
        hooks: list[Callable[..., Any]] = code_of(mod, mods).hooks["migrate"]
        for migrate in filter(_is_a_migration, hooks):
            try:
                returned = migrate(saved, old_versions[mod.name])
                saved = json.loads(json.dumps(saved if returned is None else returned))
            except (Exception, SystemExit) as error:
                raise blame(error, defined_at(mod, migrate)) from error
            if not isinstance(saved, dict):
                raise ModError(defined_at(mod, migrate), "migrate must return the position or None")
    return saved


def _is_a_migration(function: Callable[..., Any]) -> bool:
    first = next(iter(inspect.signature(function).parameters), None)
    return first not in _OF_THE_RULES
