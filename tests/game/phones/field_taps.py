"""Plays moves on the field's page by real taps."""

import re
import time

from components.actions import PASS
from components.tiles import tile_label

PATIENCE_SECONDS = 60
_LOOK_MS = 15
_SETTLED = "() => !document.querySelector('.world').getAnimations().length"


def tile_on(page, at):
    """Find the button of a tile."""
    return page.get_by_role("button", name=re.compile(f"^{tile_label(at)}:"))


def play_move(page, action):
    """Play an action, saying yes to any question about it, and return once it is on its way."""

    def first_of(*locators):
        return _until(page, lambda: next((it for it in locators if it.count()), None))

    def tap(locator):
        first_of(locator)
        _until(page, lambda: page.evaluate(_SETTLED))
        locator.tap()

    option = page.locator(f'.options [data-move="{action}"]')
    play = page.locator(f'.bar [data-plays="{action}"]')
    if action == PASS:
        tap(page.get_by_role("button", name="Pass", exact=True))
    else:
        tiles = list(dict.fromkeys(at for at in (action.origin, action.target) if at is not None))
        for at in tiles[:1]:
            tap(tile_on(page, at))
        # A target that is out of sight has a button instead.
        for at in tiles[1:]:
            tap(first_of(tile_on(page, at), option))
        if first_of(play, option) is option:
            tap(option)
        tap(play)
    yes, picking = page.locator(".bar .alarm"), page.locator(".bar :is(.alarm, [data-plays])")
    if _until(page, lambda: "asked" if yes.count() else not picking.count()) == "asked":
        tap(yes)


def _until(page, condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := condition()):
        assert time.monotonic() < deadline, "The page never offered the move."
        page.wait_for_timeout(_LOOK_MS)
    return found
