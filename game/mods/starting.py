"""Starts the mods that this process plays with."""

from collections.abc import Iterable

from components.mods import Mod, Mods
from game.base.mod_errors import ModError, blaming
from game.base.running_mods import MOST_MODS, set_running
from game.mods.load_order import in_order, refusal
from resources.mod_assets import Assets, activate_assets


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
                from game.mods.startup_check import (
                    try_out,  # with no mods, nothing needs the rules yet
                )

                try_out((*good, mod))
                if dressed:
                    from game.mods.look import assets_of  # the referee draws nothing

                    assets = assets_of((*good, mod))
            good = (*good, mod)
        except ModError as error:
            faults[mod] = error
    set_running(good)
    activate_assets(assets)
    return faults
