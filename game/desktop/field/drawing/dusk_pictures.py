"""Paints the dusk's drawings for a field that is `span` wide."""

from resources import art, dusk_art
from resources.art import Cutout


def _painted(svg: str, zoom: float, size: int, span: float) -> Cutout:
    return art.rasterise(svg, zoom * span / (size * dusk_art.TILE))


def dark(zoom: float, size: int, rings: int, span: float) -> Cutout:
    return _painted(dusk_art.dark(size, rings), zoom, size, span)


def sunset(zoom: float, size: int, rings: int, span: float) -> Cutout:
    return _painted(dusk_art.sunset(size, rings), zoom, size, span)


def boundary(zoom: float, size: int, rings: int, span: float) -> Cutout:
    return _painted(dusk_art.boundary(size, rings), zoom, size, span)
