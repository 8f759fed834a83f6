"""Opens the port, and keeps a process serving on it.

In a thread, the server would take turns with the window, and a flood of requests would cost frames.
"""

import errno
import multiprocessing
import signal
import socket
from collections.abc import Collection, Iterator
from contextlib import suppress
from multiprocessing.connection import Connection
from time import perf_counter
from typing import Any

from game.base.errors import BadInputError
from game.phones.listen_address import ListenAddress
from game.phones.messages import FromServer, ToServer
from resources.foreign_errors import system_cause
from resources.words import say

MOST_STARTS = 5
SECONDS_A_FRAME = 0.003
_CAUSES = {errno.EADDRINUSE: "in_use", errno.EADDRNOTAVAIL: "not_ours", errno.EACCES: "forbidden"}


class ServerStoppedError(Exception):
    """The server's process keeps dying, so it has not been started again."""


def open_port(address: ListenAddress) -> socket.socket:
    """Listen at an address, or raise an error that says why that cannot be done."""
    try:
        return socket.create_server(address)
    except OSError as error:
        cause = _CAUSES.get(error.errno or 0, "other")
        why = system_cause(error)
        words = say(f"phones.listen.{cause}", where=address, ip=address.ip, cause=why)
        raise BadInputError(words) from None


def _run(listener: socket.socket, hosts: Collection[str], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the game's to handle
    import asyncio

    from game.phones.server.serving import serve

    # Windows' usual loop ties the listener to itself for good, so a second server could not use it.
    runner = asyncio.Runner(loop_factory=asyncio.SelectorEventLoop)
    with suppress(OSError), runner:  # an OSError means that the game has gone
        runner.run(serve(listener, hosts, pipe))


class ServerProcess:
    """Runs the web server, and starts it again if it dies. No call here waits for it."""

    def __init__(self, listener: socket.socket, hosts: Collection[str]) -> None:
        """`hosts` are the values that a request's Host header may have."""
        self._listener, self._hosts = listener, hosts
        self._starts, self.ready = 0, False
        self._pipe: Any
        self.process: Any
        self._start()

    def receive(self) -> Iterator[FromServer]:
        """Yield what the server has sent. Its first message is always `Ready`.

        Once the caller has spent a frame's share of time on them, the rest wait for the next call.
        """
        deadline = perf_counter() + SECONDS_A_FRAME
        while (message := self._next_message()) is not None:
            self.ready = True
            yield message
            if perf_counter() > deadline:
                return

    def send(self, batch: list[ToServer]) -> None:
        """Send some messages, or drop them if the server is still starting."""
        if batch and self.ready:
            with suppress(OSError):  # `receive` will find that it has died
                self._pipe.send(batch)

    def close(self) -> None:
        self._stop()
        self._listener.close()

    def _next_message(self) -> FromServer | None:
        try:
            if self._pipe.poll():
                message: FromServer = self._pipe.recv()
                return message
            if not self.ready and not self.process.is_alive():  # Windows leaves the pipe open
                raise EOFError
        except (EOFError, OSError):
            self._stop()
            self._start()
        return None

    def _start(self) -> None:
        if self._starts == MOST_STARTS:
            raise ServerStoppedError(say("phones.stopped"))
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        arguments = (self._listener, self._hosts, far_end)
        self.process = context.Process(target=_run, args=arguments, daemon=True)
        self.process.start()
        far_end.close()
        self._starts, self.ready = self._starts + 1, False

    def _stop(self) -> None:
        self.process.kill()
        self.process.join()
        self._pipe.close()
