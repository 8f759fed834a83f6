"""Warnings and blunders: what a gang can see coming from its own view."""

import random
from dataclasses import replace

import pytest

from components.actions import PASS
from components.events import Died
from components.field import Dusk, Options
from components.presets import CHARGE
from components.tiles import tile_name
from components.world import EVERYTHING, PUBLIC
from game.bots.field.weakened_webs import broken_web
from game.formats.field.actions import read_action
from game.rounds.history import RoundHistory
from levels.diagram import diagram
from systems.field.round import Round
from systems.field.threats import ThreatSearch
from tests.fields import at, melee, other_secrets

PAIR = "6 | S1 T1\n5 | . .\n4 | L0 .\n c d"


def threats(position, after=None):
    history = RoundHistory(position)
    move = after and read_action(after, Round(position))
    found = history.threats(history.view(0), move)
    return {tile_name(it.fate.at): (it.fate.cause, it.fate.sure) for it in found}


def blunder(position, text, options=None):
    history = RoundHistory(position, options or Options())
    move = read_action(text, Round(position))
    found = history.blunder(history.view(0), move, history.actions(0))
    return found and ("round" if found.loses_round else "leader")


def with_one_leader(position):
    gang = position.gangs[0]
    reserve = tuple((role, 0 if role == "leader" else count) for role, count in gang.reserve)
    return replace(position, gangs=(replace(gang, leaders=1, reserve=reserve), *position.gangs[1:]))


def calm_melee(rng, gangs):
    """A crowded position after its first deaths, with the first gang to move."""
    while True:
        round_ = Round(melee(rng, gangs))
        round_.push(PASS)
        position = round_.position()
        if position.result is None and position.gangs[0].mushrooms:
            return replace(position, to_move=0)


def taken_by(position, enemy, action):
    round_ = Round(replace(position, to_move=enemy, turn=position.turn + wait_for(position, enemy)))
    events = round_.push(action).events
    return {event.at for event in events if isinstance(event, Died) and event.gang == 0}


def wait_for(position, enemy):
    return sum(not gang.out for gang in position.gangs[:enemy])


def all_that_can_be_taken(position):
    taken = set()
    for enemy, gang in enumerate(position.gangs):
        if enemy and not gang.out:
            turn = position.turn + wait_for(position, enemy)
            for action in Round(replace(position, to_move=enemy, turn=turn)).actions():
                taken |= taken_by(position, enemy, action)
    return taken


@pytest.mark.parametrize(
    ("picture", "expected"),
    [
        (PAIR, {"c4": ("snare", True)}),
        ("6 | S1* T1*\n5 | . .\n4 | L0 .\n c d", {}),
        ("6 | S1 T1\n5 | w w\n4 | L0 .\n c d", {}),
        ("6 | L1\n5 | .\n4 | S0\n c", {"c4": ("pores", True)}),
        ("6 | mL1\n5 | .\n4 | S0\n c", {"c4": ("pores", False)}),
        ("6 | mS1\n5 | .\n4 | S0\n c", {"c4": ("pores", False)}),
        ("6 | gL1\n5 | .\n4 | S0\n c", {}),
        ("6 | L1\n5 | .\n4 | L0\n c", {}),
        ("5 | mS1 w\n4 | S0 w\n c d", {}),  # were that cap a leader, c4 would be dead already
        ("7 | S0\n g", {"g7": ("pores", True)}),  # from the enemy's home
        ("8 | oL1 .\n4 | o S0\n c d", {"d4": ("pores", True)}),
    ],
)
def test_who_is_in_danger(picture, expected):
    assert threats(diagram(picture)) == expected


def test_warnings_follow_a_previewed_move():
    assert threats(diagram(PAIR), "step c4 c3") == {}
    assert threats(diagram(PAIR), "step c4 d4") == {"d4": ("snare", True)}


def test_an_optional_rule_is_followed_and_the_dusk_is_no_enemy():
    lone = diagram("6 | S1\n5 | .\n4 | S0\n c")
    assert threats(lone) == {}
    assert threats(replace(lone, optional_rules=(CHARGE,))) == {"c4": ("charge", True)}
    assert threats(replace(diagram("4 | S0\n a"), dusk=Dusk(0, 1, 1))) == {}


@pytest.mark.parametrize("seed", range(12))
def test_with_nothing_hidden_exactly_those_that_can_be_taken_are_marked(seed):
    position = calm_melee(random.Random(seed), 2 + seed % 3)
    found = ThreatSearch(position, 0, Options()).advance()
    assert {it.fate.at for it in found} == all_that_can_be_taken(position)
    assert all(
        it.fate.sure and it.fate.at in taken_by(position, it.enemy, it.action) for it in found
    )


