"""The released plugins of the field game still add up to its rules, and can still be left out."""

from importlib import import_module
from random import Random

from components.world import EVERYTHING, PUBLIC
from levels.diagram import diagram
from systems.field.core import CORE
from systems.field.round import Round
from systems.field.rules import Rules
from tests.fields import dead, melee, play

PARTS = [
    *("gangs", "ground", "deploying", "movement", "drops", "mycelium"),
    *("kills", "traps", "deadwood", "victory", "visibility"),
]


def rules_from(parts):
    return Rules(*(import_module(f"systems.field.{part}").plugin for part in parts))


def test_together_they_play_as_the_built_in_rules_do():
    rules = rules_from(PARTS)
    optional = ("core:dusk", "core:charge", "core:dark", "core:nightfall", "core:two_against_two")
    assert [*rules.schedule.systems()] == [
        it for it in CORE.schedule.systems() if it not in optional
    ]
    for seed in range(10):
        luck = Random(seed)
        position = melee(luck, 2)
        old, new = Round(position, rules=rules), Round(position)
        while new.result is None and new.depth < 20:
            assert old.actions() == new.actions()
            action = luck.choice(new.actions())
            old.play(action)
            new.play(action)
            assert all(old.beats(who) == new.beats(who) for who in (EVERYTHING, PUBLIC, 0, 1))


def test_one_can_be_left_out():
    position = diagram("5 | L0 . S1\n c d e")
    peaceful = rules_from(part for part in PARTS if part not in ("kills", "traps"))
    assert dead(play(Round(position, rules=rules_from(PARTS)), "step c5 d5")) == "e5"
    assert dead(play(Round(position, rules=peaceful), "step c5 d5")) == ""
