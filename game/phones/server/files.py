"""Serves the page's own files and the game's art. No request ever names a path on the disk."""

import html
from functools import cache
from http import HTTPStatus
from pathlib import Path
from string import Template

from aiohttp import web

from game.phones.messages import PageLanguage
from game.phones.server.guards import ART_POLICY
from game.phones.server.refusals import RequestRefusedError
from resources import art
from resources.palette import GANG_COLOURS

PAGE = Path(__file__).parents[1] / "page"
FONT = art.FOLDER.with_name("fonts") / "Comfortaa-Bold.ttf"
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".ttf": "font/ttf",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}
_KEEP_AN_HOUR = "private, max-age=3600"


@cache
def page_files() -> dict[str, bytes]:
    """Read the page and its font, by the paths that they are served at."""
    paths = (path for path in PAGE.rglob("*") if path.suffix in _TYPES)
    files = {f"/{path.relative_to(PAGE).as_posix()}": path.read_bytes() for path in paths}
    return files | {"/font.ttf": FONT.read_bytes()}


@cache
def _shipped_art() -> dict[str, tuple[str, int]]:
    """List every drawing in every gang's colours. What is served must not show what is in play."""
    files = art.FOLDER.rglob("*.svg")
    names = [file.relative_to(art.FOLDER).with_suffix("").as_posix() for file in files]
    colours = range(len(GANG_COLOURS))
    return {f"/art/{colour}/{name}.svg": (name, colour) for name in names for colour in colours}


class Files:
    """Answers every GET request from lists of what may be served."""

    def __init__(self) -> None:
        self.drawings: dict[str, bytes] = {}  # mods' art and Shroomiez, as the room sends them

    def response(self, path: str, language: PageLanguage) -> web.Response:
        if path == "/index.html":
            response = _file(path, _index(language))
        elif path == "/words.json":
            response = _file(path, language.json)
            response.headers["Words-Tag"] = language.tag
        elif path in page_files():
            response = _file(path, page_files()[path])
        elif path in _shipped_art():
            response = _drawing(path, art.source(*_shipped_art()[path]).encode())
        elif path in self.drawings:
            response = _drawing(path, self.drawings[path])
        else:
            raise RequestRefusedError(HTTPStatus.NOT_FOUND, "not_found")
        response.enable_compression()
        return response


def _index(language: PageLanguage) -> bytes:
    """Fill in the page's blanks. A mod may have written the words, so they are escaped."""
    page = Template(page_files()["/index.html"].decode())
    words = {"code": language.code, "title": language.title, "needs_script": language.needs_script}
    return page.substitute({blank: html.escape(text) for blank, text in words.items()}).encode()


def _file(path: str, body: bytes) -> web.Response:
    return web.Response(body=body, headers={"Content-Type": _TYPES[Path(path).suffix]})


def _drawing(path: str, body: bytes) -> web.Response:
    response = _file(path, body)
    response.headers.update({"Content-Security-Policy": ART_POLICY, "Cache-Control": _KEEP_AN_HOUR})
    return response
