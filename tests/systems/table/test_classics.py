"""The classics that ship play by the rules that children know."""

import random
from statistics import mean, stdev

import pytest

from components.table import events
from components.table.agenda import GO, Answer
from components.table.pieces import Use
from game.formats.table.games import deal_teams, game_of, new_table
from game.session.table.game_features import dice_to_keep, left_last
from game.session.table.labels import question_text, skip_label
from levels.table_games import CLASSICS, game_texts
from tests.systems.table.test_random_games import every_card
from tests.tables import Script, cards


def two(game, deck=None):
    return Script(game, "r1", "b2", deck=deck)


def tallies(script):
    return [seat.counters[0].value for seat in script.view.seats]


def played_at_random(name, players, seed):
    game, luck = game_of(game_texts()[name]), random.Random(seed)
    table = new_table(game, deal_teams(game, [None] * players, str(seed)), str(seed))
    while table.question and table.turn < 2000:
        table.push(luck.choice(table.question.choices))
    return table


@pytest.mark.parametrize("name", CLASSICS)
def test_each_takes_two_to_four_players_ends_and_keeps_its_cards(name):
    fewest, most = game_of(game_texts()[name]).players
    assert fewest == 2 and most >= 4
    for players in range(fewest, most + 1):
        table = played_at_random(name, players, players)
        assert table.result is not None
        left = every_card(table.world)
        while table.depth:
            table.undo()
        assert every_card(table.world) == left


@pytest.mark.slow
@pytest.mark.parametrize(("name", "turns"), [("pig", 18.0), ("snakes-and-ladders", 52.4)])
def test_two_random_players_take_as_long_as_they_should(name, turns):
    lengths = [played_at_random(name, 2, seed).turn for seed in range(800)]
    assert abs(mean(lengths) - turns) < 0.05 + 3 * stdev(lengths) / len(lengths) ** 0.5


def test_pig_banks_the_pot_or_loses_it_to_a_1(dice):
    dice += [4, 5, 6, 1]
    script = two("pig").go()
    assert question_text(script.view, script.game) == "Roll again or Bank?"
    assert tallies(script.may("Roll again")) == [9, 0]
    script.skip().go().may("Roll again")
    assert (script.each("points"), tallies(script)) == ([9, 0], [0, 0])
    assert script.asked == (0, "roll the die")


def test_pig_is_won_only_by_banking(dice):
    dice += [6]
    script = two("pig").rig(points=[45, 0]).go()
    assert script.table.result is None
    assert script.skip().winner == 0


def test_snakes_and_ladders_jumps_and_needs_an_exact_finish(dice):
    dice += [1, 6, 2, 3]
    script = two("snakes-and-ladders").rig(space=[0, 97]).go(2)
    assert script.each("space") == [38, 97] and script.happened(events.Overshot)
    assert script.rig(space=[46, 97]).go().each("space") == [26, 97]
    assert script.go().winner == 1


def test_crazy_eights_matches_draws_and_names_a_colour():
    script = two("crazy-eights", "r3  r5 b3 * g1 g2  y4 y5 y6 gA gB  bD bC")
    assert script.choices == ["red 5", "blue 3", "star"]
    script.play("*").choose(Answer(word="red"))
    assert script.choices == ["skip"] and skip_label(script.view, script.game) == "Draw 1 card"
    assert script.skip().choices == ["red 5"]
    assert script.play("r5").choices == ["yellow 5"] and not script.view.named.colour


def test_go_fish_hands_over_fishes_and_scores_sets():
    script = two("go-fish", "r1 b1 r2 r3 r4  g1 y1 g5 g6 gA  b2 b6 y6")
    script.choose(Answer(seat=1, cards=cards("r1")))
    assert (script.each("points"), script.asked[0]) == ([1, 0], 0)
    script.choose(Answer(seat=1, cards=cards("r2")))  # it is not held, but it is drawn
    assert script.happened(events.HadNone) and script.asked[0] == 0
    assert script.choose(Answer(seat=1, cards=cards("r3"))).asked[0] == 1


def test_old_maid_is_lost_by_whoever_is_left_with_the_star():
    for seed in range(10):
        view = played_at_random("old-maid", 4, seed).position()
        assert view.seats[left_last(view)].hand == cards("*")
        assert len(view.safe) == 3 and view.result.winner == view.safe[0]


def test_twenty_one_busts_counts_an_ace_high_and_deals_again():
    script = two("twenty-one", "rD rC  bA b6  g5 g1 g2 g3")
    script.may("Twist")
    assert script.asked[0] == 1 and all(script.table.view(1).seats[0].hand)
    script.skip()
    assert (tallies(script), script.each("points")) == ([0, 17], [0, 1])
    assert script.asked == (0, "round")
    view = script.go().table.view(1)
    assert view.round.number == 2 and view.seats[0].hand == (None, None)


def test_five_dice_has_three_rolls_and_each_box_once(dice):
    dice += [2, 2, 5, 6, 1, 2, 5, 3, 5]
    script = two("five-dice").go().choose(Answer(dice=(4, 5)))
    assert dice_to_keep(script.view) == (2, 2, 5, 2, 5)
    script.choose(Answer(dice=(3,)))
    assert Answer(rule=11, skip=True) in script.table.question.choices  # no Full house now
    dice[:] = [2, 2, 2, 5, 5] * 2
    script.may("Twos").go().choose(GO).may("Full house").go().choose(GO)
    assert script.each("used") == [(Use(4, 6),), (Use(11, 25),)]
    assert "rule 5" not in script.choices and "skip" not in script.choices
    script.choose(Answer(rule=3, skip=True))
    assert script.each("points") == [6, 25] and Use(3) in script.view.seats[0].used


def test_five_dice_ends_after_thirteen_rounds_with_every_box_used():
    view = played_at_random("five-dice", 3, 0).position()
    assert view.turns.count == 39 and all(len(seat.used) >= 13 for seat in view.seats)


def test_shroom_stats_hides_the_piles_and_gives_the_winner_the_next_pick():
    script = Script("shroom-stats", "r1 r3", "b6 y1")
    mine = script.table.view(0)
    assert [(len(s.team), s.hidden_team) for s in mine.seats] == [(1, (None,)), (0, (None, None))]
    tops = [seat.team[0] for seat in script.view.seats]
    sizes = [dict(script.game.pieces.shroom_stats)[mine.cast[n].shroom.name][0] for n in tops]
    winner = sizes.index(max(sizes))
    script.choose(Answer(word="Size"))
    assert script.view.seats[winner].hidden_team == (tops[1 - winner], tops[winner])
    assert script.asked[0] == winner
