"""Tells the page where to fetch each layer of a picture, and where it lies."""

import hashlib
from itertools import product
from typing import Any, NamedTuple

from components.lobby import Person
from resources import art
from resources.figure_layers import badge_layers
from resources.mod_assets import Assets, active_assets
from resources.palette import GANG_COLOURS

Json = dict[str, Any]


class ImageLayer(NamedTuple):
    """One image, and its box about the picture's anchor. A tile is 100 units wide."""

    path: str
    left: float
    top: float
    width: float
    height: float


Picture = list[ImageLayer]  # the first is at the bottom


class Drawings:
    """Describes pictures, and collects those that the server does not have among its files."""

    def __init__(self) -> None:
        self._files: dict[str, bytes] = {}
        self._unsent: list[str] = []
        self._mods_assets: Assets | None = None

    def art(self, names: str, colour: int = 0) -> Picture:
        """Describe layers of art in a gang's colours, named as in `badge/0 + ui/crown`."""
        return [self._layer(name.strip(), colour) for name in names.split("+")]

    def portrait(self, person: Person, mood: str = "") -> Picture:
        return self.art(badge_layers(person, mood))

    def svg(self, text: str) -> ImageLayer:
        """Describe a drawing that was made just now, such as a Shroom."""
        return ImageLayer(self.add(text.encode(), ".svg"), *art.view_box(text))

    def add(self, data: bytes, suffix: str) -> str:
        """Have a `.svg` or a `.png` served, and return its path, which comes from its contents."""
        path = f"/drawings/{hashlib.sha256(data).hexdigest()[:20]}{suffix}"
        if path not in self._files:
            self._files[path] = data
            self._unsent.append(path)
        return path

    def unsent(self) -> dict[str, bytes]:
        """Return the files that the server has yet to be sent, and count them as sent."""
        # All of the mods' art is served from the start, so that what is served gives nothing away.
        if (assets := active_assets()) is not self._mods_assets:
            self._mods_assets = assets
            for name, colour in product(assets.art, range(len(GANG_COLOURS))):
                self.svg(art.source(name, colour))
        paths, self._unsent = self._unsent, []
        return {path: self._files[path] for path in paths}

    def forget_what_was_sent(self) -> None:
        self._unsent = list(self._files)

    def _layer(self, name: str, colour: int) -> ImageLayer:
        source = art.source(name, colour)
        if ":" not in name and name not in active_assets().art:
            return ImageLayer(f"/art/{colour}/{name}.svg", *art.view_box(source))
        return self.svg(source)
