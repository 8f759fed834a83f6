import random

import pytest

from components.table.events import Fired
from game.formats.table.games import deal_teams, game_of, new_table
from game.workshop.doubts import doubt_lines, doubts
from levels.table_games import game_texts
from tests.systems.table.test_language import nonsense
from tests.tables import written

HEAD = "[pieces]\ntrack = 9\nletters = []\n[counters]\npot = {}\nlives = 3"
ROLL_AND_MOVE = (
    "turn starts: roll the die; gain 1 Gem; move 1 space",
    "turn ends: draw 1 card; play a card",
)


def doubted(when="rolled", **keys):
    text = written(*ROLL_AND_MOVE, (f"{when}: win", keys), head=HEAD)
    return [doubt.text for doubt in doubts(game_of(text)) if doubt.rule == 2]


@pytest.mark.parametrize(
    ("ifs", "why"),
    [
        (["you rolled a 6", "you rolled a 6"], "checked twice"),
        (["you rolled at least 3", "the roll is more than 4"], "need only one"),
        (["you rolled at least 5", "you rolled at most 2"], "never both"),
        (["you rolled a 1", "you rolled a 2"], "never both"),
        (["you have no Gems", "your Gems are at least 2"], "never both"),
        (["you rolled exactly 7"], "The most it can be is 6"),
        (["you rolled a 0"], "The least it can be is 1"),
        (["you are on space 10"], "The most it can be is 9"),
        (["you have less than 0 Gems"], "can never be true"),
        (["you rolled at least 1"], "always true"),
        (["you have at least 1 point"], "no rule gives that"),
        (["your pot is at least 1"], "no rule gives that"),
        (["you have at least 4 lives"], "The most it can be is 3"),
        (["you have the title Wizard"], "no rule gives that"),
        (["you hold an A"], "no such card"),
        (["the number of players is the highest"], "the same for all"),
        (["that worked"], "no rule comes before"),
    ],
)
def test_a_condition_that_is_doubled_or_can_never_hold_is_pointed_out(ifs, why):
    (text,) = doubted(**{"if": ifs})
    assert why in text


def test_an_exception_that_covers_the_whole_rule_is_pointed_out():
    (text,) = doubted(**{"if": "you rolled at least 5", "unless": "you rolled at least 3"})
    assert "this rule can never happen" in text
    assert doubted(**{"if": "you rolled at least 3", "unless": "you rolled at least 5"}) == []


def test_one_card_cannot_be_two_kinds_but_a_hand_can_hold_both():
    assert doubted("card played", **{"if": ["your card is a 1", "your card is a 2"]})
    assert not doubted("card played", **{"if": ["your card is a 1", "your card is a red card"]})
    assert not doubted(**{"if": ["you hold a 1", "you hold a 2"]})


def test_a_goal_that_nothing_leads_to_is_pointed_out():
    game = game_of(written("turn starts: roll the die", head='goal = "you have at least 5 Gems"'))
    assert list(doubt_lines(game)) == [
        "the goal: “You have at least 5 Gems” can never be true, because no rule gives that."
    ]


def test_no_game_that_ships_is_doubted():
    assert [it for text in game_texts().values() for it in doubts(game_of(text))] == []


def test_a_rule_that_is_said_never_to_hold_is_never_followed():
    rng, checked = random.Random(2), 0
    for seed in range(25):
        game = game_of(nonsense(rng))
        never = {
            doubt.rule
            for doubt in doubts(game)
            if "never" in doubt.text and doubt.phrase and doubt.phrase in game.rules[doubt.rule].ifs
        }
        checked += len(never)
        table = new_table(game, deal_teams(game, [None] * 2, ""), str(seed))
        while never and table.question and table.depth < 40:
            events = table.push(rng.choice(table.question.choices))
            assert not never & {event.rule for event in events if type(event) is Fired}
    assert checked > 3


@pytest.mark.parametrize(
    ("head", "when", "condition", "why"),
    [
        ("pieces = { dice = 2 }", "rolled", "you rolled a 7", "Try “you rolled exactly 7”"),
        (
            "pieces = { track = 9 }\nboard = { jumps = { 4 = 8 } }",
            "landed",
            "you are on space 4",
            "jumps away",
        ),
        ("setup = { deal_all = true, piles = true }", "rolled", "you have no cards", "always true"),
        ('rounds = "until a rule ends it"', "rolled", [], "never ends"),
    ],
)
def test_a_rule_that_does_not_fit_the_pieces_is_pointed_out(head, when, condition, why):
    (doubt,) = doubts(game_of(written((f"{when}: win", {"if": condition}), head=head)))
    assert why in doubt.text
