import pytest

from components.actions import Action
from components.events import Bumped, Deployed, Hardened, Tunnelled
from components.field import Options
from components.world import PUBLIC
from systems.field.round import IllegalActionError, Round
from tests.fields import at, caps, dead, names, offered, play, start

EMPTY = "5 | .\n e"


def test_a_gang_starts_in_reserve_and_gang_zero_moves_first():
    round_ = Round.new(2, 7)
    first, second = round_.position().gangs
    assert dict(first.reserve) == {"leader": 2, "trapper": 1, "stumpling": 2}
    assert (names(first.homes), names(second.homes)) == ("a1 a2 b1 b2", "h8 h9 i8 i9")
    assert (round_.to_move, len(round_.actions())) == (0, 3 * 4 + 1)


def test_deploying_needs_a_reserve_mushroom_and_an_empty_home_tile():
    picture = """
        5 | .   .   T0  dh0
        2 | S0  .   .   .
        1 | .   S1  .   .
            a   b   e   f"""
    round_ = start(picture)
    assert offered(round_, "deploy") == [
        f"deploy {role} {tile}" for role in ("leader", "stumpling") for tile in ("a1", "b2", "f5")
    ]
    play(round_, "deploy stumpling f5")
    assert round_.events(PUBLIC) == [Deployed(at("f5"), 0, "stumpling")]
    assert dict(round_.position().gangs[0].reserve)["stumpling"] == 0


def test_a_step_goes_one_tile_any_way_onto_empty_land():
    picture = """
        8 | w   S1  .
        7 | g   S0  o
        6 | m   T0  w
            f   g   h"""
    assert offered(start(picture), "step g7") == [f"step g7 {t}" for t in ("f6", "f7", "h7", "h8")]


def test_nobody_steps_off_the_field():
    assert offered(start("9 | S0\n a"), "step") == ["step a9 a8", "step a9 b8", "step a9 b9"]


def test_an_illegal_action_changes_nothing():
    round_ = start(EMPTY)
    before = round_.world.state()
    with pytest.raises(IllegalActionError):
        round_.play(Action("step", None, at("a1"), at("a2")))
    assert round_.world.state() == before


TUNNELS = """
    8 | .    .   .   oS1
    7 | S1   o   T1  .
    5 | .    .   .   o
    3 | oS0  .   .   .
        c    d   e   g"""


def test_a_tunnel_ends_in_any_hole_without_a_mushroom_or_a_strand():
    round_ = start(TUNNELS)
    assert offered(round_, "tunnel") == ["tunnel c3 g5"]
    assert play(round_, "tunnel c3 g5").events(1) == [Tunnelled(0, at("c3"), at("g5"))]


def test_a_gangs_own_faint_strand_bars_a_hole_as_it_stands_before_the_move():
    picture = """
        5 | oS0  o  S0  .  T0
            c    d  e   f  g"""
    assert offered(start(picture), "tunnel") == []


def test_a_tunnel_under_an_unseen_strand_bumps():
    round_ = start(TUNNELS.replace("T1", "gT1"))
    play(round_, "tunnel c3 d7")
    assert (caps(round_, 0), round_.to_move) == ("Sc3", 1)
    assert round_.events(0) == [Bumped(0, at("c3"), at("d7"))]
    assert round_.events(1) == round_.events(PUBLIC) == []


def test_a_step_onto_an_unseen_enemy_bumps():
    round_ = play(start("5 | S0 gS1\n d e"), "step d5 e5")
    assert (caps(round_, 0), round_.turn) == ("Sd5", 1)
    assert (round_.events(0), round_.events(1)) == ([Bumped(0, at("d5"), at("e5"))], [])


def test_playing_from_the_public_view_bumps_into_a_hidden_friend():
    round_ = start("5 | S0 gS0\n d e")
    round_.play(Action("step", None, at("d5"), at("e5")), blind=True)
    assert (caps(round_, 0), round_.to_move) == ("Sd5 Se5", 1)


@pytest.mark.parametrize(
    ("cell", "may"),
    [
        *[(cell, True) for cell in ("T0", "S0", "T0p0", "S0t0", "S0p1", "mL0", "mT0t0", "mS0p0")],
        *[(cell, False) for cell in ("L0", "T0t0", "S0p0", "gT0", "oT0", "dS0", "T0*", "mS0*")],
    ],
)
def test_who_is_offered_a_drop(cell, may):
    assert offered(start(f"5 | {cell}\n e"), "drop") == ["drop e5"] * may


