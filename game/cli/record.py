"""`sporefield record`: a replay, or a fresh match between bots, as an animated GIF."""

import argparse
import os
import secrets
import sys

from components.lobby import HouseRules
from game.base.background_worker import InlineWorker
from game.base.errors import BadInputError
from game.cli.modding import start_players_mods
from game.cli.output import check_out, write_out
from game.cli.replay import checked
from game.desktop.launch import explained, silence_pyglet
from game.formats.replays import Replay
from game.session.party.bots import PartyBots
from game.session.party.session import PartySession
from resources.words import say

NARROWEST = 160


def bot_match(players: int, seed: int) -> Replay:
    """Have easy and normal bots play one round."""
    party = PartySession(seed % 2**32, HouseRules(turn_limit=150 * players))
    for seat in range(players):
        party.add_bot("easy" if seat % 2 else "normal")
    party.move_on()
    bots = PartyBots(party, InlineWorker())
    while not party.finished:
        bots.update(0)
    return party.finished[0]


def run(arguments: argparse.Namespace) -> int:
    check_out(arguments.out, ".gif")
    if arguments.players < 2 or arguments.width < NARROWEST:
        raise BadInputError(say("command.bad_recording", least=NARROWEST))
    seed = secrets.randbits(32) if arguments.seed is None else arguments.seed
    library = start_players_mods(arguments)
    replay = checked(arguments.file) if arguments.file else bot_match(arguments.players, seed)
    if sys.platform == "linux":
        os.environ["ARCADE_HEADLESS"] = "1"  # arcade reads it as it is imported
    silence_pyglet()
    with explained():
        from game.desktop.gif_recorder import record

        gif = record(replay, arguments.turns, arguments.width, library)
    write_out(arguments.out, gif)
    return 0
