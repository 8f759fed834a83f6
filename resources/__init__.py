"""Holds the art, sound, fonts, interface text and input map, with their loaders."""

import game.compat  # noqa: F401 - it makes released names importable
