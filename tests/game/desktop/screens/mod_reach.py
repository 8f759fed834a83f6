"""How to get to a mod's settings, and to the screens on which mods draw numbers and fog."""

from components.extras import PLAYER
from components.lobby import Secrecy
from game.rounds.mod_marks import marks_on
from levels.diagram import diagram
from tests.game.desktop.screens.walks import presses
from tests.game.mods.test_look import MURK
from tests.modding import one_file, pot, write

FIELD = """
7 | .  .  .  S1 L1
6 | .  .  .  gT1 .
5 | .  .  .  .  .
4 | L0 S0 .  .  .
3 | .  mT0 .  .  .
    c  d  e  f  g
"""
COUNTS = """
from game import api
from .words import Pot

@api.component
class Luck:
    clovers: int

@api.component
class Venom:
    drops: int

def be_lucky(now, answer):
    for shroom in now.play.cast:
        now.world.set(shroom, Venom(4))
    now.play.set(now.seat, Luck(2 + now.seat))

def table_plugin(language):
    language.deeds["be lucky"] = api.Deed(be_lucky)
    language.secrets.reveal(Luck)
    language.secrets.reveal(Venom)

def dress(look):
    look.add_number(Pot)
    look.add_number(Luck)
    look.add_number(Venom)
"""


def turn_on(hand, name):
    runner = hand.driver.app.mod_runner
    runner.library.scan()
    runner.switch(runner.library.named(name))


def data_mod(hand, people):
    presses("more", "mods", "mod 4")(hand, people)


def data_mod_running(hand, people):
    data_mod(hand, people)
    hand.press("switch 4")


def language_running(hand, people):
    folder = hand.driver.app.mod_runner.library.folder / "fr"
    folder.mkdir(parents=True, exist_ok=True)
    write(folder / "language.toml", '[language]\nname = "Français"\n')
    turn_on(hand, "fr")
    presses("more", "mods")(hand, people)


def mod_settings(hand, people):
    data_mod(hand, people)
    hand.press("settings")


def in_the_fog(hand, people):
    one_file(hand.driver.app.mod_runner.library.folder, "murk", MURK)
    turn_on(hand, "murk")
    hand.driver.app.change(secrecy=Secrecy.PASS)
    hand.driver.party(people[:2], diagram(FIELD))
    hand.take_the_device()


def table_with_components(hand, people, more=""):
    folder = pot(hand.driver.app.mod_runner.library.folder)
    write(folder / "counts.py", COUNTS)
    game = folder / "games" / "pot.toml"
    write(game, game.read_text("utf-8").replace('do = ["put', 'do = ["be lucky", "put') + more)
    turn_on(hand, "pot")
    presses("table", "page right", "pot:pot", "start")(hand, people)
    table = hand.driver.app.games.table
    for _ in range(20):
        hand.driver.wait(1)
        if marks_on(table.view().extras, PLAYER, 1):
            break
        if table.choices():
            table.play(table.choices()[0])
    hand.driver.settle()


SCREENS = {
    "data-mod": ("ModsScene", data_mod),
    "data-mod-running": ("ModsScene", data_mod_running),
    "language-running": ("ModsScene", language_running),
    "mod-settings": ("ModSettingsScene", mod_settings),
    "mod-fog": ("FieldScene", in_the_fog),
    "mod-table": ("TableScene", table_with_components),
}
