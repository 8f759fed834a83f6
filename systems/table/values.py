"""Says what a card is worth in a game, and what numbers a Shroom has there."""

import hashlib

from components.table.games import Pieces
from components.table.pieces import STAR, STRENGTHS, Card, Shroom

HIGHEST_USUAL_STAT = 20


def card_value(box: Pieces, card: Card) -> int:
    """Return what a card counts for, in a battle or in a hand's total."""
    for rank, value in box.card_values:
        if rank == card.rank:
            return value
    if card.rank in STRENGTHS:
        return STRENGTHS[card.rank]
    return next(own.value for own in box.own_cards if own.name == card.rank)


def is_wild(box: Pieces, card: Card) -> bool:
    """Say whether a card matches any other on the shared pile."""
    if card.rank == STAR:
        return box.wild_stars
    return any(own.wild and own.name == card.rank for own in box.own_cards)


def stats_of(box: Pieces, shroom: Shroom) -> dict[str, int]:
    """Return the numbers on a Shroom.

    Any that the game does not list follows from the names alone, so a home-made Shroom has its own.
    """
    name = shroom.name.casefold()
    listed = next((numbers for whose, numbers in box.shroom_stats if whose.casefold() == name), ())
    made_up = {stat: _made_up(f"{name} {stat.casefold()}") for stat in box.stats}
    return made_up | dict(zip(box.stats, listed, strict=False))


def _made_up(seed: str) -> int:
    return int.from_bytes(hashlib.sha256(seed.encode()).digest()) % HIGHEST_USUAL_STAT + 1
