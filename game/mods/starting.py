"""Starts the mods that this process plays with."""

from collections.abc import Iterable

from components.mods import Mod, Mods
from game.base.mod_errors import ModError, blaming, suspects
from game.base.mod_watchdog import WATCHDOG
from game.base.running_mods import MOST_MODS, set_running
from game.mods.load_order import in_order, refusal
from resources.mod_assets import Assets, activate_assets
from resources.words import say


def start(mods: Iterable[Mod], *, dressed: bool = False) -> dict[Mod, ModError]:
    """Run as many mods as will run, in place of any before, and return why the others would not.

    Their languages are always loaded, and with `dressed` their art, sounds and words too.
    """
    started, faults = in_order(mods)
    assets = Assets()
    # They are tried all together, since trying each with all before it takes quadratic time.
    while started := _able_to_join(started, faults):
        WATCHDOG.watch()
        try:
            assets = _try_together(started, dressed)
            break
        except ModError as error:
            culprit, fault = _culprit(started, error, dressed)
            faults[culprit] = fault
    WATCHDOG.unreported.clear()  # they are among the faults
    if not started:
        WATCHDOG.rest()
    set_running(started)
    activate_assets(assets)
    return faults


def _able_to_join(mods: Mods, faults: dict[Mod, ModError]) -> Mods:
    """Leave out the mods that have a fault, and give one to any that cannot run without them."""
    able: Mods = ()
    for mod in mods:
        if mod not in faults:
            try:
                _check_can_join(mod, able)
                able = (*able, mod)
            except ModError as error:
                faults[mod] = error
    return able


def _try_together(mods: Mods, dressed: bool) -> Assets:
    with blaming(mods):
        # These imports are slow, and a start with no mods, or no art, does without them.
        from game.mods.startup_check import try_out
        from game.mods.translations import translations_of

        try_out(mods)
        if not dressed:
            return Assets(translations=translations_of(mods))
        from game.mods.look import assets_of

        return assets_of(mods)


def _culprit(mods: Mods, error: ModError, dressed: bool) -> tuple[Mod, ModError]:
    """Find the mod that an error names, or else the one whose joining brings it on."""
    if named := next((mod for mod in mods if mod.name == error.where.mod), None):
        return named, error
    sound, failing = 0, len(mods)  # how many of the first mods are known to be so
    while failing - sound > 1:
        middle = (sound + failing) // 2
        try:
            _try_together(mods[:middle], dressed)
            sound = middle
        except ModError as earlier:
            failing, error = middle, earlier
    mod = mods[failing - 1]
    is_vague = error.where == suspects(mods[:failing])
    return mod, ModError(suspects((mod,)), error.cause) if is_vague else error


def _check_can_join(mod: Mod, started: Mods) -> None:
    names = {other.name for other in started}
    for need in mod.needs:
        if need.name not in names:
            raise refusal(mod, say("mod_error.needs_broken", name=need.name))
    if len(started) == MOST_MODS:
        raise refusal(mod, say("mod_error.too_many", count=MOST_MODS))
