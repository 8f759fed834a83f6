import os
import random
import subprocess
import sys
from collections import Counter

import pytest

from components.tiles import tile_name, tiles_of
from components.world import EVERYTHING, PUBLIC, At
from game.formats.field.notation import position_json, view_json
from game.rounds.event_json import event_json
from systems.field.geometry import gaps, groups, strands
from systems.field.round import Round
from tests import naive
from tests.fields import melee


def games(gangs, melees, openings):
    rng = random.Random(gangs)
    for _ in range(melees):
        yield rng, Round(melee(rng, gangs)), 12
    for _ in range(openings):
        yield rng, Round.new(gangs, rng.getrandbits(32)), 250


def choose(rng, round_):
    """Each verb is as likely as another, so that tunnels and drops come up."""
    verb = rng.choice(sorted({action.verb for action in round_.actions()}))
    return rng.choice([action for action in round_.actions() if action.verb == verb])


@pytest.mark.slow
def test_the_engine_agrees_with_the_naive_rules():
    seen = Counter()
    for rng, round_, turns in (game for gangs in (2, 3, 4) for game in games(gangs, 150, 2)):
        gangs = len(round_.position().gangs)
        expected = position_json(round_.position())
        for _ in range(turns):
            assert sorted(map(str, round_.actions())) == naive.actions(expected)
            if round_.result:
                break
            action = choose(rng, round_)
            round_.play(action)
            expected, deaths = naive.play(expected, str(action))
            events = [event_json(event) for event in round_.events(EVERYTHING)]
            assert position_json(round_.position()) == expected
            assert [event for event in events if event["kind"] == "died"] == deaths
            seat = rng.choice([PUBLIC, *range(gangs)])
            assert view_json(round_.view(seat)) == naive.view(expected, seat)
            seen.update(event["kind"] for event in events)
            seen["second wave"] += any(death["wave"] > 1 for death in deaths)
    rare = ("tunnelled", "bumped", "trapped", "hardened", "collapsed", "ended", "second wave")
    assert all(seen[kind] for kind in rare), seen


@pytest.mark.parametrize("gangs", [2, 3, 4])
def test_the_fast_geometry_agrees_with_the_naive_version(gangs):
    rng = random.Random(gangs)
    for _ in range(300):
        view = melee(rng, gangs)
        plain = position_json(view)
        masks = [sum(1 << cap.at for cap in gang.mushrooms) for gang in view.gangs]
        woven = [
            group
            for gang, mine in enumerate(masks)
            for group in groups(gang, mine, gaps(mine) & (sum(masks) ^ mine))
        ]
        links = {frozenset(map(tile_name, link)) for group in woven for link in group.links}
        assert links == set(naive.links(plain))
        strong = {
            tile_name(t): g.strength for g in woven if g.strength for t in tiles_of(g.members)
        }
        assert strong == {at: n for at, n in naive.strengths(plain).items() if n}
        covered = set(map(tile_name, tiles_of(strands(masks))))
        assert covered == set(naive.links(plain).values()) - {None}


def layers_from_scratch(world):
    expected = {}
    for entity, at in world.every(At):
        for component in world.components(entity):
            if component != at:
                expected[type(component)] = expected.get(type(component), 0) | 1 << at.tile
    return expected


@pytest.mark.parametrize("gangs", [2, 3, 4])
def test_undo_restores_the_exact_state(gangs):
    for rng, round_, turns in games(gangs, 25, 1):
        history = []
        while len(history) < turns and not round_.result:
            history.append((round_.world.state(), round_.position(), round_.actions()))
            if rng.random() < 0.02:
                round_.resign(round_.to_move)
            else:
                round_.push(choose(rng, round_))
        while history:
            masks = {kind: layer.all for kind, layer in round_.world.layers.items() if layer.all}
            assert masks == layers_from_scratch(round_.world)
            round_.undo()
            assert (round_.world.state(), round_.position(), round_.actions()) == history.pop()


REPLAY = """
import hashlib, random
from systems.field.round import Round
story = hashlib.sha256()
for gangs in (2, 3, 4):
    round_, rng = Round.new(gangs, 11), random.Random(gangs)
    while round_.actions() and round_.turn < 300:
        round_.play(rng.choice(round_.actions()))
        story.update(repr((round_.position(), round_.beats(0), round_.beats(None))).encode())
print(story.hexdigest())
"""


def test_a_seed_and_its_actions_give_one_game_under_any_hash_seed():
    stories = {
        subprocess.check_output(
            [sys.executable, "-c", REPLAY], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in ("0", "1", "4242")
    }
    assert len(stories) == 1
