"""Checks where each request comes from, and tells the browser what the page may do."""

from collections.abc import Collection
from http import HTTPStatus

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from game.phones.limits import DEVICE_RATE, LARGEST_REQUEST
from game.phones.server.allowance import Allowance
from game.phones.server.languages import LanguageChooser
from game.phones.server.refusals import RequestRefusedError

PAGE_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
# A mod's drawing may hold a script. This stops it even if the drawing is opened by itself.
ART_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox"
_HEADERS = {
    "Content-Security-Policy": PAGE_POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def guard(hosts: Collection[str], languages: LanguageChooser) -> Middleware:
    """Make the check that comes before every route. `hosts` are the server's own names.

    The Host header stops a site that points its name at this machine, and the Origin header
    stops a page on another site.
    """
    allowance = Allowance(DEVICE_RATE)

    @web.middleware
    async def check(request: web.Request, handler: Handler) -> web.StreamResponse:
        host = request.headers.get("Host", "").lower()
        try:
            if not allowance.spend(request.remote or ""):
                raise RequestRefusedError(HTTPStatus.TOO_MANY_REQUESTS, "too_fast")
            if host not in hosts:
                raise RequestRefusedError(HTTPStatus.FORBIDDEN, "host")
            if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
                raise RequestRefusedError(HTTPStatus.FORBIDDEN, "origin")
            if (request.content_length or 0) > LARGEST_REQUEST:
                raise RequestRefusedError(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "too_large")
            return await handler(request)
        except RequestRefusedError as refusal:
            return refusal.response(languages.language_of(request), request.method)

    return check


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    """Give every response the policy's headers, unless it has set its own."""
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
    response.headers["Server"] = "Sporefield"
