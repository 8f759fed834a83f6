"""Holds one guest's latest state until their phone fetches it."""

import asyncio
import hashlib
import time
from contextlib import suppress

HOLD_SECONDS = 2  # a request waits this long for news, so silence for longer means a dead link
AWAY_SECONDS = HOLD_SECONDS + 1


class Mailbox:
    """Keeps only the newest state, since each one is whole."""

    def __init__(self) -> None:
        self.state, self.tag = b"null", ""
        self.language = ""  # the code that the room was last told
        self.waiting = 0  # how many of the phone's requests are open
        self._heard_at: float | None = None
        self._news = asyncio.Event()

    @property
    def present(self) -> bool:
        return self._heard_at is not None and time.monotonic() - self._heard_at < AWAY_SECONDS

    def put(self, state: bytes) -> None:
        # The tag comes from the contents, so it still means the same after the host restarts.
        self.state, self.tag = state, hashlib.sha256(state).hexdigest()[:16]
        self.wake()

    def wake(self) -> None:
        """End the wait of every request."""
        self._news.set()
        self._news = asyncio.Event()

    async def wait_unless_newer_than(self, tag: str) -> None:
        self._heard_at = time.monotonic()
        if self.tag in (tag, ""):
            with suppress(TimeoutError):
                async with asyncio.timeout(HOLD_SECONDS):
                    await self._news.wait()
