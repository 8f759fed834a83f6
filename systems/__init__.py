"""The rules, as systems that run on a world."""

import game.compat  # noqa: F401 - it makes released names importable
