"""Gives a key the same name on every system and in every layout."""

import sys

from pyglet.window import key

from game.desktop.platform import cocoa_events

# X11 numbers keys by their place. These are the rows of letters, by the number of the first.
_X11_ROWS = {24: "QWERTYUIOP", 38: "ASDFGHJKL", 52: "ZXCVBNM"}
X11_LETTERS = {
    first + along: letter for first, row in _X11_ROWS.items() for along, letter in enumerate(row)
}
# macOS does too, in an order of its own.
_MAC_LETTERS = dict(enumerate("ASDFHGZXCV")) | dict(enumerate("BQWERYT", 11))
_MAC_LETTERS |= {31: "O", 32: "U", 34: "I", 35: "P", 37: "L", 38: "J", 40: "K", 45: "N", 46: "M"}
# What X11 calls the number pad's keys while Num Lock is off. Windows sends the plain keys itself.
UNLOCKED_NUMBER_PAD = {
    key.NUM_UP: key.UP,
    key.NUM_DOWN: key.DOWN,
    key.NUM_LEFT: key.LEFT,
    key.NUM_RIGHT: key.RIGHT,
    key.NUM_PAGE_UP: key.PAGEUP,
    key.NUM_PAGE_DOWN: key.PAGEDOWN,
    key.NUM_HOME: key.HOME,
    key.NUM_END: key.END,
    key.NUM_DELETE: key.DELETE,
}
_SCANCODE_SHIFT = 32  # of the symbol that pyglet makes up for a key that it has no name for


def key_name(symbol: int | None, system: str | None = None) -> str:
    """Name a key. A letter of another alphabet is named after the Latin one in its place.

    Windows reports such a key as the Latin one already. macOS gives it no symbol at all, so the
    event in hand is asked for its place. Any other key with no symbol has an empty name.
    """
    system = system or sys.platform
    if symbol is None:
        return _MAC_LETTERS.get(cocoa_events.key_number(), "") if system == "darwin" else ""
    if system not in ("win32", "darwin") and symbol >> _SCANCODE_SHIFT in X11_LETTERS:
        return X11_LETTERS[symbol >> _SCANCODE_SHIFT]
    return plain_name(UNLOCKED_NUMBER_PAD.get(symbol, symbol))


def plain_name(symbol: int) -> str:
    """Return pyglet's name for a key, or else one that is made of its number."""
    name: str = key.symbol_string(symbol)
    return name if name.isidentifier() else f"KEY_{symbol:X}"
