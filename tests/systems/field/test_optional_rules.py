from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from components.actions import PASS
from components.events import DuskCalled, DuskFell, NightFell
from components.field import Dusk, Options, Result
from components.presets import CHARGE, DUSK, HEAD_START, ONE_LEADER, OPTIONAL_RULES, PRESETS, QUICK
from components.tiles import holds
from components.world import EVERYTHING, PUBLIC
from game.formats.field.notation import position_json
from game.formats.field.positions import read_position
from levels.diagram import diagram
from levels.fields import opening
from systems.field.core import CORE
from systems.field.mechanics.dusk import FIRST_WAIT, LATER_WAIT, dark_tiles, turns_for
from systems.field.mechanics.ground import change_ground
from systems.field.previews import Previewer
from systems.field.round import IllegalActionError, Round
from systems.field.threats import ThreatSearch
from tests.fields import at, dead, deaths, names, offered, play

MOST_TURNS_EACH = FIRST_WAIT + 3 * LATER_WAIT


def at_dusk(picture, dusk, **more):
    return Round(replace(diagram(picture, **more), dusk=dusk))


def charging(picture):
    return Round(replace(diagram(picture), optional_rules=(CHARGE,)))


def test_with_no_optional_rule_a_round_opens_as_it_always_has():
    assert Round.new(3, 8).position() == opening(3, 8)
    assert not {"preset", "optional_rules", "dusk"} & position_json(opening(3, 8)).keys()


@pytest.mark.parametrize("gangs", [2, 3, 4])
def test_a_head_start_puts_a_web_of_four_on_each_home_out_of_harms_way(gangs):
    round_ = Round.new(gangs, 1, optional_rules=PRESETS[QUICK])
    view = round_.position()
    assert view.size == 9
    assert [group.strength for group in Previewer(view, Options()).groups] == [4] * gangs
    for gang in view.gangs:
        assert tuple(cap.at for cap in gang.mushrooms) == gang.homes
        assert (gang.leaders, sum(dict(gang.reserve).values())) == (1, 0)
    for action in round_.actions():
        assert not round_.push(action).doomed
        round_.undo()


def test_homes_and_the_last_word_go_by_lot():
    views = [Round.new(4, seed, optional_rules=PRESETS[QUICK]).position() for seed in range(60)]
    assert len({(view.gangs[0].homes, view.dusk.after) for view in views}) > 12


@pytest.mark.parametrize(
    ("rule", "reserve", "out", "size"),
    [(ONE_LEADER, 4, 0, 13), (HEAD_START, 1, 4, 9), (DUSK, 5, 0, 13), (CHARGE, 5, 0, 13)],
)
def test_each_rule_works_alone(rule, reserve, out, size):
    view = Round.new(4, 2, optional_rules=[rule]).position()
    gang = view.gangs[3]
    assert (sum(dict(gang.reserve).values()), len(gang.mushrooms), view.size) == (
        reserve,
        out,
        size,
    )
    assert (view.dusk is not None) == (rule == DUSK)


TIE = "5 | . . . S1 T1\n3 | . S0 . . .\n2 | . . S0 . .\n b c d e f"


def test_a_charge_wins_a_tie_and_without_the_rule_nobody_dies():
    round_ = play(charging(TIE), "step c3 d4")
    assert [(names([death.at]), death.cause) for death in deaths(round_)] == [("e5", "charge")]
    assert dead(play(Round(diagram(TIE)), "step c3 d4")) == ""


def test_a_charge_loses_to_a_stronger_enemy():
    assert dead(play(charging("5 | . . S1 T1\n3 | S0 . . .\n c d e f"), "step c3 d4")) == "d4"


def test_only_the_mushroom_that_moved_charges():
    round_ = charging("5 | . . S1 T1\n4 | . S0 . .\n2 | S0 . . .\n c d e f")
    assert dead(play(round_, "step c2 c3")) == ""


def test_a_charge_into_a_leaders_pores_takes_both():
    assert dead(play(charging("5 | . . L1\n3 | S0 . .\n c d e"), "step c3 d4")) == "d4 e5"


def test_the_dusk_takes_whoever_it_catches_and_clears_the_ground():
    picture = "5 | S0 . . L1\n4 | t1 L0 . .\n3 | p0 . . .\n a b c d"
    round_ = play(at_dusk(picture, Dusk(0, 1, 1)), "pass")
    assert dead(round_) == ""
    play(round_, "pass")
    view = round_.position()
    assert [(death.cause, death.role) for death in deaths(round_)] == [("dusk", "stumpling")]
    assert any(isinstance(event, DuskFell) for event in round_.events(PUBLIC))
    assert (view.dusk, view.gangs[0].patches, view.gangs[1].traps) == (
        Dusk(1, LATER_WAIT, 1),
        (),
        (),
    )
    assert names(view.gangs[0].homes) == "b2"
    assert offered(round_, "deploy stumpling") == ["deploy stumpling b2"]
    assert not [text for text in offered(round_, "step") if " a" in text]


def test_the_dark_closes_holes_and_says_why_it_cannot_be_entered():
    round_ = at_dusk("5 | o . o\n4 | . oS0 .\n a b c", Dusk(1, 3), bare=True)
    assert offered(round_, "tunnel") == ["tunnel b4 c5"]
    for text in ("step b4 a4", "tunnel b4 a5"):
        with pytest.raises(ValueError, match="is in the dark"):
            play(round_, text)


