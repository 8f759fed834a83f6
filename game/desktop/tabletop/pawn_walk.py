"""Moves a pawn along the board: hopping from space to space, or gliding along a jump."""

from collections.abc import Sequence

from game.desktop.core.tweens import smooth, there_and_back
from game.desktop.figures.spots import Spot

_HOP = 0.45  # of the pawn's height


class PawnWalk:
    """Follows a path in a set time. It holds only where to draw the pawn."""

    def __init__(self, path: Sequence[Spot], seconds: float, *, hops: bool) -> None:
        self._path, self._seconds, self._hops = path, seconds, hops
        self.age = 0.0

    @property
    def over(self) -> bool:
        return self.age >= self._seconds

    def spot(self) -> Spot:
        share, steps = min(1, self.age / self._seconds), len(self._path) - 1
        along = (share if self._hops else smooth(share)) * steps
        step = min(steps - 1, int(along))
        here, there, part = self._path[step], self._path[step + 1], along - step
        x, y, size = (a + (b - a) * part for a, b in zip(here, there, strict=True))
        return Spot(x, y - size * _HOP * there_and_back(part) * self._hops, size)
