"""Times the first moments of a turn, in which a press may still be the last player's."""

QUIET_SECONDS = 0.5  # with no press, before a press counts as the new mover's
RUN_ON_SECONDS = 0.9  # the same for a key, once somebody has been seen to keep on pressing
LONGEST_SECONDS = 3  # so that an impatient mover is not shut out for good


class TurnGuard:
    """Swallows the presses that run on from the last turn, until they stop for a moment."""

    def __init__(self) -> None:
        self.age = 0.0
        self.begun = False  # the mover has made a press of their own
        self._last_press: float | None = None  # the turn's age at the last that was swallowed

    @property
    def key_quiet(self) -> float:
        """A key needs this much quiet before it. Unlike a tap, the same key can play any move."""
        return QUIET_SECONDS if self._last_press is None else RUN_ON_SECONDS

    def restart(self) -> None:
        self.age, self._last_press, self.begun = 0, None, False

    def is_over(self, quiet: float) -> bool:
        """Whether a press that needs this much quiet before it would count."""
        waited = self.age - (self._last_press or 0)
        return self.begun or waited >= quiet or self.age >= LONGEST_SECONDS

    def swallow(self) -> None:
        self._last_press = self.age

    def lets_through(self, quiet: float) -> bool:
        """Note a press, and say whether it counts."""
        self.begun = self.is_over(quiet)
        if not self.begun:
            self.swallow()
        return self.begun
