"""Remembers which mods this process is playing with. `game.mods.starting` starts them."""

from components.mods import Mods

MOST_MODS = 100

_running: list[Mods] = [()]


def running() -> Mods:
    """Return the mods that the next round or table game will be played with."""
    return _running[0]


def set_running(mods: Mods) -> None:
    _running[0] = mods
