"""Holds requests to a rate."""

import time
from collections.abc import Callable

from game.phones.limits import Rate

MOST_REMEMBERED = 4096


class Allowance:
    """Counts what each sender has spent of its burst, which refills at a steady rate."""

    def __init__(self, rate: Rate, now: Callable[[], float] = time.monotonic) -> None:
        self._rate, self._now = rate, now
        self._full_at: dict[str, float] = {}  # when each sender will have its whole burst again

    def has_any(self, sender: str) -> bool:
        spent = (self._full_at.get(sender, 0) - self._now()) * self._rate.per_second
        return spent <= self._rate.burst - 1

    def spend(self, sender: str) -> bool:
        """Take one request from a sender's allowance. Returns whether there was one to take."""
        if not self.has_any(sender):
            return False
        full_at = max(self._full_at.pop(sender, 0), self._now())
        self._full_at[sender] = full_at + 1 / self._rate.per_second
        if len(self._full_at) > MOST_REMEMBERED:
            del self._full_at[next(iter(self._full_at))]  # it has been quiet for longest
        return True
