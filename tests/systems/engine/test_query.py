"""Queries, the named helpers for masks, and what a viewer's sight gives of both."""

import re
from dataclasses import dataclass

import pytest

from components.field import Frozen, Mushroom, Role
from components.tiles import EVERYWHERE, holds, mask_of, tile_mask, tiles_of, without
from components.world import PUBLIC, At
from game import api
from levels.diagram import diagram
from systems.engine.sight import Secrets, Sight
from systems.engine.world import World
from systems.field.core import CORE, core_rules
from systems.field.round import Round
from tests.fields import at, caps, names, play, start
from tests.modding import ROOT


def test_a_query_yields_those_that_have_every_kind_oldest_first():
    world = World()
    entities = [world.spawn(Mushroom(gang)) for gang in range(40)]
    for entity in reversed(entities[::3]):
        world.set(entity, Frozen())
    World().spawn(Mushroom(99), Frozen())  # in another world, which esper is now switched to
    expected = [(entities[gang], Frozen(), Mushroom(gang)) for gang in range(0, 40, 3)]
    assert list(world.query(Frozen, Mushroom)) == expected
    assert list(world.query(Mushroom, Role)) == []


def test_a_loop_over_a_query_may_write_to_the_world():
    world, visited = World(), []
    first, gone, changed = (world.spawn(Mushroom(gang)) for gang in range(3))
    for entity, mushroom in world.query(Mushroom):
        visited.append((entity, mushroom.gang))
        world.despawn(gone)
        world.set(changed, Mushroom(7))
        world.spawn(Mushroom(8))
    assert visited == [(first, 0), (changed, 7)]


def test_a_lazy_worlds_query_finds_no_trace_of_what_was_taken_back_before_it():
    world = World(lazy=True)
    world.spread([(0, (Frozen(),)), (1, (Role("a"),))])
    kept, mark = world.spawn(Mushroom(0), Frozen()), world.mark()
    world.spawn(Mushroom(1))
    world.undo(mark)
    assert world.every(Mushroom) == [(kept, Mushroom(0))]
    world.remove(kept, Frozen)
    world.set(kept, Mushroom(2))
    assert world.every(Mushroom) == [(kept, Mushroom(2))]
    assert [at.tile for _, at, _ in world.query(At, Frozen)] == [0]
    assert len(world.every(Frozen)) == 1


@pytest.mark.parametrize("lazy", [False, True])
def test_a_query_follows_undo(lazy):
    world = World(lazy=lazy)
    kept, mark = world.spawn(Mushroom(0)), world.mark()
    added = world.spawn(Mushroom(1))
    world.despawn(kept)
    assert list(world.query(Mushroom)) == [(added, Mushroom(1))]
    world.undo(mark)
    assert list(world.query(Mushroom)) == [(kept, Mushroom(0))]


def test_the_references_example_thaws_as_the_game_does():
    page, printed = (ROOT / "docs" / "api.md").read_text("utf-8"), {"api": api}
    exec(re.search(r"```py\n(.*?)```", page, re.S)[1], printed)
    rules = core_rules(lambda rules: rules.schedule.replace("core:thaw", printed["Thaw"]()))
    round_ = Round(diagram("5 | S0* . . S0 t1\n b c d e f"), rules=rules)
    assert caps(play(round_, "step e5 f5", "pass"), 0) == "Sb5 Sf5*"
    assert caps(play(round_, "pass"), 0) == "Sb5 Sf5"


def test_the_named_helpers_treat_a_mask_as_a_set():
    mask = mask_of([0, 17, 200])
    assert [tile for tile in range(208) if holds(mask, tile)] == [0, 17, 200]
    assert holds(EVERYWHERE, 200) is True
    assert tiles_of(without(mask, tile_mask(0), mask_of([5, 200]))) == (17,)
    touching = [tile for tile in range(208) if api.next_to(at("a1"), tile)]
    assert names(touching) == "a2 b1 b2"


def test_where_with_no_value_gives_every_such_tile_in_sight():
    sight = Sight(start("5 | S0 mL1 gT1\n c d e").world, CORE.secrets, 0)
    assert names(tiles_of(sight.where(Mushroom))) == "c5 d5"
    assert names(tiles_of(sight.where(Role))) == "c5"
    seen = [sight.seen_at(at(name), Role) for name in ("b5", "c5", "d5", "e5")]
    assert seen == [None, Role("stumpling"), None, None]


@dataclass(frozen=True)
class Flag:
    owner: int | None


def test_where_still_takes_none_as_a_value():
    world, secrets = World(), Secrets()
    world.spawn(Flag(None), At(1))
    world.spawn(Flag(0), At(2))
    sight = Sight(world, secrets, PUBLIC)
    assert sight.where(Flag) == 0
    secrets.reveal(Flag)
    assert (tiles_of(sight.where(Flag, None)), tiles_of(sight.where(Flag))) == ((1,), (1, 2))
