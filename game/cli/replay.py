"""`sporefield replay`: opens a replay in the game's viewer."""

import argparse
from pathlib import Path

from game.base.errors import BadInputError
from game.cli.changed_mods import saying_what_is_left
from game.cli.modding import start_players_mods
from game.cli.output import complain
from game.desktop.launch import launch, silence_pyglet
from game.formats.known_files import moves_kept_secret
from game.formats.replay_files import open_any_replay
from game.formats.replays import Replay
from game.formats.update_notes import update_note
from resources.words import say


def checked(path: Path) -> Replay:
    try:
        with saying_what_is_left(path):
            replay = open_any_replay(path)
            with moves_kept_secret(replay):
                replay.check()
    except BadInputError as error:
        raise BadInputError(f"{path}: {error}") from None
    if note := update_note(replay):
        complain(say("command.note", file=path, note=note))
    return replay


def run(arguments: argparse.Namespace) -> int:
    library = start_players_mods(arguments)
    silence_pyglet()
    launch(checked(arguments.file), library)
    return 0