@pytest.mark.parametrize("cells", ["mL0 .", "mT0t0 t0", "mS0p0 ."])
def test_a_feint_does_nothing(cells):
    round_ = start(f"5 | {cells}\n e f")
    before = round_.position().gangs
    assert play(round_, "drop e5").position().gangs == before


def test_a_third_trap_lifts_the_oldest():
    round_ = play(start("5 | T0\n f"), "drop f5", "pass", "step f5 e5", "pass", "drop e5")
    assert names(round_.position().gangs[0].traps) == "f5 e5"
    play(round_, "pass", "step e5 d5", "pass", "drop d5")
    assert names(round_.position().gangs[0].traps) == "e5 d5"


def test_a_trap_freezes_its_victim_for_one_turn_of_its_gang():
    round_ = play(start("5 | S0 t1 . . T0\n c d e f g"), "step c5 d5")
    assert (caps(round_, 0, PUBLIC), round_.position().gangs[1].traps) == ("Sd5* Tg5", ())
    play(round_, "pass")
    assert not [text for text in offered(round_) if "d5" in text]
    play(round_, "step g5 g6")
    assert caps(round_, 0) == "Sd5 Tg6"


def test_friends_walk_over_their_own_traps():
    round_ = play(start("5 | S0 t0\n c d"), "step c5 d5")
    assert (caps(round_, 0), names(round_.position().gangs[0].traps)) == ("Sd5", "d5")


def test_a_patch_replaces_an_enemys_and_leaves_the_ground():
    position = play(start("5 | mS0p1t0\n e"), "drop e5").position()
    assert [names(gang.patches) for gang in position.gangs] == ["e5", ""]
    assert (position.ground(at("e5")), names(position.gangs[0].traps)) == ("m", "e5")


def test_every_square_that_a_drop_completes_becomes_a_home():
    picture = """
        6 | p0    p0t1  p0   .
        5 | mp0t0 mS0   p0   p0
            d     e     f    g"""
    round_ = play(start(picture), "drop e5")
    position = round_.position()
    square = tuple(map(at, ["d5", "d6", "e5", "e6", "f5", "f6"]))
    assert Hardened(0, square) in round_.events(PUBLIC)
    assert {position.ground(tile) for tile in square} == {"d"}
    assert (names(position.gangs[0].patches), caps(round_, 0, 1)) == ("g5", "Se5")
    assert [gang.traps for gang in position.gangs] == [(), ()]
    assert "deploy leader f6" in offered(play(round_, "pass"))


@pytest.mark.parametrize("other", ["dh0", "p1"])
def test_only_a_gangs_own_patches_count_towards_a_square(other):
    picture = f"""
        6 | {other} p0
        5 | p0      S0
            d       e"""
    assert play(start(picture), "drop e5").position().ground(at("e5")) == "."


@pytest.mark.parametrize(("gangs", "size"), [(2, 9), (3, 11), (4, 13)])
def test_a_leader_must_show_up_after_five_turns_each(gangs, size):
    early, due = (start("5 | S0\n e", gangs=gangs, size=size, turn=5 * gangs - n) for n in (1, 0))
    assert offered(early, "step")
    assert (early.leader_due(0), due.leader_due(0)) == (1, 0)
    assert offered(due) == [*(f"deploy leader {t}" for t in ("a1", "a2", "b1", "b2")), "pass"]


def test_a_late_pass_deploys_a_leader_in_the_lowest_column_then_row():
    assert caps(play(start("1 | S0\n a", turn=10), "pass"), 0) == "Sa1 La2"


def test_besieging_the_home_catches_a_leader_in_reserve():
    picture = """
        2 | S1 S1
            b  c"""
    assert dead(play(start(picture, turn=10), "pass")) == "a1 b2"


@pytest.mark.parametrize("picture", ["5 | mL0\n e", "5 | gL0\n e", "2 | S0 S0\n 1 | T0 S1\n a b"])
def test_nothing_is_forced_with_a_leader_out_or_a_full_home(picture):
    assert offered(start(picture, turn=10), "step")


def test_the_house_rule_lets_leaders_stay_in_reserve():
    round_ = start(EMPTY, Options(leaders_may_hide=True), turn=10)
    assert caps(play(round_, "pass"), 0) == ""