def test_a_mod_cannot_open_up_the_dark():
    round_ = at_dusk("4 | w S0\n a b", Dusk(1, 3), bare=True)
    change_ground(round_.world, CORE, at("a4"), ".")
    assert "step b4 a4" not in offered(round_)


@pytest.mark.parametrize(("move", "winner"), [("step d4 e5", 0), ("pass", None)])
def test_at_nightfall_the_middle_tile_wins(move, winner):
    round_ = play(at_dusk("6 | . . L1\n4 | L0 . .\n d e f", Dusk(3, 1, 0), bare=True), move)
    assert round_.result == Result(winner)
    assert NightFell() in round_.events(PUBLIC)


def test_with_the_middle_empty_the_most_mushrooms_in_the_light_win():
    round_ = at_dusk("6 | . . L1\n5 | . . S1\n4 | L0 . .\n d e f", Dusk(3, 1, 0), bare=True)
    assert play(round_, "pass").result == Result(1)


def test_the_fighting_is_settled_before_the_dark_takes_anyone():
    picture = "6 | . . . . L1\n4 | L0 . . S0 .\n3 | . . . . T0\n a b c d e"
    round_ = play(at_dusk(picture, Dusk(0, 1, 0), leaders=(1, 1)), "step d4 e5")
    assert (dead(round_), round_.result) == ("e5 e6", Result(0))


def test_night_falls_early_rather_than_take_every_leader():
    picture = "6 | L1 . . . .\n4 | . . . S0 .\n3 | L0 . . . .\n a b c d e"
    round_ = play(at_dusk(picture, Dusk(0, 1, 0), leaders=(1, 1)), "step d4 e5")
    assert (dead(round_), round_.result) == ("", Result(0))
    assert NightFell() in round_.events(PUBLIC)


def test_a_leader_in_reserve_is_caught_when_its_last_home_goes_dark():
    round_ = play(at_dusk("5 | L0 . .\n3 | . . h0\n e f g", Dusk(1, 1, 0)), "pass")
    assert [(it.gang, it.role, it.cause) for it in deaths(round_)] == [(1, "leader", "dusk")] * 2
    assert (round_.result, round_.position().gangs[0].leaders) == (Result(0), 2)


@pytest.mark.parametrize(("turns_left", "threatened"), [(2, True), (1, False)])
def test_an_enemy_that_the_dark_takes_first_is_no_threat(turns_left, threatened):
    view = replace(diagram("4 | . . S0\n3 | L1 . .\n a b c"), dusk=Dusk(0, turns_left, 0))
    assert bool(ThreatSearch(view, 0, Options()).advance()) == threatened


def test_a_preview_shows_whom_the_dusk_would_take():
    round_ = at_dusk("5 | S0 . .\n4 | . . L0\n a b c", Dusk(0, 1, 0))
    (fate,) = Previewer(round_.view(0), Options()).preview(PASS).fates
    assert (fate.at, fate.cause, fate.sure, fate.killer) == (at("a5"), "dusk", True, None)


def test_a_called_dusk_gives_everyone_the_whole_wait_and_can_be_undone():
    round_ = play(Round.new(3, 1), "pass")
    before = round_.position()
    round_.call_dusk()
    assert round_.events(PUBLIC) == [DuskCalled()]
    assert [turns_for(gang, 1, round_.position().dusk) for gang in range(3)] == [FIRST_WAIT] * 3
    with pytest.raises(IllegalActionError):
        round_.call_dusk()
    round_.undo()
    assert round_.position() == before


@pytest.mark.parametrize("after", range(4))
def test_each_gang_gets_as_many_turns_as_it_is_told(after):
    round_ = Round(replace(opening(4, 1), dusk=Dusk(0, 3, after)))
    promised, taken = [turns_for(gang, 0, Dusk(0, 3, after)) for gang in range(4)], [0] * 4
    while not round_.position().dusk.rings:
        taken[round_.to_move] += 1
        round_.play(PASS)
    assert taken == promised


@settings(max_examples=20)
@given(st.integers(2, 4), st.integers(0, 2**32), st.sets(st.sampled_from(OPTIONAL_RULES)))
def test_a_round_with_dusk_ends_in_time_and_every_position_is_stored_and_undone(gangs, seed, rules):
    round_, luck = Round.new(gangs, seed, optional_rules={HEAD_START, DUSK, *rules}), Random(seed)
    seen, turns = [], [0] * gangs
    while round_.to_move is not None:
        seen.append(round_.position())
        turns[round_.to_move] += 1
        round_.push(luck.choice(round_.actions()))
    # A count is missed when the gang that would have set it off falls first.
    assert max(turns) <= MOST_TURNS_EACH + gangs - 2
    for view in (*seen[::9], round_.position()):
        dark = dark_tiles(view.size, view.dusk)
        assert view.result or not any(holds(dark, spot) for spot in view.caps())
        assert read_position(position_json(view), CORE) == view == Round(view).view(EVERYTHING)
    for view in reversed(seen):
        round_.undo()
        assert round_.position() == view
