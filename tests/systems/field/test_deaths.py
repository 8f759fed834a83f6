import pytest

from components.events import Collapsed, Died, Ended
from components.field import Options, Result
from components.world import EVERYTHING, PUBLIC
from tests.fields import at, caps, dead, deaths, names, offered, play, start

WORKED_EXAMPLES = {
    "a pair snares a lone mushroom": ("Sc3 Sb4", "Td5", "step b4 c4", "d5"),
    "a lone mushroom kills nothing": ("Sb4", "Td5", "step b4 c4", ""),
    "equal webs cancel": ("Sc3 Sb4", "Td5 Se6", "step b4 c4", ""),
    "three in a row beat two": ("Tc2 Sc3 Sb4", "Td5 Se6", "step b4 c4", "d5"),
    "a loose chain kills nothing": ("Tb1 Sc2 Sb4", "Td5", "step b4 c4", ""),
    "a knight's move is no link": ("Sb2 Sb4", "Td5", "step b4 c4", ""),
    "an enemy in the gap cuts the thread": ("Sc3 Sb6", "Tc4", "step b6 c5", ""),
    "walking up to a web is fatal": ("Sb4", "Td5 Se6", "step b4 c4", "c4"),
    "pores kill a non-leader": ("Lb4", "Sd5", "step b4 c4", "d5"),
    "pores spare a leader": ("Lb4", "Ld5", "step b4 c4", ""),
    "pores ignore a web, which bites back": ("Lb4", "Sd5 Se6", "step b4 c4", "c4 d5"),
    "a stumpling trades itself for a leader": ("Sc3 Sb4", "Ld5", "step b4 c4", "c4 d5"),
    "a leader in a web takes a leader for free": ("Sc3 Lb4", "Ld5", "step b4 c4", "d5"),
    "a second wave follows the first": ("Sf3 Sf4 Lb6", "Te5 Sd6", "step b6 c7", "c7 d6 e5"),
    "a careless friend loosens the web": ("Sf3 Sf4 Tg1", "Te5 Sd6", "step g1 g2", "f4"),
    "five beat four": ("Sb2 Sd2 Tb4 Lc3 Lc4", "Le5 Lf5 Se6 Sf6", "step c4 d4", "e5"),
}


def drawn(*gangs):
    cells = {word[1:]: f"{word[0]}{n}" for n, gang in enumerate(gangs) for word in gang.split()}
    rows = [
        f"{row} | " + " ".join(cells.get(f"{column}{row}", ".") for column in "abcdefg")
        for row in range(7, 0, -1)
    ]
    return "\n".join([*rows, "a b c d e f g"])


@pytest.mark.parametrize("case", WORKED_EXAMPLES)
def test_worked_example(case):
    first, second, action, victims = WORKED_EXAMPLES[case]
    assert dead(play(start(drawn(first, second)), action)) == victims


def test_waves_are_numbered_with_their_causes():
    round_ = play(start(drawn("Sf3 Sf4 Lb6", "Te5 Sd6")), "step b6 c7")
    assert deaths(round_) == [
        Died(at("c7"), 0, "leader", "snare", 1),
        Died(at("d6"), 1, "stumpling", "pores", 1),
        Died(at("e5"), 1, "trapper", "snare", 2),
    ]


@pytest.mark.parametrize(("gap", "victims"), [("w", "d6"), ("t1", "d6"), ("p1", "d6")])
def test_only_an_enemy_mushroom_breaks_a_link(gap, victims):
    picture = f"""
        6 | .   T1
        5 | S0  .
        4 | {gap} .
        3 | S0  .
            c   d"""
    assert dead(play(start(picture), "pass")) == victims


def test_a_tight_pair_inside_a_loose_chain_has_no_strength():
    picture = """
        6 | .   .   .   .   T1
        5 | T0  .   S0  S0  .
            b   c   d   e   f"""
    assert dead(play(start(picture), "pass")) == ""


def test_a_strand_never_kills():
    picture = """
        5 | S0  T1  S0
            c   d   e"""
    assert dead(play(start(picture), "pass")) == ""


def test_snare_is_the_cause_where_both_apply():
    picture = """
        5 | S0  L0  T1
            c   d   e"""
    assert [death.cause for death in deaths(play(start(picture), "pass"))] == ["snare"]


