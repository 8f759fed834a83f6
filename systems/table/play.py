"""Offers the classes of `systems.table.language` that run a game."""

from systems.table.language import Now, Play, listeners_of

__all__ = ["Now", "Play", "listeners_of"]
