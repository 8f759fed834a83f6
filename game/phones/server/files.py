"""Serves the page's own files and the game's art. No request ever names a path on the disk."""

import json
from functools import cache
from pathlib import Path

from aiohttp import web

from game.phones.server.guards import ART_POLICY
from resources import art
from resources.palette import GANG_COLOURS
from resources.words import phrases

PAGE = Path(__file__).parents[1] / "page"
FONT = art.FOLDER.with_name("fonts") / "Comfortaa-Bold.ttf"
WORDS_PREFIX = "page."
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
    """Read the page, its font and its words, by the paths that they are served at."""
    paths = (path for path in PAGE.rglob("*") if path.suffix in _TYPES)
    files = {f"/{path.relative_to(PAGE).as_posix()}": path.read_bytes() for path in paths}
    words = {
        key.removeprefix(WORDS_PREFIX): phrase
        for key, phrase in phrases().items()
        if key.startswith(WORDS_PREFIX)
    }
    return files | {"/font.ttf": FONT.read_bytes(), "/words.json": json.dumps(words).encode()}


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

    def response(self, path: str) -> web.Response:
        if path in page_files():
            response = _file(path, page_files()[path])
        elif path in _shipped_art():
            response = _drawing(path, art.source(*_shipped_art()[path]).encode())
        elif path in self.drawings:
            response = _drawing(path, self.drawings[path])
        else:
            raise web.HTTPNotFound
        response.enable_compression()
        return response


def _file(path: str, body: bytes) -> web.Response:
    return web.Response(body=body, headers={"Content-Type": _TYPES[Path(path).suffix]})


def _drawing(path: str, body: bytes) -> web.Response:
    response = _file(path, body)
    response.headers.update({"Content-Security-Policy": ART_POLICY, "Cache-Control": _KEEP_AN_HOUR})
    return response
