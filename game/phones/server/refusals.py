"""Words the server's refusals for the page to show."""

from http import HTTPStatus

import msgspec
from aiohttp import web

from game.phones.messages import PageLanguage


class RequestRefusedError(Exception):
    """A request gets this status. `reason` is a key under `phones.refusal` in the game's text."""

    def __init__(self, status: HTTPStatus, reason: str) -> None:
        super().__init__(reason)
        self.status, self.reason = status, reason

    def response(self, language: PageLanguage, method: str) -> web.Response:
        """The page posts, and reads JSON. Whoever gets an address reads the answer as it is."""
        words = language.refusals[self.reason]
        if method != "POST":
            return web.Response(text=words, status=self.status)
        body = msgspec.json.encode({"refusal": words})
        return web.Response(body=body, status=self.status, content_type="application/json")