def test_hidden_and_frozen_mushrooms_link_kill_and_die():
    picture = """
        5 | gS0  S0*  gT1
            c    d    e"""
    round_ = play(start(picture, to_move=1), "pass")
    assert round_.events(PUBLIC) == [Died(at("e5"), 1, "trapper", "snare", 1)]


def test_deaths_are_checked_for_gangs_that_did_not_move():
    picture = """
        5 | L1  S2
            e   f"""
    assert dead(play(start(picture, gangs=3, size=11), "pass")) == "f5"


def test_leaders_are_gone_for_good_and_others_return():
    gangs = play(start(drawn("Sc3 Sb4", "Ld5")), "step b4 c4").position().gangs
    assert dict(gangs[0].reserve)["stumpling"] == 1
    assert (dict(gangs[1].reserve)["leader"], gangs[1].leaders) == (1, 1)


def test_a_dead_trappers_traps_vanish_but_its_victim_stays_frozen():
    picture = """
        5 | L0  T1  .  t1  mt1  S0*
            b   c   d  e   f    g"""
    round_ = play(start(picture, to_move=1), "pass")
    assert round_.position().gangs[1].traps == ()
    assert caps(round_, 0) == "Lb5 Sg5*"


COLLAPSE = """
    7 | .   .   .   .   t1  S1  p1  dh1
    5 | S0  L0  L1  .   .   .   .   .
        b   c   d   e   f   g   h   i"""


def test_a_gang_with_no_leader_collapses_and_is_skipped():
    round_ = play(start(COLLAPSE, gangs=3, size=11, leaders=(2, 1, 2)), "pass")
    gang = round_.position().gangs[1]
    assert gang.out
    assert (gang.homes, gang.mushrooms, gang.traps, gang.patches) == ((), (), (), ())
    assert set(dict(gang.reserve).values()) == {0}
    assert round_.position().ground(at("i7")) == "d"
    assert round_.events(EVERYTHING) == [Died(at("d5"), 1, "leader", "snare", 1), Collapsed(1)]
    assert round_.to_move == 2


def test_the_last_gang_standing_wins():
    round_ = play(start(COLLAPSE, leaders=(2, 1)), "pass")
    assert (round_.result, round_.to_move, round_.actions()) == (Result(0), None, [])
    assert round_.events(PUBLIC)[-1] == Ended(0)


def test_no_gang_left_is_a_draw():
    picture = """
        7 | L0  S1  S1
        3 | L1  S0  S0
            c   d   e"""
    assert play(start(picture, leaders=(1, 1)), "pass").result == Result(None)


CUTTING = """
    6 | .   .   .   T2
    5 | S0  S1  S0  .
        c   d   e   f"""


def test_resigning_collapses_the_gang_and_frees_the_threads_that_it_cut():
    round_ = start(CUTTING, gangs=3, size=11, to_move=1)
    round_.resign(1)
    assert round_.events(PUBLIC) == [Collapsed(1), Died(at("f6"), 2, "trapper", "snare", 1)]
    assert (round_.to_move, round_.turn) == (2, 0)


def test_resigning_out_of_turn_leaves_the_mover_to_move():
    round_ = start(CUTTING, gangs=3, size=11, to_move=0)
    round_.resign(2)
    assert round_.to_move == 0
    round_.resign(0)
    assert round_.result == Result(1)


@pytest.mark.parametrize(("leaders", "winner"), [((2, 1), 0), ((1, 2), 1), ((2, 2), None)])
def test_at_the_turn_limit_most_leaders_wins(leaders, winner):
    round_ = start("5 | .\n e", Options(turn_limit=2), leaders=leaders)
    assert play(round_, "pass").result is None
    assert play(round_, "pass").result == Result(winner)


def test_spare_corners_and_fallen_homes_take_no_deployments():
    round_ = start("5 | .\n e", gangs=3, size=11)
    assert names(round_.position().gangs[1].homes) == "a10 a11 b10 b11"
    assert names(round_.position().gangs[2].homes) == "j10 j11 k10 k11"
    assert {text[-2:] for text in offered(round_, "deploy")} == {"a1", "a2", "b1", "b2"}
