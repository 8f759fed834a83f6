from dataclasses import replace

import pytest

from components.table.agenda import Answer
from components.table.events import BattleWon, Rolled, TiedLast
from game.formats.table.games import deal_teams, game_of
from game.session.table.narration import sum_text
from levels.table_games import game_texts
from systems.table.table import Table
from tests.tables import Script, cards

TEAMS = ("r1 y1", "b2 y2", "g3 y3", "r4 y4")
GAME = game_of(game_texts()["elimination"])


def start(played, gems=None, evolutions=(), teams=TEAMS):
    """Each holds the card to be played, and a yellow 1."""
    deck = " ".join(f"{card} y1" for card in played.split()) + " g6 g5 g4 g2 g1"
    script = Script("elimination", *teams[: len(played.split())], deck=deck)
    cast = list(script.view.cast)
    for seat, count in enumerate(evolutions):
        cast[2 * seat] = cast[2 * seat]._replace(evolutions=count)
    script.table = Table(GAME, replace(script.view, cast=tuple(cast)))
    return script.rig(gems=gems or script.each("gems"))


def fight(script, played):
    """Each sends their first Shroom."""
    for card in played.split():
        seat, deed = script.asked
        if "Shroom" in deed:
            script.choose(Answer(shroom=script.each("team")[seat][0]))
        script.play(card)
    return script


def battle(played, **setup):
    return fight(start(played, **setup), played)


def evolutions(script):
    return [shroom.evolutions for shroom in script.view.cast]


@pytest.mark.parametrize(
    ("players", "shared", "each"),
    [(2, 0, 6), (3, 0, 4), (4, 0, 3), (5, 0, 2), (6, 0, 2), (5, 24, 4)],
)
def test_shroomiez_are_dealt_evenly_with_as_many_gems_and_cards(players, shared, each):
    teams = deal_teams(GAME, [None] * players, "seed", shared)
    assert len({shroom for team in teams for shroom in team}) == players * each
    table = Table.new(GAME, teams, 0)
    table.push(Answer())
    seats = table.position().seats
    assert {(len(s.team), s.gems, len(s.hand)) for s in seats} == {(each, each, each)}


def test_the_choices_are_draw_or_each_shroom_and_then_each_card():
    script = start("yA g3")
    assert script.choices == ["shroom 0", "shroom 1", "rule 5"]
    assert script.choose(Answer(shroom=1)).choices == ["yellow a", "yellow 1"]


def test_the_shroom_chosen_is_secret_until_the_reveal():
    script = start("yA g3").choose(Answer(shroom=1)).play("yA")
    assert [script.table.view(seat).seats[0].fighter for seat in (0, 1, None)] == [1, None, None]


def test_cards_are_drawn_at_one_gem_each_for_as_long_as_the_gems_last():
    script = start("yA g3").may("Draw").may("Draw")
    assert (script.each("hand")[0], script.each("gems")) == (cards("yA y1 g6 g5"), [0, 2])
    assert script.choices == ["shroom 0", "shroom 1"]


def test_hands_do_not_refill_and_played_cards_are_discarded():
    script = battle("yA g3").skip()
    assert script.each("hand") == [cards("y1")] * 2
    assert script.view.discards == tuple((card, True) for card in cards("yA g3"))


def test_with_no_card_one_must_be_bought_and_with_no_gem_it_is_free():
    script = start("yA g3", gems=[2, 0]).rig(hand=[cards("yA"), cards("g3")])
    fight(script, "yA g3").skip()
    assert (script.each("hand"), script.each("gems")) == ([cards("g6"), cards("g5")], [1, 0])


@pytest.mark.parametrize(
    ("played", "evolved", "sums"),
    [
        ("r5 gD", (2, 0), ["5 + 1 colour + 2 evolutions = 8", ""]),
        ("yD gC", (3, 1), ["7 + 3 evolutions = 10", "8 + 1 evolution = 9"]),
        ("* gA", (0, 3), ["Beats everything", "10 + 3 evolutions = 13"]),
    ],
)
def test_each_evolution_adds_one_to_a_number_or_a_letter_but_a_star_beats_it(played, evolved, sums):
    script = battle(played, evolutions=evolved)
    (view,) = (moment.view for moment in script.moments if moment.event == BattleWon((0,)))
    assert [sum_text(seat.strength).replace("\xa0", " ") for seat in view.seats] == sums


def test_stars_always_tie_however_evolved(dice):
    dice += [3, 4]
    assert battle("* *", evolutions=(3, 0)).go(2).happened(BattleWon) == [BattleWon((1,))]


def test_only_the_weakest_losers_shroom_goes_and_its_evolution_gems_with_it(dice):
    script = battle("yA y5 r1", evolutions=(0, 1, 2))
    assert script.each("team") == [(0, 1), (2, 3), (5,)]
    assert (evolutions(script), script.each("gems")) == ([0, 0, 1, 0, 0, 0], [2, 2, 2])


def test_losers_tied_for_weakest_roll_and_roll_again_with_magic_gems(dice):
    dice += [2, 2, 5, 4, 3]
    script = battle("yA y5 r5 b5").go(5)
    assert [tie.seats for tie in script.happened(TiedLast)] == [(1, 2, 3), (1, 2)]
    assert script.each("team") == [(0, 1), (2, 3), (5,), (6, 7)]
    assert script.each("gems") == [2, 3, 3, 2]


def test_losers_of_a_tie_for_first_roll_afresh_for_last(dice):
    dice += [6, 5, 4, 4, 5]
    assert battle("yA gA rA").go(5).each("team") == [(0, 1), (3,), (4, 5)]


def test_a_tie_in_the_middle_is_not_rolled(dice):
    assert battle("yA y5 r5 b1").happened(Rolled) == []


def test_the_winner_may_evolve_the_shroom_that_won_once_for_one_gem():
    script = start("yA g3").choose(Answer(shroom=1)).play("yA")
    assert fight(script, "g3").choices == ["rule 12", "skip"]
    script.may("Evolve")
    assert (evolutions(script), script.each("gems"), script.table.turn) == ([0, 1, 0, 0], [1, 2], 2)


@pytest.mark.parametrize(
    ("setup", "offered"),
    [({"evolutions": (2,)}, True), ({"evolutions": (3,)}, False), ({"gems": [0, 2]}, False)],
)
def test_evolving_takes_a_gem_and_stops_at_three(setup, offered):
    assert (battle("yA g3", **setup).asked == (0, "menu")) == offered


def test_a_player_with_no_shroom_is_out_and_their_hand_is_discarded():
    script = start("yA g5 y3").rig(team=[(0, 1), (2, 3), (4,)])
    fight(script, "yA g5 y3").skip()
    assert (script.each("out"), script.each("hand")) == (
        [False, False, True],
        [cards("y1")] * 2 + [()],
    )
    assert len(script.view.discards) == 4


def test_the_last_player_with_shroomiez_wins():
    script = start("g3 yA").rig(team=[(0,), (2,)])
    assert (fight(script, "g3 yA").winner, script.asked) == (1, None)
