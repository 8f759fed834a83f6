"""Each example mod does what it says."""

import re
from dataclasses import replace

import pytest

from components.field import Leaders
from components.world import PUBLIC
from game.base.running_mods import running
from game.bots.field.levels import choose
from game.bots.field.memory import Memory
from game.conformance.suite import check_mods
from game.formats.field.actions import read_action
from game.mods.files import read_mod
from game.rounds.history import RoundHistory
from game.rounds.narration import narrate
from levels.diagram import diagram
from systems.field.round import Round
from tests.fields import at, caps, deaths, offered, play
from tests.modding import EXAMPLES, ROOT, modded

PUFFBALL, ICE, GEMS, CLUSTERS = (EXAMPLES[name] for name in ("puffball", "ice", "gems", "clusters"))


@pytest.mark.parametrize("names", [*([name] for name in EXAMPLES), list(EXAMPLES)], ids="+".join)
@pytest.mark.slow_after(1)
def test_the_conformance_suite_passes(names):
    first, *others = (read_mod(EXAMPLES[name]) for name in names)
    assert len(list(check_mods(first, others))) == 7


def test_the_core_names_no_example():
    folders = ("components", "game", "levels", "systems", "resources")
    for path in (path for folder in folders for path in (ROOT / folder).rglob("*.py")):
        found = re.findall(r"(?i)puffball|\bice\b|cluster|gems:[a-z]", path.read_text("utf-8"))
        assert found == [], path


def test_a_puffball_takes_non_leaders_with_it_and_sets_off_another():
    picture = """
        6 | .   .   .   S1
        5 | P0  .   P1  .
        4 | .   .   L1  .
            c   d   e   f"""
    round_ = play(modded(picture, PUFFBALL), "step c5 d5")
    assert [(d.role, d.cause, d.wave) for d in deaths(round_)] == [
        ("puffball:puffball", "pores", 1),
        ("puffball:puffball", "puffball:burst", 2),
        ("stumpling", "puffball:burst", 3),
    ]
    assert caps(round_, 1) == "Le4"


def test_its_preview_and_its_log_tell_of_the_burst():
    round_ = modded("5 | P0 . S1\n4 | . . L1\n c d e", PUFFBALL)
    bout, action = (
        RoundHistory(round_.position(), mods=running()),
        read_action("step c5 d5", round_),
    )
    assert [fate.at for fate in bout.preview(bout.view(0), action).fates] == [at("d5"), at("e5")]
    lines = [line.text for line in narrate(bout.play(action, 0)[PUBLIC], ["Ann", "Bo"])]
    assert lines[-2:] == [
        "Ann’s puffball burst on d5",
        "Bo lost a stumpling on e5: a puffball’s burst",
    ]


@pytest.mark.parametrize(
    ("row", "end"),
    [
        ("i i . .", "e5"),
        ("i i g .", "d5"),
        ("i i S0 .", "d5"),
        ("i . i .", "d5"),
        ("i i t1 .", "e5*"),
    ],
)
def test_a_slide_ends_off_the_ice_or_at_whatever_is_in_the_way(row, end):
    round_ = play(modded(f"5 | L0 {row}\n b c d e f", ICE), "step b5 c5")
    assert f"L{end}" in caps(round_, 0).split()


def test_the_edge_stops_a_slide_and_a_preview_shows_where():
    round_ = modded("5 | i i L0\n a b c", ICE)
    bout = RoundHistory(round_.position(), mods=running())
    assert bout.preview(bout.view(0), read_action("step c5 b5", round_)).landing == at("a5")


@pytest.mark.parametrize("gangs", [2, 3, 4])
def test_ice_gets_its_share_of_fields_that_stay_symmetric(gangs):
    rules = modded("5 | .\n a", ICE).rules
    fields = {Round.new(gangs, seed, rules=rules).position().terrain for seed in range(12)}
    assert (rules.fields["ice:rink"] in fields) == (gangs == 2)
    for rows in fields - {rules.fields["ice:rink"]}:
        assert 0.09 < "".join(rows).count("i") / len(rows) ** 2 < 0.17
        assert rows == rows[::-1] == tuple(map("".join, zip(*rows, strict=True)))


def with_a_gem(picture, **settings):
    round_ = modded(picture, GEMS, **settings)
    world, kinds = round_.world, round_.rules.components
    for gem, _ in world.every(kinds["gems:gem"]):
        world.despawn(gem)
    world.set(world.every(Leaders)[0][0], kinds["gems:purse"](1))
    return round_


def test_a_gem_buys_one_dash_and_drops_for_anyone_to_pick_up():
    round_ = with_a_gem("5 | L0 . . . .\n4 | . . . S1 .\n3 | . . . . .\n b c d e f")
    play(round_, "gems:dash b5 d7", "step e4 e3")
    assert offered(round_, "gems") == []
    play(round_, "step d7 c6", "pass")
    assert offered(round_, "gems:dash c6 c8") == ["gems:dash c6 c8"]


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "expert"])
def test_a_bot_takes_a_leader_with_a_move_that_only_a_mod_offers(level):
    round_ = with_a_gem("5 | S0 . . L1\n3 | S0 . . .\n c d e f", leaders=(2, 1))
    move = choose(level, Memory(0, round_.view(0)), "seed", rules=round_.rules)
    assert move.verb == "gems:dash"
    assert play(round_, str(move)).result.winner == 0


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "expert"])
def test_a_bot_plays_a_plain_move_that_is_only_good_because_of_a_mod(level):
    """The one way to the leader leaves a loose chain, which kills only with clusters."""
    picture = """
        6 | T0  .   w   .
        5 | S0  S0  .   L1
        4 | .   .   w   .
            d   e   f   g"""
    round_ = modded(picture, CLUSTERS, leaders=(2, 1))
    move = choose(level, Memory(0, round_.view(0)), "seed", rules=round_.rules)
    plain = Round(replace(round_.position(), extras=None))
    assert play(plain, str(move)).result is None
    assert play(round_, str(move)).result.winner == 0


def test_every_largest_cluster_of_a_chain_is_a_web():
    round_ = modded("5 | S0 . S0 . T0\n4 | . . . . .\n b c d e f", CLUSTERS)
    groups = RoundHistory(round_.position(), mods=running()).groups(round_.view(0))
    assert [group.strength for group in groups] == [2, 2, 0]
    assert [
        g.strength
        for g in RoundHistory(diagram("5 | .\n a")).groups(diagram("5 | S0 . S0 . T0\n b c d e f"))
    ] == [0]
