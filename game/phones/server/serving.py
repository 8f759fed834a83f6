"""The main loop of the server's process. Only that process imports aiohttp."""

import asyncio
import logging
import socket
import threading
from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from multiprocessing.connection import Connection

from aiohttp import web

from game.phones import limits, messages
from game.phones.server.connections import CountedConnection
from game.phones.server.guards import add_headers, guard
from game.phones.server.routes import Routes

PRESENCE_SECONDS = 0.1


async def serve(listener: socket.socket, hosts: Collection[str], pipe: Connection) -> None:
    """Serve phones until the game closes its end of the pipe."""
    logging.disable()  # a phone's bad request is no reason for a traceback on the host's terminal
    loop, routes = asyncio.get_running_loop(), Routes(pipe.send)
    app = web.Application(
        middlewares=[guard(hosts, routes.languages)], client_max_size=limits.LARGEST_REQUEST
    )
    app.add_routes(routes.table())
    app.on_response_prepare.append(add_headers)
    runner = web.AppRunner(
        app,
        access_log=None,
        auto_decompress=False,
        max_line_size=limits.LARGEST_REQUEST,
        max_field_size=limits.LARGEST_REQUEST,
        max_headers=limits.MOST_HEADERS,
    )
    await runner.setup()
    protocol, open_from, admitted = runner.server, Counter[str](), asyncio.Event()
    assert protocol is not None

    def deliver(batch: list[messages.ToServer]) -> None:
        for message in batch:
            routes.receive(message)
        admitted.set()

    def read_pipe() -> None:
        with suppress(EOFError, OSError):
            while True:
                loop.call_soon_threadsafe(deliver, pipe.recv())
        loop.call_soon_threadsafe(admitted.set)

    reader = threading.Thread(target=read_pipe, daemon=True)
    reader.start()
    pipe.send(messages.Ready())
    await admitted.wait()  # any sooner, a returning phone would be told that its token is unknown
    await loop.create_server(lambda: CountedConnection(open_from, protocol), sock=listener)
    while reader.is_alive():
        await asyncio.sleep(PRESENCE_SECONDS)
        routes.report_presence()
