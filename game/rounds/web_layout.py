"""Chooses which of a group's threads are drawn, and where its strength is written."""

import math
from functools import lru_cache
from itertools import product

from components.tiles import Mask, Tile, column_row, tiles_of

Link = tuple[Tile, Tile]


@lru_cache(maxsize=256)
def number_spot(members: Mask, size: int) -> tuple[float, float]:
    """Choose where a web's strength is written, as a column and a row.

    It is the corner of a tile, so it hides no face. The corner that most members share is best.
    """
    spots = [column_row(at) for at in tiles_of(members)]
    middle = [sum(along) / len(spots) for along in zip(*spots, strict=True)]
    corners = [(x + a, y + b) for x, y in spots for a, b in product((-0.5, 0.5), repeat=2)]
    inside = [it for it in corners if min(it) > 0 and max(it) < size - 1]
    return min(inside, key=lambda it: (-corners.count(it), math.dist(it, middle), it))


@lru_cache(maxsize=256)
def fewest_links(links: tuple[Link, ...]) -> tuple[Link, ...]:
    """Choose the shortest links that still join every member, so that a chain is no tangle."""
    joined = {at: {at} for link in links for at in link}
    kept = []
    for one, other in sorted(links, key=lambda link: math.dist(*map(column_row, link))):
        if other not in joined[one]:
            both = joined[one] | joined[other]
            joined |= dict.fromkeys(both, both)
            kept.append((one, other))
    return tuple(kept)
