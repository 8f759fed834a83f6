"""Frozen data with no behaviour: what things are, what players do and what happened."""

import game.compat  # noqa: F401 - it makes released names importable
