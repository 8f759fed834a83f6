"""Finds the source text of the game's own modules, of which a release keeps a few for stubs."""

import sys
from pathlib import Path

PACKAGES = ("components", "game", "levels", "resources", "systems")
FROZEN_FOLDER = "api-source"  # in a release it holds a file for each module, as in `game.api.txt`
_ROOT = Path(__file__).parents[2]


def source_file(module: str) -> Path:
    if getattr(sys, "frozen", False):
        return _ROOT / FROZEN_FOLDER / f"{module}.txt"
    return _ROOT.joinpath(*module.split(".")).with_suffix(".py")


def is_the_games(module: str) -> bool:
    return module.partition(".")[0] in PACKAGES
