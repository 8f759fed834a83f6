"""Defines what the lobby's systems share while they run."""

from dataclasses import dataclass, field
from enum import Enum, auto


class Signal(Enum):
    """A signal is something that the lobby has decided, and that the round must act on."""

    TIME_UP = auto()
    DRAW_AGREED = auto()
    DUSK_CALLED = auto()


@dataclass(slots=True)
class LobbyTick:
    """Carries the time that has passed in to the systems, and their signals out."""

    seconds: float = 0.0
    signals: list[Signal] = field(default_factory=list)
    turn_ended: bool = False  # so a vote that is offered now interrupts nobody
