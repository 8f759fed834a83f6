"""What phones have done that the big screen should show or sound."""

from typing import NamedTuple

from game.base.mod_errors import ModError


class Joined(NamedTuple):
    """Somebody has signed in on their phone."""

    name: str


class Reacted(NamedTuple):
    """Somebody has cheered or gasped."""

    name: str
    mood: str


News = Joined | Reacted | ModError  # a mod may fail on a phone's move, which is then taken back
