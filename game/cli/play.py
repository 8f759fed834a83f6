"""`sporefield` with no command: the game itself."""

import argparse

from game.desktop.launch import launch


def run(arguments: argparse.Namespace) -> int:
    launch()
    return 0
