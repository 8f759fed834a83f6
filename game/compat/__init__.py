"""Keeps released names working. Nothing else in the project may use them.

Each top-level package imports this one, so an old name works whichever is imported first.
"""

import sys

from game.compat.importing import OldNameFinder

sys.meta_path.insert(0, OldNameFinder())
