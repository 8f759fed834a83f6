"""Lists what the game remembers between runs, and the values that each setting takes."""

from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from typing import Any

from components.lobby import HouseRules, Secrecy
from resources.controls import Intent, defaults

MOST_RECENT_NAMES = 24


class TextSize(StrEnum):
    """The sizes of text on offer. Two switches store one, as older files have only the first."""

    NORMAL = "normal"
    LARGE = "large"
    LARGEST = "largest"

    @property
    def switches(self) -> dict[str, bool]:
        """Name the settings that choose this size, with their values."""
        return {"large_text": self != TextSize.NORMAL, "largest_text": self == TextSize.LARGEST}


@dataclass(frozen=True, slots=True)
class Settings:
    """Holds the player's preferences, house rules, controls and progress."""

    sound: int = 80
    music: int = 50
    fullscreen: bool = False
    speed: int = 100  # of animations, in per cent
    reduced_motion: bool = False
    high_contrast: bool = False
    large_text: bool = False
    secrecy: Secrecy = Secrecy.PASS
    turn_seconds: int | None = 30
    take_backs: bool = False
    leaders_may_hide: bool = False
    turn_limit: int | None = None
    streak_limit: int | None = None
    keys: dict[Intent, str] = field(default_factory=lambda: defaults("keys"))
    buttons: dict[Intent, str] = field(default_factory=lambda: defaults("buttons"))
    recent_names: tuple[str, ...] = ()
    lessons_done: tuple[str, ...] = ()
    puzzles_done: tuple[str, ...] = ()
    optional_rules: tuple[str, ...] = ()
    warnings: bool = True  # mark the mushrooms that an enemy could take on its next move
    stick: int = 3  # its sensitivity, from 1 to 5
    window: tuple[int, ...] = ()  # its left, top, width and height when it was last closed
    largest_text: bool = False  # it outranks `large_text`
    two_against_two: bool = False
    language: str = ""  # its code; with none, the game follows the system

    @property
    def text_size(self) -> TextSize:
        if self.largest_text:
            return TextSize.LARGEST
        return TextSize.LARGE if self.large_text else TextSize.NORMAL

    @property
    def house(self) -> HouseRules:
        return HouseRules(**{rule.name: getattr(self, rule.name) for rule in fields(HouseRules)})

    def with_recent_name(self, name: str) -> "Settings":
        """Return the settings with this name first among the recent ones."""
        others = (other for other in self.recent_names if other.casefold() != name.casefold())
        return replace(self, recent_names=(name, *others)[:MOST_RECENT_NAMES])


_SWITCH = (False, True)
CHOICES: dict[str, tuple[Any, ...]] = {
    "sound": tuple(range(0, 101, 10)),
    "music": tuple(range(0, 101, 10)),
    "fullscreen": _SWITCH,
    "speed": (50, 75, 100, 150, 200, 300),
    "reduced_motion": _SWITCH,
    "high_contrast": _SWITCH,
    "large_text": _SWITCH,
    "largest_text": _SWITCH,
    "secrecy": tuple(Secrecy),
    "turn_seconds": (30, 45, 60, 90, 120, None),
    "take_backs": _SWITCH,
    "leaders_may_hide": _SWITCH,
    "turn_limit": (None, 40, 60, 100, 150, 200),
    "streak_limit": (None, 2, 3, 4, 5),
    "two_against_two": _SWITCH,
    "warnings": _SWITCH,
    "stick": (1, 2, 3, 4, 5),
}
