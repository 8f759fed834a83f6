"""The editor's changes keep a game's file valid, with its comments and layout."""

import itertools
from dataclasses import replace

import pytest

from game.bots.field.levels import RANDOM
from game.formats.table.games import game_of
from game.session.table.simulation import TableSimulation
from game.workshop import edits, rulebook, starters, vocabulary
from levels.table_games import CLASSICS, blank_game, game_texts
from tests.game.workshop.building import built

BY_HAND = """# Our holiday game
Name = "Ours"  # Sam chose it
GOAL = "you have at least 3 gems"

[[Rules]]
When = "turn starts"
do = "roll the dice"

# Grandma's rule
[[Rules]]
when = "rolled"  # every time
DO = "gain 1 gem"

# What we start with
[Setup]
gems = 1  # not too many
"""
TWO_RULES = '[[rules]]\nwhen="rolled"\ndo="win"\n[[rules]]\nwhen="turn ends"\ndo="win"'
COMMENTS = (
    "# Our holiday game",
    "# Sam chose it",
    "# Grandma's rule",
    "# every time",
    "# What we",
    "# not too",
)


@pytest.mark.parametrize("name", list(dict.fromkeys((*CLASSICS, *game_texts()))))
@pytest.mark.slow_after(len(CLASSICS))
def test_every_game_that_ships_can_be_built_from_blank(name):
    assert game_of(built(game_texts()[name])) == game_of(game_texts()[name])


def test_a_hand_written_file_keeps_its_comments_through_every_kind_of_edit():
    first, second = game_of(BY_HAND).rules
    text = edits.with_values(BY_HAND, name="Theirs")
    text = edits.with_values(text, "setup", gems=2)
    text = edits.with_values(text, "pieces", dice=2)
    text = edits.with_rule(text, 1, replace(second, cost=1, may="Buy"))
    text = edits.with_rule(text, 2, first)
    text = edits.with_rule_moved(text, 1, 0)
    text = edits.without_rule(text, 1)
    game = game_of(text)
    assert (game.name, game.setup.gems, game.pieces.dice) == ("Theirs", 2, 2)
    assert game.rules == (replace(second, cost=1, may="Buy"), first)
    assert all(comment in text for comment in COMMENTS)
    assert '# Grandma\'s rule\n[[Rules]]\nwhen = "rolled"  # every time' in text


@pytest.mark.parametrize(
    "text",
    [
        '# kept\nrules = [{when = "rolled", do = "win"}, {when = "turn ends", do = "win"}]',
        '# kept\nnotes = """\n[[rules]]\n"""\n' + TWO_RULES,
        '# kept\nnotes = """\n[pieces]\n"""\npieces.dice = 1\n' + TWO_RULES,
    ],
)
def test_rules_written_in_unusual_ways_can_still_be_edited(text):
    game = game_of(text)
    moved = edits.with_values(edits.with_rule_moved(text, 0, 1), "pieces", dice=2)
    assert game_of(moved) == replace(
        game, rules=game.rules[::-1], pieces=replace(game.pieces, dice=2)
    )
    assert "# kept" in moved


@pytest.mark.parametrize("name", ["../x", "CON", "<b>&", '"]\n[[rules]]', "{0}", "小明"])
def test_a_name_stays_text(name):
    game = game_of(edits.with_values(blank_game(), name=name, notes=[name]))
    assert (game.name, game.notes, len(game.rules)) == (" ".join(name.split()), (game.name,), 1)
    assert rulebook.chapters(game)[-1] == ("Notes", [game.name])


def test_the_lists_leave_out_what_makes_no_sense():
    game = game_of(game_texts()["dice-run"])
    assert vocabulary.occasions(game) == ["game starts", "turn starts", "turn ends", "rolled"]
    assert vocabulary.occasions(game, game.rules[3]) == ["rolled"]
    offered = " ".join(itertools.chain(*vocabulary.forms(game, "turn starts", deed=True).values()))
    assert "gain" in offered
    assert not any(word in offered for word in ("draw", "strength", "spaces", "that number"))
    assert vocabulary.values(game, "rolled", "you rolled {compare} {number}", "number") == list(
        "123456"
    )


@pytest.mark.parametrize(
    ("goal", "turn"),
    [
        ("gems", "roll"),
        ("gems", "battle"),
        ("row", "roll"),
        ("race", "move"),
        ("points", "play"),
        ("capture", "battle"),
    ],
)
def test_two_presses_from_blank_make_a_game_that_ends(goal, turn):
    text = starters.with_turn(starters.with_goal(blank_game(), goal), turn)
    assert starters.with_turn(text, turn) == text
    simulation = TableSimulation((RANDOM,) * 2, 0, 300, game_of(text))
    assert all(result is not None for result, _ in simulation.outcomes(3, 1))


@pytest.mark.parametrize("goal", starters.GOALS)
def test_any_starter_goes_with_any_goal(goal):
    text = starters.with_goal(blank_game(), goal)
    for turn in starters.TURNS:
        text = starters.with_turn(text, turn)
    assert starters.is_goal(game_of(text), goal)
