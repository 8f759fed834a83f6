"""How to get to the screens that show Quick rounds and the dusk."""

from dataclasses import replace

from components.field import Dusk
from components.lobby import Secrecy
from components.presets import PRESETS, QUICK
from components.tiles import holds, inside, parse_tile
from components.views import Cap
from systems.field.round import Round
from tests.game.desktop.screens.walks import ROLES, presses


def quick_opening(gangs=4):
    return Round.new(gangs, 5, optional_rules=PRESETS[QUICK]).position()


def closing_in(dusk, layout):
    """A Quick round of four gangs, with these mushrooms on the field and the rest in reserve."""
    view, gangs = quick_opening(), []
    for gang, caps in zip(view.gangs, layout, strict=True):
        mushrooms = sorted(
            (Cap(parse_tile(c[1:]), ROLES[c[0]]) for c in caps.split()), key=lambda c: c.at
        )
        spent = [cap.role for cap in mushrooms]
        full = {"leader": 1, "trapper": 1, "stumpling": 2}
        gangs.append(
            replace(
                gang,
                homes=tuple(at for at in gang.homes if holds(inside(9, dusk.rings), at)),
                mushrooms=tuple(mushrooms),
                reserve=tuple((role, count - spent.count(role)) for role, count in full.items()),
            )
        )
    return replace(view, gangs=tuple(gangs), dusk=dusk)


def at(position):
    def walk(hand, people):
        hand.driver.app.change(secrecy=Secrecy.OPEN)
        hand.driver.party(people, position())

    return walk


def second_ring():
    return closing_in(Dusk(1, 2, 3), ("Lc3 Sd3 Tc2", "Lc7 Sb7 Sc6", "Lg7 Tf7", "Lg3 Sg4 Sh3 Th4"))


def last_ring():
    return closing_in(Dusk(3, 3, 3), ("Ld4", "Ld6", "Lf6", "Lf4"))


SCREENS = {
    "quick": ("FieldScene", at(quick_opening)),
    "dusk": ("FieldScene", at(second_ring)),
    "last-light": ("FieldScene", at(last_ring)),
    "quick-settings": ("SettingsScene", presses("settings", "quick", "charge")),
}
