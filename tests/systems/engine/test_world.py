import gc
from collections import Counter

import esper
import pytest

from components.field import Frozen, Trap
from components.world import At
from systems.engine.luck import roll, seeded
from systems.engine.schedule import Schedule, ScheduleError
from systems.engine.world import System, World


def test_worlds_do_not_share_entities():
    one, two = World(), World()
    first, second = one.spawn(Trap(0)), two.spawn(Trap(1))
    assert (one.every(Trap), two.every(Trap)) == ([(first, Trap(0))], [(second, Trap(1))])


def test_an_abandoned_world_leaves_esper():
    for _ in range(20):
        World()
    gc.collect()
    before = len(esper.list_worlds())
    World()
    assert len(esper.list_worlds()) <= before


def test_layers_follow_stacked_entities_as_they_move_and_go():
    world = World()
    low, high = world.spawn(Trap(0), At(3)), world.spawn(At(3), Trap(1), Frozen())
    mark = world.mark()
    world.set(high, At(5))
    assert (world.layers[Trap].by[1], world.layers[Frozen].all) == (1 << 5, 1 << 5)
    world.despawn(low)
    assert world.layers[Trap].all == 1 << 5
    world.undo(mark)
    assert world.layers[Trap].holders == {3: ((low, 0), (high, 1))}


def test_undo_cannot_reroll_a_die():
    world = World()
    world.put(seeded(1))
    mark = world.mark()
    rolls = [roll(world, 6) for _ in range(600)]
    world.undo(mark)
    assert [roll(world, 6) for _ in range(600)] == rolls
    assert sorted(Counter(rolls)) == [0, 1, 2, 3, 4, 5]
    assert min(Counter(rolls).values()) > 70


class Say(System):
    def __init__(self, word):
        self.word = word

    def process(self, world, turn):
        turn.append(self.word)


@pytest.fixture
def schedule():
    made = Schedule(["first", "last"])
    made.add("last", "d", Say("d"))
    made.add("first", "b", Say("b"))
    made.add("first", "a", Say("a"), before="b")
    made.add("first", "c", Say("c"), after="b")
    return made


def test_the_schedule_runs_in_the_order_that_it_prints(schedule):
    said = []
    schedule.run(World(), said)
    assert (said, str(schedule)) == (list("abcd"), "first: a, b, c\nlast: d")


@pytest.mark.parametrize(
    ("stage", "name", "place", "cause"),
    [
        ("middle", "x", {}, "no stage"),
        ("first", "d", {}, "already"),
        ("first", "x", {"after": "d"}, "no system 'd'"),
        ("first", "x", {"after": "c", "before": "a"}, "both"),
    ],
)
def test_a_system_that_cannot_be_placed_is_explained(schedule, stage, name, place, cause):
    with pytest.raises(ScheduleError, match=cause):
        schedule.add(stage, name, Say(name), **place)
