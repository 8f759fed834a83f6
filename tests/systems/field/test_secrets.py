import random
from collections import defaultdict

import pytest

from components.events import Appeared, Bumped, Collapsed, Died, Stepped, TrapGone, Vanished
from components.field import Options
from components.world import PUBLIC
from systems.field.previews import Previewer
from systems.field.round import Round
from tests.fields import at, caps, melee, names, other_secrets, play, start

HIDING = """
    7 | gL1  mT1  S1  mt1  t1
    3 | gL0  mT0  S0  mt0  t0
        c    d    e   f    g"""


@pytest.mark.parametrize(
    ("viewer", "first", "second", "traps"),
    [
        (0, "Lc3 ?d3 Se3", "?d7 Se7", ["f3 g3", "g7"]),
        (1, "?d3 Se3", "Lc7 ?d7 Se7", ["g3", "f7 g7"]),
        (PUBLIC, "?d3 Se3", "?d7 Se7", ["g3", "g7"]),
    ],
)
def test_what_each_viewer_sees(viewer, first, second, traps):
    round_ = start(HIDING)
    assert (caps(round_, 0, viewer), caps(round_, 1, viewer)) == (first, second)
    assert [names(gang.traps) for gang in round_.view(viewer).gangs] == traps
    assert [gang.leaders for gang in round_.view(viewer).gangs] == [2, 2]


def test_an_enemy_vanishes_into_grass_and_appears_out_of_it():
    round_ = play(start("5 | S0 g\n d e"), "step d5 e5")
    assert round_.events(0) == [Stepped(0, at("d5"), at("e5"))]
    assert round_.events(1) == [Vanished(at("d5"), 0)]
    assert play(round_, "pass", "step e5 f6").events(1) == [Appeared(at("f6"), 0)]


@pytest.mark.parametrize("action", ["pass", "step c3 c4", "step c3 d3", "drop g3", "drop g6"])
def test_quiet_turns_all_look_the_same(action):
    picture = """
        6 | .    .    mL0
        4 | gS1  .    .
        3 | gS0  g    mT0
            c    d    g"""
    round_ = play(start(picture), action)
    passed = play(start(picture), "pass")
    for viewer in (1, PUBLIC):
        assert round_.events(viewer) == []
        assert round_.beats(viewer) == passed.beats(viewer)
        assert round_.view(viewer) == passed.view(viewer)


def test_lifting_a_trap_in_plain_sight_shows():
    round_ = play(start("5 | t0 t0 mT0\n c d e"), "drop e5")
    assert round_.events(1) == [TrapGone(at("c5"), 0)]


@pytest.mark.parametrize("gangs", [2, 3, 4])
def test_secrets_change_no_view_action_or_preview(gangs):
    rng, differed = random.Random(gangs), 0
    for _ in range(60):
        position = melee(rng, gangs)
        for viewer in (position.to_move, PUBLIC):
            one, two = Round(position), Round(other_secrets(rng, position, viewer))
            differed += one.position() != two.position()
            assert one.view(viewer) == two.view(viewer)
            blind = viewer is PUBLIC
            assert one.actions(blind=blind) == two.actions(blind=blind)
            imagined = Round(one.view(viewer), Options())
            assert imagined.actions(blind=blind) == one.actions(blind=blind)
            assert Previewer(one.view(viewer), Options()).groups == (
                Previewer(two.view(viewer), Options()).groups
            )
    assert differed > 100


@pytest.mark.parametrize("gangs", [2, 3, 4])
def test_actions_that_leave_the_same_view_and_deaths_give_the_same_events(gangs):
    rng, alike = random.Random(gangs), 0
    for _ in range(25):
        round_ = Round(melee(rng, gangs))
        round_.push(rng.choice(round_.actions()))  # clears the deaths that the layout starts with
        told = defaultdict(list)
        for action in round_.actions():
            round_.play(action)
            for viewer in (PUBLIC, *range(gangs)):
                events = [e for e in round_.events(viewer) if not isinstance(e, Bumped)]
                fallen = tuple(e for e in events if isinstance(e, Died | Collapsed))
                # The move of a gang that then collapses was seen, though it leaves no trace.
                if not any(isinstance(e, Collapsed) for e in fallen):
                    told[viewer, round_.view(viewer), fallen].append(events)
            round_.undo()
        for stories in told.values():
            alike += len(stories) > 1
            assert all(story == stories[0] for story in stories)
    assert alike > 25