@pytest.mark.parametrize("seed", range(12))
def test_hidden_roles_never_hide_a_danger_or_make_a_false_promise(seed):
    position = calm_melee(random.Random(seed), 2 + seed % 3)
    position = replace(position, terrain=tuple(row.replace("g", "m") for row in position.terrain))
    found = ThreatSearch(Round(position).view(0), 0, Options()).advance()
    sure = {it.fate.at for it in found if it.fate.sure}
    assert sure <= all_that_can_be_taken(position) <= {it.fate.at for it in found}


@pytest.mark.parametrize("viewer", [0, PUBLIC])
@pytest.mark.parametrize("seed", range(6))
def test_secrets_change_no_warning_and_no_question(seed, viewer):
    rng = random.Random(seed)
    position = replace(melee(rng, 2 + seed % 3), to_move=0)
    answers = []
    for world in (position, other_secrets(rng, position, viewer)):
        history = RoundHistory(world)
        view, offers = history.view(viewer), history.actions(viewer)
        moves = offers[:: len(offers) // 3 + 1]
        warnings = [history.threats(view, move) for move in (None, *moves)]
        answers.append((warnings, [history.blunder(view, move, offers) for move in moves]))
    assert history.view(EVERYTHING) != position
    assert answers[0] == answers[1]


def test_a_search_in_slices_keeps_to_them_and_finds_the_same():
    view = Round(calm_melee(random.Random(2), 4)).view(0)
    search, slices = ThreatSearch(view, 0, Options()), 0
    while (found := search.advance(10)) is None:
        slices += 1
        assert search.trials == 10 * slices
    assert slices > 3
    assert found == ThreatSearch(view, 0, Options()).advance() != ()


@pytest.mark.parametrize(
    ("picture", "move", "expected"),
    [
        (PAIR, "step c4 c5", "leader"),
        (PAIR, "step c4 c3", None),
        (PAIR, "pass", None),
        ("6 | S1 T1\n5 | . .\n4 | S0 .\n c d", "step c4 c5", None),
        ("6 | S1 T1\n5 | . .\n4 | mL0 .\n c d", "step c4 c5", None),  # it may be no leader
        ("6 | gS1 gT1\n5 | . .\n4 | L0 .\n c d", "step c4 c5", None),
    ],
)
def test_only_a_sure_loss_of_a_leader_is_a_blunder(picture, move, expected):
    assert blunder(diagram(picture), move) == expected


def test_a_leader_for_a_leader_is_no_blunder():
    """The move joins a web of two, which takes f6, while the web of three on its left takes it."""
    picture = "6 | S1 . . {}\n5 | S1 T1 . .\n4 | . . . L0\n3 | . . S0 .\n c d e f"
    assert blunder(diagram(picture.format("L1")), "step f4 e5") is None
    assert blunder(diagram(picture.format(".")), "step f4 e5") == "leader"


def test_losing_the_last_leader_loses_the_round():
    assert blunder(with_one_leader(diagram(PAIR)), "step c4 c5") == "round"


def test_a_pass_that_deploys_a_leader_into_a_siege_is_a_blunder():
    siege = diagram("3 | . .\n2 | dS1 d\n1 | d dT1\n a b", turn=10)
    gang = replace(siege.gangs[0], homes=(*siege.gangs[0].homes, at("e5")))
    assert blunder(replace(siege, gangs=(gang, siege.gangs[1])), "pass") == "leader"
    assert blunder(siege, "pass") is None  # since no move does better


def test_a_pass_that_leaves_a_leader_to_the_dusk_is_a_blunder():
    for after in (0, 1):
        edge = replace(diagram("4 | L0\n a"), dusk=Dusk(0, 1, after))
        assert (blunder(edge, "pass"), blunder(edge, "step a4 b4")) == ("leader", None)
    assert blunder(replace(edge, dusk=Dusk(0, 2, 1)), "pass") is None


def test_nothing_is_asked_when_every_move_loses():
    behind = with_one_leader(diagram("4 | L0\n e", turn=3))
    assert blunder(behind, "pass", Options(turn_limit=4)) is None


@pytest.mark.parametrize(
    ("picture", "move", "expected"),
    [
        ("4 | S0 S0\n c d", "step d4 e5", (2, 0)),
        ("4 | S0 S0\n c d", "step d4 e4", None),
        ("5 | T0 .\n4 | S0 S0\n c d", "step d4 e3", (3, 0)),
        ("4 | S0 S0 . . T0\n c d e f g", "step g4 f4", (2, 0)),  # a careless friend
        ("4 | S0 T0 . S0 .\n3 | . . . . .\n c d e f g", "step f4 g3", None),  # it was a chain
        ("5 | T0 . .\n4 | S0 . S0\n3 | . . .\n c d e", "step e4 e3", None),
        ("4 | S0 T0 S0\n c d e", "step e4 f5", (3, 2)),
    ],
)
def test_a_move_that_weakens_its_own_web(picture, move, expected):
    position = diagram(picture)
    history = RoundHistory(position)
    preview = history.preview(position, read_action(move, Round(position)))
    web = broken_web(0, history.groups(position), preview)
    assert (web and web[:2]) == expected
