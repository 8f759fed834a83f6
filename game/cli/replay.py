"""`sporefield replay`: opens a replay in the game's viewer."""

import argparse
from pathlib import Path

from game.base.errors import BadInputError
from game.cli.modding import start_players_mods
from game.desktop.launch import launch, silence_pyglet
from game.formats.known_files import moves_kept_secret
from game.formats.replay_files import open_any_replay
from game.formats.replays import Replay


def checked(path: Path) -> Replay:
    try:
        replay = open_any_replay(path)
        with moves_kept_secret(replay):
            replay.check()
    except BadInputError as error:
        raise BadInputError(f"{path}: {error}") from None
    return replay


def run(arguments: argparse.Namespace) -> int:
    library = start_players_mods(arguments)
    silence_pyglet()
    launch(checked(arguments.file), library)
    return 0
