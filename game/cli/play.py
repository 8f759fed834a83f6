"""`sporefield` with no command opens the game itself."""

import argparse

from game.cli.modding import players_library
from game.desktop.launch import launch


def run(arguments: argparse.Namespace) -> int:
    launch(None, players_library(arguments), dev=getattr(arguments, "dev", False))
    return 0
