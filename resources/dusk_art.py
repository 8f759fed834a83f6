"""Draws the dusk as SVG: the starry dark that has fallen, and the sunset on the next ring."""

import math
from functools import cache
from random import Random

TILE = 100  # in a drawing's units
SCALLOPS = 2  # along each tile's side
STARS_IN_A_TILE = 1.6
_SKY = (
    '<radialGradient id="sky" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="{far}">'
    '<stop offset="{near}" stop-color="#3d2a72"/><stop offset="1" stop-color="#0e0c2b"/>'
    "</radialGradient>"
)


def _square(half: float) -> str:
    return f"M{-half} {-half}H{half}V{half}H{-half}z"


def _cloud_edge(tiles: int, bulge: float) -> str:
    """Outline a square of tiles with scallops that bulge in towards it, as a bank of cloud does."""
    count = tiles * SCALLOPS
    half = tiles * TILE / 2 + bulge
    step = 2 * half / count
    sides = ((step, 0), (0, step), (-step, 0), (0, -step))
    arcs = "".join(f"a{step * 0.62} {step * 0.62} 0 0 0 {x} {y}" * count for x, y in sides)
    return f"M{-half} {-half}{arcs}z"


def _stars(size: int, lit: int) -> str:
    """Scatter the same stars for every ring, and keep those that lie well inside the dark."""
    luck, reach, stars = Random(size), size * TILE / 2 - 10, []
    for number in range(round(size * size * STARS_IN_A_TILE)):
        x, y, r = luck.uniform(-reach, reach), luck.uniform(-reach, reach), luck.uniform(1, 2.6)
        if max(abs(x), abs(y)) < lit * TILE / 2 + 30:
            continue
        if number % 7:
            stars.append(f'<circle cx="{x}" cy="{y}" r="{r}" opacity="{r / 3}"/>')
        else:
            r = 4 * r + 2
            points = f"q0 {r} {r} {r}q{-r} 0 {-r} {r}q0 {-r} {-r} {-r}q{r} 0 {r} {-r}"
            stars.append(f'<path d="M{x} {y - r}{points}"/>')
    return f'<g fill="#fff3c9">{"".join(stars)}</g>'


def _drawing(size: int, body: str) -> str:
    half = size * TILE / 2
    box = f"{-half} {-half} {2 * half} {2 * half}"
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{body}</svg>'


@cache
def dark(size: int, rings: int) -> str:
    """Draw the outer `rings` of a field."""
    lit, half = size - 2 * rings, size * TILE / 2
    edge, far = _cloud_edge(lit, 9), half * math.sqrt(2)
    body = (
        _SKY.format(far=far, near=lit * TILE / 2 / far)
        + f'<path d="{edge}" fill="none" stroke="#7a4fc0" stroke-width="22" opacity=".25"/>'
        + f'<path d="{_square(half)}{edge}" fill-rule="evenodd" fill="url(#sky)" opacity=".93"/>'
        + f'<path d="{_cloud_edge(lit, 24)}" fill="none" stroke="#5b3fa0" stroke-width="5" '
        'stroke-linejoin="round" opacity=".6"/>'
        + f'<path d="{edge}" fill="none" stroke="#d7a6ff" stroke-width="3.5" '
        'stroke-linejoin="round"/>' + _stars(size, lit)
    )
    return _drawing(size, body)


@cache
def sunset(size: int, rings: int) -> str:
    """Draw the ring that is next, from violet at its back to rose at its front."""
    inner, bands = (size / 2 - rings - 1) * TILE, 10
    body = ""
    for band in range(bands):
        out = band / (bands - 1)
        colour = f"rgb({round(235 - 145 * out)},{round(110 - 65 * out)},{round(150 + 30 * out)})"
        near, far = (inner + TILE * n / bands for n in (band, band + 1))
        body += (
            f'<path d="{_square(far)}{_square(near)}" fill-rule="evenodd" fill="{colour}" '
            f'opacity="{0.36 + 0.34 * out}" shape-rendering="crispEdges"/>'
        )
    return _drawing(size, body)


@cache
def boundary(size: int, rings: int) -> str:
    """Draw the dotted line inside which a mushroom is safe from the next ring."""
    line = f'<path d="{_square((size / 2 - rings - 1) * TILE)}" fill="none" stroke-linecap="round"'
    dots = f'stroke-dasharray="0.01 {TILE / 5 - 0.01}"'
    body = f'{line} {dots} stroke="#2a1740" stroke-width="11"/>'
    body += f'{line} {dots} stroke="#ffd9f0" stroke-width="6.5"/>'
    return _drawing(size, body)


def sunset_opacity(turns_left: int) -> float:
    """The sunset deepens as the count runs down."""
    return 0.4 + 0.6 / max(1, turns_left - 1)
