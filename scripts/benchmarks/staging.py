"""The real window, with a party in it."""

import tempfile
from dataclasses import replace
from pathlib import Path

from components.lobby import Secrecy
from game.desktop.launch import silence_pyglet, trim_pyglet
from game.rounds.history import RoundHistory
from levels.diagram import diagram
from levels.fields import generate

FRAME = 1 / 60
# Twenty mushrooms, and a move that sets off several waves of deaths.
MOVE = "step d9 e9"
BRAWL = """
    11 | T1  .   L0  L2  .   .   .   .   L0
    10 | S2  S0  .   L1  .   .   .   .   .
     9 | S1  T0  .   .   .   .   .   .   .
     8 | S3  S1  .   T3  .   L2  .   .   .
     7 | S0  .   .   .   L3  .   S2  .   .
     6 | .   .   .   .   .   .   .   .   L3
     5 | .   .   .   .   .   .   .   S3  .
     4 | .   .   L1  .   .   T2  .   .   .
         c   d   e   f   g   h   i   j   k"""


def brawl():
    return replace(diagram(BRAWL, size=13, gangs=4), terrain=generate(4, 3))


def guest_name(number):
    return "Guest" + "".join("aeiouy"[n] for n in divmod(number, 6))


def party(people, position=None, **settings):
    silence_pyglet()
    trim_pyglet()
    from game.desktop.game_window import GameWindow
    from game.desktop.party.lobby_scene import LobbyScene

    folder = tempfile.TemporaryDirectory()
    window = GameWindow(Path(folder.name), 1)
    window.folder, app = folder, window.app
    app.change(**{"secrecy": Secrecy.OPEN, "take_backs": True} | settings)
    app.games.party.set_rules(app.settings.house, app.settings.secrecy)
    for number in range(people):
        app.games.party.session.sign_in(guest_name(number))
    app.stack.push(LobbyScene(app))
    app.games.party.session.move_on()
    if position is not None:
        app.games.party.session.replace_round(RoundHistory(position))
    return window


def frame(window, seconds=FRAME):
    window.dispatch_events()
    window.on_update(seconds)
    window.draw(seconds)
    window.ctx.finish()
