"""How each rival thinks: a budget, what it counts as valuable, and its style."""

from dataclasses import replace

from msgspec import structs

from components.actions import Action
from components.field import Options
from components.mods import Mods
from game.bots.field.levels import LEVELS
from game.bots.field.memory import Memory
from game.bots.field.rivals import styles
from game.bots.field.terms import HAND_SET, Terms
from game.bots.field.thinking import FieldBotLevel, think
from game.mods.plugins import rules_of

_CHARGER = structs.replace(HAND_SET, distance=-4)
_BUILDER = structs.replace(HAND_SET, square=(0, 4, 12, 24, 24), home=12)
_TRAPPER = structs.replace(HAND_SET, trap=16)
_AMBUSHER = structs.replace(HAND_SET, hidden=14)
_TUNNELLER = structs.replace(HAND_SET, on_hole=6)
_SCHEMER = structs.replace(HAND_SET, trap=10, hidden=6)


def _hasty(whim: float, liking: styles.Liking | None, terms: Terms = HAND_SET) -> FieldBotLevel:
    """Such a rival looks only at its own move, as the easy bot does."""
    return replace(LEVELS["easy"], whim=whim, terms=terms, liking=liking)


def _wary(whim: float, chase: int, liking: styles.Liking, terms: Terms) -> FieldBotLevel:
    """Such a rival also follows a threat to a leader, for `chase` moves."""
    return replace(_hasty(whim, liking, terms), chase=chase)


RIVAL_LEVELS = {
    "dawdle": _hasty(700, styles.wandering),
    "flit": _hasty(500, None),
    "prickle": _hasty(120, styles.charging, _CHARGER),
    "hopkin": _hasty(45, styles.tunnelling, _TUNNELLER),
    "timber": _wary(45, 1, styles.building, _BUILDER),
    "tangle": _wary(30, 1, styles.trapping, _TRAPPER),
    "puddock": _wary(25, 2, styles.ambushing, _AMBUSHER),
    "delve": FieldBotLevel(150, 2, 2, 1, whim=45, terms=_TUNNELLER, liking=styles.tunnelling),
    "humbug": LEVELS["normal"],
    "slink": FieldBotLevel(1100, 4, 3, 3, whim=6, terms=_SCHEMER, liking=styles.scheming),
    "russet": LEVELS["hard"],
    "hoolet": LEVELS["expert"],
}
# The others take a silent turn in the moss for a trap, and step round it. These walk into it.
_UNSUSPECTING = ("dawdle", "flit", "prickle", "hopkin", "timber", "puddock", "delve")


def choose_as_rival(mods: Mods, rival: str, memory: Memory, seed: str, options: Options) -> Action:
    """Pick a rival's action. The same seed and the same things seen give the same one."""
    if rival in _UNSUSPECTING:
        memory = replace(memory, suspects=())
    return think(RIVAL_LEVELS[rival], memory, seed, options, rules_of(mods))
