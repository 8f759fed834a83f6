"""Times the first moments of a turn, in which a press may still be the last player's."""

from game.desktop.party.turn_banner import BANNER_SECONDS

QUIET_SECONDS = 0.5  # with no press, before a press counts as the new mover's


class TurnGuard:
    """Swallows the presses that run on from the last turn, until they stop for a moment."""

    def __init__(self) -> None:
        self.age = 0.0
        self.begun = False  # the mover has made a press of their own
        self._quiet_since = 0.0

    @property
    def guarding(self) -> bool:
        """Whether a press would be swallowed now."""
        return not self._is_over(QUIET_SECONDS)

    def restart(self) -> None:
        self.age, self._quiet_since, self.begun = 0, 0, False

    def lets_through(self, quiet: float = QUIET_SECONDS) -> bool:
        """Note a press, and say whether it counts."""
        if self._is_over(quiet):
            self.begun = True
        else:
            self._quiet_since = self.age
        return self.begun

    def _is_over(self, quiet: float) -> bool:
        """It gives up after a while, so that an impatient mover is not shut out for good."""
        return self.begun or self.age - self._quiet_since >= quiet or self.age >= BANNER_SECONDS
