"""Starts the mods that this process plays with."""

from collections.abc import Iterable

from components.mods import Mod, Mods
from game.base.mod_errors import ModError, blaming
from game.base.running_mods import MOST_MODS, set_running
from game.mods.load_order import in_order, refusal
from resources.mod_assets import Assets, activate_assets


def start(mods: Iterable[Mod], *, dressed: bool = False) -> dict[Mod, ModError]:
    """Run as many mods as will run, in place of any before, and return why the others would not.

    With `dressed`, their art, sounds and words are loaded too.
    """
    ordered, faults = in_order(mods)
    started: Mods = ()
    assets = Assets()
    for mod in ordered:
        try:
            _check_can_join(mod, started)
            with blaming((mod,)):
                # These imports are slow, and a start with no mods, or no art, does without them.
                from game.mods.startup_check import try_out

                try_out((*started, mod))
                if dressed:
                    from game.mods.look import assets_of

                    assets = assets_of((*started, mod))
            started = (*started, mod)
        except ModError as error:
            faults[mod] = error
    set_running(started)
    activate_assets(assets)
    return faults


def _check_can_join(mod: Mod, started: Mods) -> None:
    names = {other.name for other in started}
    for need in mod.needs:
        if need.name not in names:
            raise refusal(mod, f"it needs the mod {need.name}, which is broken")
    if len(started) == MOST_MODS:
        raise refusal(mod, f"at most {MOST_MODS} mods can run at once")
