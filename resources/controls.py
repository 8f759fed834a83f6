"""Names what a player can mean by a key or a button, and loads the default for each."""

import tomllib
from enum import StrEnum
from functools import cache
from pathlib import Path


class Intent(StrEnum):
    """An intent is what a press means, whichever key or button it came from."""

    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    CONFIRM = "confirm"
    BACK = "back"
    MENU = "menu"
    NEXT = "next"
    DANGER = "danger"
    PEEK = "peek"
    PASS = "pass"
    HINT = "hint"
    JOIN = "join"
    FULLSCREEN = "fullscreen"


class Jump(StrEnum):
    """A long move through a list or a book. Its keys work wherever they are not bound."""

    PAGE_UP = "PAGEUP"
    PAGE_DOWN = "PAGEDOWN"
    HOME = "HOME"
    END = "END"

    @property
    def forwards(self) -> bool:
        return self in (Jump.PAGE_DOWN, Jump.END)

    def steps(self, page: int, whole: int) -> int:
        """Say how far it goes, given the length of a page and of the whole. Back is negative."""
        return (whole if self in (Jump.HOME, Jump.END) else page) * (1 if self.forwards else -1)


# On screen, where y grows downwards.
DIRECTIONS = {Intent.UP: (0, -1), Intent.DOWN: (0, 1), Intent.LEFT: (-1, 0), Intent.RIGHT: (1, 0)}
FIXED_KEYS = {
    **{direction.name: direction for direction in DIRECTIONS},
    **dict.fromkeys(("ENTER", "RETURN", "NUM_ENTER"), Intent.CONFIRM),
    "ESCAPE": Intent.BACK,
}
JUMP_KEYS = {jump.value: jump for jump in Jump}
# The number pad's digits do what is printed under them, except in a text box.
NUMBER_PAD = {
    "NUM_1": "END",
    "NUM_2": "DOWN",
    "NUM_3": "PAGEDOWN",
    "NUM_4": "LEFT",
    "NUM_6": "RIGHT",
    "NUM_7": "HOME",
    "NUM_8": "UP",
    "NUM_9": "PAGEUP",
}
PAD_BUTTONS = (
    "a",
    "b",
    "x",
    "y",
    "back",
    "start",
    "leftshoulder",
    "rightshoulder",
    "leftstick",
    "rightstick",
)


@cache
def _map() -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8-sig"))


def defaults(section: str) -> dict[Intent, str]:
    """Return the usual bindings of the section "keys" or "buttons"."""
    return {Intent(intent): name for intent, name in _map()[section].items()}


def rebind(bindings: dict[Intent, str], intent: Intent, name: str) -> dict[Intent, str]:
    """Bind an intent. Whichever had `name` takes this one's old binding, so each keeps one."""
    swapped = {other: bindings[intent] if had == name else had for other, had in bindings.items()}
    return swapped | {intent: name}
