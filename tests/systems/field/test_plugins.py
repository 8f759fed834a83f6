"""A plugin gets everything that the built-in rules get, through the same calls."""

from dataclasses import dataclass

import pytest

from components.actions import Action
from components.events import TileEvent
from components.field import Mushroom
from components.tiles import tiles_of
from components.world import EVERYTHING, PUBLIC
from levels.diagram import diagram
from systems.engine.sight import HiddenError, Sight
from systems.engine.world import System
from systems.field.core import CORE, core_rules
from systems.field.round import Round
from tests.fields import at, dead, offered, play


@dataclass(frozen=True)
class Armoured:
    pass


class Braced(TileEvent):
    pass


class Shield(System):
    def process(self, world, turn):
        for tile in tiles_of(world.layers[Armoured].all):
            turn.doomed.pop(tile, None)


def brace(world, turn):
    world.set(world.on(turn.action.origin, Mushroom), Armoured())
    turn.events.append(Braced(turn.action.origin, turn.gang))


def armour(rules):
    def offer(choice):
        return [Action("brace", None, tile) for tile in tiles_of(choice.ready)]

    rules.add_action("brace TILE", offer, brace)
    rules.schedule.add("doom", "armour:shield", Shield(), after="core:pores")


def armoured_round(*more):
    return Round(diagram("5 | S0 . L1\n c d e"), rules=core_rules(armour, *more))


def test_a_plugin_adds_an_action_a_component_and_a_system():
    round_ = armoured_round()
    before = round_.world.state()
    assert offered(round_, "brace") == ["brace c5"]
    assert dead(play(round_, "brace c5", "step e5 d5")) == ""
    round_.undo()
    round_.undo()
    assert round_.world.state() == before
    assert "brace" not in CORE.verbs


@pytest.mark.parametrize("declared", [False, True])
def test_components_and_events_are_hidden_until_declared(declared):
    def declare(rules):
        rules.secrets.reveal(Armoured)
        rules.secrets.announce(Braced)

    round_ = play(armoured_round(*[declare] * declared), "brace c5")
    sight = Sight(round_.world, round_.rules.secrets, PUBLIC)
    assert tiles_of(sight.anywhere(Armoured)) == (at("c5"),) * declared
    assert round_.events(0) == [Braced(at("c5"), 0)] * declared
    assert round_.events(EVERYTHING) == [Braced(at("c5"), 0)]


def test_a_hidden_component_cannot_be_read_by_entity():
    round_ = armoured_round()
    with pytest.raises(HiddenError):
        Sight(round_.world, CORE.secrets, 0).read(Mushroom, round_.world.on(at("c5"), Mushroom))


def test_a_plugin_replaces_a_named_system():
    round_ = armoured_round(lambda rules: rules.schedule.replace("core:pores", Shield()))
    assert dead(play(round_, "step c5 d5")) == ""
