from collections import Counter

import pytest

from components.table.agenda import Answer
from components.table.events import BattleWon, Rolled, Shuffled, Tied, TiedLast
from components.table.pieces import COLOURS, Card
from levels.shroomiez import shroomiez
from tests.tables import Script, cards

TEAMS = ("r1", "b2", "g3", "y4")


def battle(played, gems=None, then=""):
    """Each seat plays its card. Their Shroomiez are red 1, blue 2, green 3 and yellow 4."""
    deck = " ".join(f"{card} y1 y2" for card in f"{played} {then}".split()) + " g1" * 12
    script = Script("war", *TEAMS[: len(played.split())], deck=deck)
    return script.rig(gems=gems or script.each("gems")).play(played)


def winner(script):
    (won,) = script.happened(BattleWon)
    return won.seats[0]


def test_the_deck_is_44_cards():
    view = Script("war", "r1", "b2").view
    everything = Counter(view.deck + view.seats[0].hand + view.seats[1].hand)
    assert everything == {
        **{Card(rank, colour): 1 for rank in "123456ABCD" for colour in COLOURS},
        Card("Star"): 4,
    }


def test_there_is_one_shroom_for_each_colour_and_magic_number():
    cast = shroomiez()
    assert [(s.colour, s.magic) for s in cast] == [(c, n) for c in COLOURS for n in range(1, 7)]
    assert len({s.name for s in cast}) == len({s.creature for s in cast}) == 24
    assert (len({s.symbol for s in cast}), len({s.sign for s in cast})) == (4, 12)


@pytest.mark.parametrize(("players", "gems"), [(2, 4), (3, 6), (4, 6)])
def test_starting_gems_and_three_cards_each(players, gems):
    script = Script("war", *TEAMS[:players])
    assert script.each("gems") == [gems] * players
    assert list(map(len, script.each("hand"))) == [3] * players


def test_choices_are_secret_until_all_are_revealed_together():
    script = Script("war", "r1", "b2", deck="y5 y1 y2 g3 g1 g2" + " g1" * 6).play("y5")
    assert script.table.view(1).seats[0].committed == (None,)
    assert script.table.view(0).seats[0].committed == cards("y5")
    shown = [[seat.committed for seat in m.view.seats] for m in script.play("g3").moments]
    assert [(None,), (None,)] in shown
    assert [cards("y5"), cards("g3")] in shown
    assert [cards("y5"), (None,)] not in shown


@pytest.mark.parametrize(
    "played",
    [
        "y2 g1",
        "y6 g5",
        "yD g6",
        "yC gD",
        "yB gC",
        "yA gB",
        "* gA",
        "* b6",
        "r5 g5",
        "yC b6",
        "yC bD",
    ],
)
def test_the_stronger_card_wins_and_the_loser_loses_a_gem(dice, played):
    script = battle(played)
    assert (winner(script), script.each("gems")) == (0, [4, 3])


@pytest.mark.parametrize("played", ["r6 gD", "r4 g5", "rA gA", "* *", "y3 g3"])
def test_a_tie_is_rolled_and_the_highest_wins(dice, played):
    dice += [3, 5]
    assert winner(battle(played).go(2)) == 1


def test_only_those_still_tied_roll_again(dice):
    dice += [5, 4, 5, 6, 4]
    script = battle("yA rA bA y1").go(5)
    assert [tie.seats for tie in script.happened(Tied)] == [(0, 1, 2), (0, 2)]
    assert winner(script) == 0


@pytest.mark.parametrize("played", ["y3 g3", "* *"])
def test_every_magic_roll_in_a_tie_earns_a_gem_at_once_win_or_lose(dice, played):
    dice += [1, 1, 1, 2]
    script = battle(played).go()
    assert script.each("gems") == [5, 4]
    assert (winner(script.go(3)), script.each("gems")) == (1, [5, 5])


def test_a_tie_among_losers_decides_nothing_and_is_not_rolled(dice):
    script = battle("yA y3 r3")
    assert script.happened(Rolled) == script.happened(Tied) == script.happened(TiedLast) == []


def test_all_three_cards_are_discarded_and_three_more_drawn():
    view = battle("yA g3").view
    assert Counter(card for card, _ in view.discards) == Counter(cards("yA y1 y2 g3 y1 y2"))
    assert [seat.hand for seat in view.seats] == [cards("g1 g1 g1")] * 2


def test_when_the_deck_runs_out_the_discards_are_shuffled():
    script = Script("war", "r1", "b2", deck="yA y1 y2 g3 g1 g2 b6").play("yA g3")
    view = script.view
    assert (len(script.happened(Shuffled)), view.discards, len(view.deck)) == (1, (), 1)
    assert view.seats[0].hand[0] == cards("b6")[0]
    assert Counter(view.deck + view.seats[0].hand + view.seats[1].hand) == Counter(
        cards("yA y1 y2 g3 g1 g2 b6")
    )


def test_with_three_the_winner_takes_a_gem_from_a_loser_who_still_has_one():
    script = battle("yA y3 y4 r5", gems=[2, 1, 2, 3])
    assert (script.each("gems"), script.choices) == ([2, 0, 1, 2], ["seat 2", "seat 3"])
    assert script.choose(Answer(seat=3)).each("gems") == [3, 0, 1, 1]


def test_three_or_more_means_those_who_began_the_game(dice):
    dice += [6]
    script = battle("yA y3 y4", gems=[3, 5, 1], then="yA y1").go()
    assert (script.each("out"), script.each("gems")) == ([False, False, True], [4, 3, 0])
    script.play("yA y1")
    assert script.each("gems") == [5, 1, 0]


def test_last_stand_comes_after_the_steal(dice):
    dice += [2]
    script = battle("yA y3 y4", gems=[1, 2, 4]).choose(Answer(seat=1))
    assert script.asked == (1, "roll the die")
    assert (script.go().each("gems"), script.each("out")) == ([2, 1, 3], [False] * 3)


def test_failing_the_last_stand_puts_a_player_out_and_the_last_one_left_wins(dice):
    dice += [1]
    script = battle("yA y3", gems=[1, 1]).go()
    assert (script.each("out"), script.winner) == ([False, True], 0)


def test_reaching_zero_a_second_time_is_out_with_no_roll(dice):
    dice += [2]
    script = battle("yA y3", gems=[1, 1], then="yA y1").go()
    assert script.play("yA y1").winner == 0


def test_a_player_who_is_out_is_dealt_nothing_and_asked_nothing(dice):
    dice += [6]
    script = battle("yA y3 y4", gems=[3, 1, 5]).go()
    assert list(map(len, script.each("hand"))) == [3, 0, 3]
    assert script.play("g1").asked == (2, "choose a card for battle")
