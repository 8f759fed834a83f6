import pytest

from components.table.pieces import Deck
from tests.tables import Script, row


def start(*rows, gems=None):
    script = Script("dice-run", *["r6", "b5", "g5"][: len(rows)])
    return script.rig(row=list(map(row, rows)), gems=gems or [4] * len(rows))


def test_each_has_a_shroom_four_gems_and_six_cards_face_down_and_the_first_seat_starts():
    script = Script("dice-run", "r6", "b5", "g1")
    assert script.each("gems") == [4] * 3
    assert script.each("row") == [row("......")] * 3
    assert script.each("team") == [(0,), (1,), (2,)]
    assert (script.asked, script.table.world.one(Deck).cards) == ((0, "roll the die"), ())


def test_a_face_down_card_turns_up_and_the_turn_passes_round(dice):
    dice += [2, 3, 1]
    script = start("......", "......", "......").go(3)
    assert script.each("row") == [row(".u...."), row("..u..."), row("u.....")]
    assert (script.asked, script.table.turn) == ((0, "roll the die"), 4)


def test_six_up_wins_at_once_even_on_a_magic_number(dice):
    dice += [6]
    script = start("uuuuu.", "......").go()
    assert (script.winner, script.asked) == (0, None)


def test_a_card_already_up_offers_each_protect_each_attack_and_skip(dice):
    dice += [2]
    script = start("uuL.u.", ".u....", "uu....").go()
    protects = ["rule 2 row 1", "rule 2 row 2", "rule 2 row 5"]
    assert script.choices == [*protects, "rule 3 seat 1 row 2", "rule 3 seat 2 row 2", "skip"]


def test_skipping_costs_nothing(dice):
    dice += [1]
    script = start("u.....", "u.....").go().skip()
    assert (script.each("gems"), script.asked) == ([4, 4], (1, "roll the die"))


def test_protect_locks_any_face_up_card_for_one_gem_and_only_once_a_roll(dice):
    dice += [1]
    script = start("u.u...", "u.....").go().may("Protect", slot=3)
    assert (script.each("row")[0], script.each("gems")) == (row("u.L..."), [3, 4])
    assert script.asked == (1, "roll the die")


def test_attack_turns_down_one_opponents_card_of_the_number_rolled(dice):
    dice += [2]
    script = start(".u....", "uu....", "uu....").go().may("Attack", seat=2, slot=2)
    assert script.each("row") == [row(".u...."), row("uu...."), row("u.....")]
    assert script.each("gems") == [3, 4, 4]


@pytest.mark.parametrize("theirs", ["uL....", "u....."])
def test_a_locked_or_face_down_card_cannot_be_attacked(dice, theirs):
    dice += [2]
    assert start(".u....", theirs).go().choices == ["rule 2 row 2", "skip"]


def test_a_locked_card_of_ones_own_still_counts_as_already_up(dice):
    dice += [2]
    assert start(".L....", ".u....").go().choices == ["rule 3 seat 1 row 2", "skip"]


def test_with_no_gems_play_just_carries_on(dice):
    dice += [1]
    assert start("u.....", "u.....", gems=[0, 4]).go().asked == (1, "roll the die")


def test_a_magic_number_rolls_again_until_another_comes_and_every_roll_counts(dice):
    dice += [6, 6, 6, 3]
    script = start("......", ".....u").go()
    assert (script.each("row")[0], script.asked) == (row(".....u"), (0, "roll the die"))
    script.go().may("Attack", seat=1, slot=6).go().may("Protect", slot=6).go()
    assert script.each("row") == [row("..u..L"), row("......")]
    assert (script.asked, script.table.turn) == ((1, "roll the die"), 2)


def test_another_players_magic_number_is_nothing_special(dice):
    dice += [5]
    assert start("......", "......").go().asked == (1, "roll the die")
