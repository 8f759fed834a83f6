"""`sporefield` with no command: the game itself."""

import argparse
import sys

from game.desktop.launch import NoWindowError, launch


def run(arguments: argparse.Namespace) -> int:
    try:
        launch()
    except NoWindowError as error:
        print(error, file=sys.stderr)
        return 1
    return 0
