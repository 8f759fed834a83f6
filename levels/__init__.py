"""Holds the fields, lessons, puzzles and table games as data, with their loaders."""

import game.compat  # noqa: F401 - it makes released names importable
