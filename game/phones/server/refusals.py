"""Words the server's refusals for the page to show."""

from http import HTTPStatus

from aiohttp import web

from resources.words import say


class RequestRefusedError(Exception):
    """A request gets this status. `reason` is a key under `phones.refusal` in the game's text."""

    def __init__(self, status: HTTPStatus, reason: str) -> None:
        super().__init__(reason)
        self.status, self.reason = status, reason

    def response(self) -> web.Response:
        words = say(f"phones.refusal.{self.reason}")
        return web.json_response({"refusal": words}, status=self.status)
