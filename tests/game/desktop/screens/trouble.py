"""How to get to the screens that show hand-overs and warnings."""

from dataclasses import replace

from components.lobby import Secrecy
from components.tiles import parse_tile
from components.views import Cap
from levels.diagram import diagram
from tests.game.desktop.screens.walks import action, skirmish

AMBUSH = """
7 | .  .   .   m  m  m   .
6 | .  S1  T1  m  m  mS1 .
5 | .  .   .   m  m  m   .
4 | .  L0  .   .  .  .   T0
3 | .  .   .   S0 S0 .   .
    b  c   d   e  f  g   h
"""
MEADOW = """
6 | .  .  .  L1
5 | g  g  .  .
4 | L0 g  .  .
3 | .  .  .  gS0
    c  d  e  f
"""


def open_turn(hand, people):
    hand.driver.party(people)


def warned(hand, people):
    hand.driver.party(people[:2], diagram(AMBUSH))
    hand.take_the_device()


def warned_among_four(hand, people):
    """The skirmish, with the last gang's web one step from the mover's."""
    view = skirmish()
    tiles = {"h2": "stumpling", "h3": "stumpling", "h4": "leader", "i3": "trapper"}
    caps = tuple(Cap(parse_tile(name), role) for name, role in tiles.items())
    hand.driver.party(
        people, replace(view, gangs=(*view.gangs[:3], replace(view.gangs[3], mushrooms=caps)))
    )
    hand.take_the_device()
    for _ in range(3):  # the search goes on with each frame
        hand.driver.app.compose()


def breaking_a_web(hand, people):
    warned(hand, people)
    hand.driver.point_out(action(hand.driver, "step f3 g2"))
    hand.driver.wait(0.2)


def asked_again(hand, people):
    warned(hand, people)
    hand.pick(action(hand.driver, "step c4 c5"))


def in_a_meadow(hand, people):
    hand.driver.app.change(secrecy=Secrecy.CROWD)
    hand.driver.party(people[:2], diagram(MEADOW))


def able_to_hide(hand, people):
    in_a_meadow(hand, people)
    hand.driver.app.compose()
    hand.press_tile(parse_tile("c4"))


def aiming_at_grass(hand, people):
    in_a_meadow(hand, people)
    hand.driver.point_out(action(hand.driver, "step c4 d5"))


def looking_away(hand, people):
    in_a_meadow(hand, people)
    hand.pick(action(hand.driver, "step c4 d5"))


SCREENS = {
    "open-turn": ("FieldScene", open_turn),
    "warning": ("FieldScene", warned),
    "warning-among-four": ("FieldScene", warned_among_four),
    "broken-web": ("FieldScene", breaking_a_web),
    "ask-again": ("FieldScene", asked_again),
    "crowd-hidden": ("FieldScene", in_a_meadow),
    "able-to-hide": ("FieldScene", able_to_hide),
    "crowd-grass": ("FieldScene", aiming_at_grass),
    "look-away": ("FieldScene", looking_away),
}
