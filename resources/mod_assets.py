"""Holds the art, sounds, words and tweens of the running mods, each by its `mod:name` id.

Art and sounds that replace the game's own go by the game's names.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

EASES = ("smooth", "linear", "ease_in", "ease_out", "overshoot", "there_and_back", "shake")
TWEENED = ("scale", "stretch", "angle", "alpha", "lift", "along")


class Tween:
    """Eases a picture to new values: `Tween(0.3, "overshoot", scale=2)`. It is only data."""

    def __init__(self, seconds: float, ease: str = "smooth", **ends: float) -> None:
        if ease not in EASES:
            raise ValueError(f"There is no ease {ease!r}. The eases are {', '.join(EASES)}.")
        for name in set(ends) - set(TWEENED):
            raise ValueError(f"A tween cannot change {name!r}, only {', '.join(TWEENED)}.")
        if not all(abs(value) <= 3600 for value in ends.values()) or not 0 <= seconds <= 3:
            raise ValueError("A tween takes from 0 to 3 seconds, to values of at most 3600.")
        self.seconds, self.ease, self.ends = seconds, ease, ends


class TweenSequence(NamedTuple):
    """Holds tweens that run one after another, on a picture or else on the mushroom there."""

    tweens: tuple[Tween, ...]
    art: str


@dataclass(slots=True, eq=False)  # what is made from one is cached by its identity
class Assets:
    """Holds all that a set of mods adds to the game's look and sound."""

    art: dict[str, str] = field(default_factory=dict)
    sounds: dict[str, bytes] = field(default_factory=dict)
    words: dict[str, dict[str, str]] = field(default_factory=dict)
    reels: dict[str, list[TweenSequence]] = field(default_factory=dict)
    grounds: dict[str, str] = field(default_factory=dict)  # each letter's id
    roles: list[str] = field(default_factory=list)
    phrases: dict[str, str] = field(default_factory=dict)  # those of the game's that are reworded
    numbers: dict[str, str] = field(default_factory=dict)  # the field that a component shows
    fogs: set[str] = field(default_factory=set)  # the components and tiles that are drawn as fog
    drops_like: dict[str, str] = field(default_factory=dict)  # a built-in role, for each role
    leaders: int = 0  # how many a gang starts with
    translations: dict[str, dict[str, str]] = field(default_factory=dict)  # by language code


_active = [Assets()]


def active_assets() -> Assets:
    return _active[0]


def activate_assets(assets: Assets) -> None:
    _active[0] = assets


def dropping_as(role: str | None) -> str | None:
    """Return the role whose words and picture fit what this role drops."""
    return active_assets().drops_like.get(role or "", role)
