"""Art, sound, fonts, interface text and the input map, with their loaders."""

import game.compat  # noqa: F401 - it makes released names importable
