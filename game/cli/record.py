"""`sporefield record`: a replay, or a fresh match between bots, as an animated GIF."""

import argparse
import os
import secrets
import sys

from components.lobby import HouseRules, Secrecy
from components.world import PUBLIC
from game.base.errors import BadInputError
from game.bots.field.levels import choose_with
from game.cli.modding import start_players
from game.cli.output import check_out, write_out
from game.cli.replay import checked
from game.desktop.launch import explained
from game.formats.field.replays import FieldReplay
from game.session.party.session import PartySession

NARROWEST = 160


def bot_match(players: int, seed: int) -> FieldReplay:
    evening = PartySession(seed % 2**32, HouseRules(turn_limit=150 * players), Secrecy.OPEN)
    for seat in range(players):
        evening.add_bot("easy" if seat % 2 else "normal")
    evening.move_on()
    while not evening.finished:
        bout, level = evening.bout, evening.bot_to_move
        assert bout is not None and level is not None
        memory = bout.memory(bout.view(PUBLIC).to_move or 0)
        evening.play_for_bot(
            choose_with(bout.mods, level, memory, evening.round_name, bout.options)
        )
        evening.shown()
    return evening.finished[0]


def run(arguments: argparse.Namespace) -> int:
    check_out(arguments.out, ".gif")
    if arguments.players < 2 or arguments.width < NARROWEST:
        raise BadInputError(f"--players must be at least 2, and --width at least {NARROWEST}")
    seed = secrets.randbits(32) if arguments.seed is None else arguments.seed
    library = start_players(arguments)
    replay = checked(arguments.file) if arguments.file else bot_match(arguments.players, seed)
    if sys.platform == "linux":
        os.environ["ARCADE_HEADLESS"] = "1"  # arcade reads it as it is imported
    with explained():
        from game.desktop.gif_recorder import record

        gif = record(replay, arguments.turns, arguments.width, library)
    write_out(arguments.out, gif)
    return 0
