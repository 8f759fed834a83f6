"""`sporefield replay`: opens a replay in the game's viewer."""

import argparse
from pathlib import Path

from game.desktop.launch import launch
from game.match.checks import BadInputError
from game.match.replays import Replay, open_replay


def checked(path: Path) -> Replay:
    try:
        replay = open_replay(path)
        replay.bout()
    except BadInputError as error:
        raise BadInputError(f"{path}: {error}") from None
    return replay


def run(arguments: argparse.Namespace) -> int:
    launch(checked(arguments.file))
    return 0
