"""Times the first moments of a turn, in which a press may still be the last player's."""

from components.world import EVERYTHING, PUBLIC
from game.session.party.hot_seat import PartyHotSeat
from resources.controls import DIRECTIONS, Intent

REVEAL_SECONDS = 0.3  # a hasty second press must not open the next player's view
QUIET_SECONDS = 0.5  # with no press, before a press counts as the new mover's
RUN_ON_SECONDS = 0.9  # the same for a key, once somebody has been seen to keep on pressing
LONGEST_SECONDS = 3  # so that an impatient mover is not shut out for good


class TurnGuard:
    """Swallows the presses that run on from the last turn, until they stop for a moment."""

    def __init__(self, party: PartyHotSeat) -> None:
        self._party = party
        self.age = 0.0
        self.begun = False  # the mover has made a press of their own
        self._last_press: float | None = None  # the turn's age at the last that was swallowed

    @property
    def swallowing(self) -> bool:
        """Whether a key pressed now would be taken for the last player's."""
        return self._open_to_all and not self._is_over(self._key_quiet)

    def restart(self) -> None:
        self.age, self._last_press, self.begun = 0, None, False

    def swallow(self) -> None:
        self._last_press = self.age

    def reveal(self) -> None:
        """Take a press on the hand-over, and open the mover's view unless it came too soon."""
        if self._lets_through(REVEAL_SECONDS):
            self._party.look(True)

    def key_counts(self, intent: Intent) -> bool:
        """Steering plays nothing, and shows that the mover has taken over, so it always counts."""
        return self._counts(0 if intent in DIRECTIONS else self._key_quiet)

    def tap_counts(self) -> bool:
        return self._counts(QUIET_SECONDS)

    @property
    def _open_to_all(self) -> bool:
        """Whether the turn came to one of several people with no hand-over to stop a press."""
        party = self._party
        shared = party.soloist is None and party.viewer in (PUBLIC, EVERYTHING)
        return shared and bool(party.actions())

    @property
    def _key_quiet(self) -> float:
        """A key needs this much quiet before it. Unlike a tap, the same key can play any move."""
        return QUIET_SECONDS if self._last_press is None else RUN_ON_SECONDS

    def _counts(self, quiet: float) -> bool:
        """Say whether a press is the mover's own. Their first starts the clock."""
        if not self._open_to_all:
            return True
        if self._lets_through(quiet):
            self._party.start_clock()
        return self.begun

    def _is_over(self, quiet: float) -> bool:
        waited = self.age - (self._last_press or 0)
        return self.begun or waited >= quiet or self.age >= LONGEST_SECONDS

    def _lets_through(self, quiet: float) -> bool:
        self.begun = self._is_over(quiet)
        if not self.begun:
            self.swallow()
        return self.begun
