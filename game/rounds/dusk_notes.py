"""What the dusk is about to do, in words. It is all public."""

from collections.abc import Sequence

from components.tiles import Mask, Tile, holds, middle_of, ring
from components.views import View
from resources.words import say
from systems.field.mechanics.dusk import dark_tiles, last_before, night_is_next, turns_until_night

SOON = 3  # turns; from here on, the mushrooms that the dark would catch are marked


def dark_in(view: View) -> Mask:
    return dark_tiles(view.size, view.dusk)


def night_next(view: View) -> bool:
    return view.dusk is not None and night_is_next(view.size, view.dusk)


def going_dark(view: View) -> Mask:
    """Return the tiles that the dusk is about to cover."""
    dusk = view.dusk
    soon = dusk is not None and dusk.turns_left <= SOON and not night_next(view)
    return ring(view.size, dusk.rings) if dusk and soon else 0


def countdown(view: View) -> str:
    """Say how many turns the mover has before the dusk next closes in."""
    assert view.dusk is not None
    if not view.dusk.turns_left:
        return say("log.night_fell")
    return say("dusk.night_in" if night_next(view) else "dusk.dark_in", count=view.dusk.turns_left)


def about_tile(view: View, at: Tile, names: Sequence[str]) -> tuple[str, str] | None:
    """Return a title and a sentence on what the dusk means for a tile, if it means anything yet."""
    if (dusk := view.dusk) is None or view.result is not None:
        return None
    last = names[last_before(dusk, [n for n, gang in enumerate(view.gangs) if not gang.out])]
    if holds(dark_in(view), at):
        return say("dusk.dark.title"), say("dusk.dark.about")
    if at == middle_of(view.size):
        turns = turns_until_night(view.size, dusk)
        return say("dusk.middle.title"), say("dusk.middle.about", count=turns, name=last)
    if holds(ring(view.size, dusk.rings), at) and not night_next(view):
        return countdown(view), say("dusk.next.about", name=last)
    return None
