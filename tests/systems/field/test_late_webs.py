"""Webs are counted only when something asks for them, and come out as if counted at once."""

import esper
import pytest

from components.actions import PASS
from components.events import Died
from components.field import Leaders, Mushroom, Role
from components.tiles import mask_of
from components.views import Group
from components.world import At
from levels.diagram import diagram
from systems.engine.world import System
from systems.field.core import core_rules
from systems.field.round import Round
from tests.fields import at, start

PAIR = "3 | S0 S0 . . S1\nc d e f g"


def test_a_turn_keeps_its_webs_after_it_is_undone():
    round_ = start(PAIR)
    turn = round_.push(next(it for it in round_.actions() if str(it) == "step d3 d4"))
    round_.undo()
    assert [group.links for group in turn.groups] == [((at("c3"), at("d4")),)]


def test_a_mods_mushrooms_of_no_gang_make_no_web():
    round_ = start(PAIR)
    for tile in ("c6", "d6"):
        round_.world.spawn(Mushroom(7), Role("stumpling"), At(at(tile)))
    assert [group.gang for group in round_.push(PASS).groups] == [0]


def test_a_system_that_asks_esper_itself_is_answered_from_its_own_world():
    counted = []

    class Count(System):
        def process(self, world, turn):
            counted.append(len(esper.get_component(Leaders)))

    rules = core_rules(lambda rules: rules.schedule.add("begin", "test:count", Count()))
    round_ = Round(diagram(PAIR), rules=rules)
    Round.new(4, 0)
    round_.push(PASS)
    assert counted == [2]


@pytest.mark.parametrize(
    ("picture", "cause"), [(PAIR, "snare"), (PAIR.replace("S0 S0", ". L0"), "pores")]
)
def test_a_mushroom_that_is_brought_to_an_enemy_after_the_weaving_still_dies(picture, cause):
    class Pull(System):
        def process(self, world, turn):
            for entity in world.all_on(at("g3"), Mushroom):
                world.set(entity, At(at("e3")))

    rules = core_rules(lambda rules: rules.schedule.add("weave", "test:pull", Pull()))
    events = Round(diagram(picture), rules=rules).push(PASS).events
    assert [(it.at, it.cause) for it in events if isinstance(it, Died)] == [(at("e3"), cause)]


def test_webs_that_a_mod_sets_kill_though_no_enemies_touch():
    class Reach(System):
        def process(self, world, turn):
            turn.groups = (Group(0, mask_of((at("d3"), at("f3"))), (), 2),)

    rules = core_rules(lambda rules: rules.schedule.add("weave", "test:reach", Reach()))
    events = Round(diagram(PAIR), rules=rules).push(PASS).events
    assert [(it.at, it.cause) for it in events if isinstance(it, Died)] == [(at("g3"), "snare")]
