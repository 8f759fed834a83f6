"""The scratch pad that the lobby's systems share."""

from dataclasses import dataclass, field
from enum import Enum, auto


class Signal(Enum):
    """What the round must hear about."""

    TIME_UP = auto()
    DRAW_AGREED = auto()


@dataclass(slots=True)
class LobbyTick:
    seconds: float = 0.0
    signals: list[Signal] = field(default_factory=list)
