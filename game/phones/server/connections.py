"""Limits how many connections are open, and closes those that do nothing."""

import asyncio
from collections import Counter
from collections.abc import Callable
from ipaddress import IPv4Address
from typing import cast

from game.phones.limits import (
    IDLE_CONNECTION_SECONDS,
    MOST_CONNECTIONS,
    MOST_CONNECTIONS_FROM_ONE_DEVICE,
)

_FULL = b"HTTP/1.1 503 Too many connections\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"


def has_room(open_from: Counter[str], address: str) -> bool:
    """Say whether one more connection from an address is within the limits."""
    its_share = open_from[address] < MOST_CONNECTIONS_FROM_ONE_DEVICE
    return open_from.total() < MOST_CONNECTIONS and (its_share or IPv4Address(address).is_loopback)


class CountedConnection(asyncio.Protocol):
    """Stands in front of aiohttp's protocol, which has no limit on connections of its own."""

    def __init__(self, open_from: Counter[str], protocol: Callable[[], asyncio.Protocol]) -> None:
        """`open_from` counts the open connections by address, and is shared by them all."""
        self._open_from, self._new_protocol = open_from, protocol
        self._inner = asyncio.Protocol()  # it ignores everything, until the connection is let in
        self._address = ""
        self._timeout: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        address, _ = transport.get_extra_info("peername") or ("", 0)
        if not (address and has_room(self._open_from, address)):
            self._transport.write(_FULL)
            transport.close()
            return
        self._address, self._inner = address, self._new_protocol()
        self._open_from[address] += 1
        self._restart_timeout()
        self._inner.connection_made(transport)

    def data_received(self, data: bytes) -> None:
        if self._address:
            self._restart_timeout()
        self._inner.data_received(data)

    def connection_lost(self, exc: Exception | None) -> None:
        if self._timeout is not None:
            self._timeout.cancel()
            self._open_from -= Counter([self._address])
        self._inner.connection_lost(exc)

    def pause_writing(self) -> None:
        self._inner.pause_writing()

    def resume_writing(self) -> None:
        self._inner.resume_writing()

    def _restart_timeout(self) -> None:
        if self._timeout is not None:
            self._timeout.cancel()
        loop = asyncio.get_running_loop()
        self._timeout = loop.call_later(IDLE_CONNECTION_SECONDS, self._transport.abort)
