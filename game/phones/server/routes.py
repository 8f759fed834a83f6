"""Answers phones' requests, from what the room has sent or by asking the room.

A phone keeps one request for its state open, and sends each command as another. There are no
WebSockets, so there is nothing to fall back from where those fail.
"""

import asyncio
import itertools
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http import HTTPStatus
from typing import TypeVar

import msgspec
from aiohttp import web

from game.phones import limits, messages
from game.phones.codes import as_code, key_of
from game.phones.commands import CommandRequest, EnterRequest, StateRequest
from game.phones.server.allowance import Allowance
from game.phones.server.files import Files
from game.phones.server.languages import LanguageChooser
from game.phones.server.mailbox import Mailbox
from game.phones.server.refusals import RequestRefusedError

T = TypeVar("T")


class Routes:
    """Holds all that the server knows. It has no world, and cannot reach one."""

    def __init__(self, send: Callable[[messages.FromServer], None]) -> None:
        self._send = send
        self._files, self.languages = Files(), LanguageChooser()
        self._codes = frozenset[str]()
        self._mailboxes: dict[str, Mailbox] = {}
        self._replies: dict[int, asyncio.Future[bytes]] = {}
        self._numbers = itertools.count()
        self._entries_waiting = 0
        self._clock, self._clock_set_at = messages.ClockReading(), 0.0
        self._present = frozenset[str]()
        self._visited = False
        self._commands = Allowance(limits.PHONE_RATE)
        self._wrong_codes = Allowance(limits.WRONG_CODE_RATE)

    def table(self) -> list[web.RouteDef]:
        return [
            web.post("/enter", self._enter),
            web.post("/state", self._state),
            web.post("/command", self._command),
            web.get("/{path:.*}", self._file),
        ]

    def receive(self, message: messages.ToServer) -> None:
        """Take in one message from the room."""
        match message:
            case messages.Reply(number, body):
                self._replies.pop(number).set_result(body)
            case messages.Admit(codes, keys):
                for key in self._mailboxes.keys() - keys:
                    self._mailboxes.pop(key).wake()
                self._mailboxes |= {key: Mailbox() for key in keys - self._mailboxes.keys()}
                self._codes = codes
            case messages.State(key, body):
                self._mailboxes[key].put(body)
            case messages.ClockReading():
                self._clock, self._clock_set_at = message, time.monotonic()
                for mailbox in self._mailboxes.values():
                    mailbox.wake()
            case messages.NewDrawings(files):
                self._files.drawings |= files
            case messages.Languages():
                self.languages.offered = message
                for mailbox in self._mailboxes.values():
                    mailbox.wake()

    def report_presence(self) -> None:
        """Tell the room if a phone has come or gone."""
        present = frozenset(key for key, mailbox in self._mailboxes.items() if mailbox.present)
        if present != self._present:
            self._present = present
            self._send(messages.Present(present))

    async def _file(self, request: web.Request) -> web.Response:
        if request.path == "/" and not self._visited:
            self._visited = True
            self._send(messages.Visited())
        path = "/index.html" if request.path == "/" else request.path
        return self._files.response(path, self.languages.language_of(request))

    async def _enter(self, request: web.Request) -> web.Response:
        entry, device = await _read(request, EnterRequest), request.remote or ""
        # The right code must wait too, or guessing would be no slower.
        if not self._wrong_codes.has_any(device):
            raise RequestRefusedError(HTTPStatus.TOO_MANY_REQUESTS, "guessing")
        if as_code(entry.code) not in self._codes:
            self._wrong_codes.spend(device)
            raise RequestRefusedError(HTTPStatus.FORBIDDEN, "code")
        if self._entries_waiting >= limits.MOST_WAITING_ENTRIES:
            raise RequestRefusedError(HTTPStatus.TOO_MANY_REQUESTS, "too_fast")
        self._entries_waiting += 1
        try:
            return await self._ask_room(entry, request)
        finally:
            self._entries_waiting -= 1

    async def _command(self, request: web.Request) -> web.Response:
        command = await _read(request, CommandRequest)
        with _counted(self._mailbox(command.token)):
            if not self._commands.spend(command.token):
                raise RequestRefusedError(HTTPStatus.TOO_MANY_REQUESTS, "too_fast")
            return await self._ask_room(command, request)

    async def _state(self, request: web.Request) -> web.Response:
        wanted = await _read(request, StateRequest)
        with _counted(self._mailbox(wanted.token)) as mailbox:
            if (code := self.languages.language_of(request).code) != mailbox.language:
                mailbox.language = code
                self._send(messages.Speaks(key_of(wanted.token), code))
            await mailbox.wait_unless_newer_than(wanted.have)
        mailbox = self._mailbox(wanted.token)  # the guest may have been removed meanwhile
        left, limit, running = self._clock
        left -= running * (time.monotonic() - self._clock_set_at)
        news = {
            "tag": mailbox.tag,
            "words": self.languages.language_of(request).tag,
            "clock": {"left": round(max(0, left), 1), "limit": limit, "running": running},
            "state": None if mailbox.tag == wanted.have else msgspec.Raw(mailbox.state),
        }
        return _json(msgspec.json.encode(news))

    def _mailbox(self, token: str) -> Mailbox:
        if (mailbox := self._mailboxes.get(key_of(token))) is None:
            raise RequestRefusedError(HTTPStatus.UNAUTHORIZED, "token")
        return mailbox

    async def _ask_room(
        self, asked: EnterRequest | CommandRequest, request: web.Request
    ) -> web.Response:
        number = next(self._numbers)
        reply = self._replies[number] = asyncio.get_running_loop().create_future()
        self._send(messages.Asking(number, asked, self.languages.language_of(request).code))
        return _json(await asyncio.shield(reply))


@contextmanager
def _counted(mailbox: Mailbox) -> Iterator[Mailbox]:
    if mailbox.waiting >= limits.MOST_WAITING_REQUESTS:
        raise RequestRefusedError(HTTPStatus.TOO_MANY_REQUESTS, "too_fast")
    mailbox.waiting += 1
    try:
        yield mailbox
    finally:
        mailbox.waiting -= 1


async def _read(request: web.Request, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(await request.read(), type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise RequestRefusedError(HTTPStatus.BAD_REQUEST, "malformed") from None


def _json(body: bytes) -> web.Response:
    return web.Response(body=body, content_type="application/json")
