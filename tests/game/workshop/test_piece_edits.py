"""A game's counters, cards, numbers and board can be changed in a file however it is laid out."""

import re
import tomllib
from dataclasses import replace

import pytest

from components.table.games import Board, NamedCounter, OwnCard
from game.base.errors import BadInputError
from game.formats.table.games import game_of
from game.workshop import board_edits, edits, piece_edits
from levels.shroomiez import shroomiez
from levels.table_games import blank_game, game_texts
from resources.words import say
from tests.modding import ROOT

SAMPLE = (ROOT / "tests" / "samples" / "game-2.toml").read_text("utf-8")
COINS, HEAT = game_of(SAMPLE).pieces.counters
GHOST, SEVEN = game_of(SAMPLE).pieces.own_cards
RULE = '[[rules]]\nwhen = "turn starts"\ndo = "add 1 to your pot"\n'
LAYOUTS = [
    f"[counters]\npot = 3  # kept\nlives = {{ start = 1 }}\n\n{RULE}",
    f"[Counters]\n'pot' = {{ Start = 3 }}  # kept\nlives = 1\n\n{RULE}",
    f"[counters.pot]  # kept\nstart = 3\n[counters.lives]\nstart = 1\n\n{RULE}",
    f'{RULE}\n# kept\n[ counters . "pot" ]\nstart = 3\n[counters.lives]\nstart = 1',
    f"[counters.pot]\nstart = 3\n[setup]\ngems = 1 # kept\n[counters.lives]\nstart = 1\n{RULE}",
    f"[counters.pot]\nstart = 3\n{RULE}[counters.lives]\nstart = 1 # kept\n{RULE}",
    f"counters = {{ pot = {{ start = 3 }}, lives = 1 }}  # kept\n{RULE}",
    f"[counters]  # kept\npot.start = 3\nlives.start = 1\n{RULE}",
    # In these two, a changed counter moves to the end.
    f"# kept\ncounters.pot.start = 3\ncounters.pot.secret = false\ncounters.lives = 1\n{RULE}",
    f'[counters]  # kept\n"p\\u006ft" = 3\nlives = 1\n{RULE}',
]


def said(text):
    return [phrase.text for phrase in game_of(text).phrases]


@pytest.mark.parametrize("text", LAYOUTS)
def test_counters_are_changed_however_they_are_written(text):
    pot, lives = game_of(text).pieces.counters
    jar, coins = NamedCounter("big jar", 5, shared=True), NamedCounter("coins", secret=True)
    text = piece_edits.with_counter(text, jar, pot)
    assert set(game_of(text).pieces.counters) == {jar, lives}
    text = piece_edits.with_counter(text, coins)
    text = piece_edits.with_counter(text, NamedCounter("lives"), lives)
    text = edits.with_values(text, "pieces", dice=2)
    text = edits.without_rule(edits.with_rule(text, 1, game_of(text).rules[0]), 0)
    assert set(game_of(text).pieces.counters) == {jar, NamedCounter("lives"), coins}
    text = piece_edits.without_counter(text, NamedCounter("lives"))
    assert set(game_of(text).pieces.counters) == {jar, coins}
    assert said(text) == ["add 1 to the big jar"]


@pytest.mark.parametrize("text", LAYOUTS[:-2])
def test_a_renamed_counter_keeps_its_place_and_its_comment(text):
    pot, lives = game_of(text).pieces.counters
    jar = replace(pot, name="jar", start=4)
    text = piece_edits.with_counter(text, jar, pot)
    assert (game_of(text).pieces.counters, "# kept" in text) == ((jar, lives), True)


def test_new_names_reach_the_rules_and_every_comment_stays():
    text = piece_edits.with_counter(SAMPLE, replace(COINS, name="start"), COINS)
    text = piece_edits.with_own_card(text, replace(GHOST, name="Ogre", copies=3), GHOST)
    text = piece_edits.with_stat(text, "Zip", "Speed")
    text = piece_edits.with_shroom_number(text, shroomiez()[0], "Puff", 99)
    text = board_edits.with_jump(text, 3, 14)
    assert set(said(text)) - set(said(SAMPLE)) == {
        "add your Shroom's Zip to your start",
        "your card is an Ogre",
        "you have at least 30 start",
        "empty your start",
    }
    box = game_of(text).pieces
    assert box.shroom_stats == (("Scorcini", (18, 99)), ("Sprout", (4,)))
    assert box.own_cards == (replace(GHOST, name="Ogre", copies=3), SEVEN)
    assert re.findall("#.*", text) == re.findall("#.*", SAMPLE)
    assert len(text.splitlines()) == len(SAMPLE.splitlines())


def test_the_goal_follows_a_new_name():
    text = edits.with_values(SAMPLE, goal="you have the most coins")
    text = piece_edits.with_counter(text, replace(COINS, name="beans"), COINS)
    assert game_of(text).goal[0].text == "you have the most beans"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda it: piece_edits.without_counter(it, HEAT), r"rule 3 \(Boo\) uses ghost heat"),
        (lambda it: piece_edits.without_own_card(it, GHOST), r"rule 3 \(Boo\) uses Ghost"),
        (lambda it: piece_edits.without_stat(it, "Speed"), "rule 2 uses Speed"),
        (
            lambda it: piece_edits.with_counter(it, replace(COINS, shared=True), COINS),
            r"rule 4 \(Fly\) needs each player to have their own coins",
        ),
        (lambda it: piece_edits.with_counter(it, NamedCounter("Coins")), "is taken"),
        (lambda it: piece_edits.with_own_card(it, OwnCard("star")), "is taken"),
        (lambda it: piece_edits.with_stat(it, "a, b"), "1 to 12 letters"),
        (lambda it: board_edits.with_jump(it, 30, 2), "last space"),
    ],
)
def test_a_change_that_cannot_work_is_refused_with_its_cause(change, cause):
    with pytest.raises(BadInputError, match=cause):
        change(SAMPLE)


def test_a_card_named_for_a_number_can_be_worth_nothing():
    worthless = replace(SEVEN, value=0)
    text = piece_edits.with_own_card(SAMPLE, worthless, SEVEN)
    assert game_of(text).pieces.own_cards == (GHOST, worthless)


def test_a_removed_stat_takes_its_numbers_with_it():
    box = game_of(piece_edits.without_stat(SAMPLE, "Puff")).pieces
    assert (box.stats, box.shroom_stats) == (("Speed",), (("Scorcini", (18,)), ("Sprout", (4,))))


def test_a_shorter_track_keeps_what_still_fits_and_the_rubber_takes_one_thing():
    board = game_of(SAMPLE).pieces.board
    shorter = game_of(board_edits.with_length(SAMPLE, 12)).pieces.board
    assert shorter == Board(board.finish, ((3, 12),), (5,))
    text = board_edits.with_space_cleared(board_edits.with_space_cleared(SAMPLE, 7), 15)
    assert game_of(text).pieces.board == shorter


@pytest.mark.parametrize(
    "text",
    [blank_game(), game_texts()["war"], "# Ours\n\n" + RULE.replace("add 1 to your pot", "win")],
)
def test_a_change_writes_version_2_and_no_change_writes_nothing(text):
    rule, box = game_of(text).rules[0], game_of(text).pieces
    for changed in (
        edits.with_values(text, name="Other"),
        edits.with_rule(text, 0, replace(rule, name="First")),
        edits.with_pieces(text, replace(box, row=2)),
    ):
        assert tomllib.loads(changed)["version"] == 2
        assert changed.startswith("#") == text.startswith("#")
    assert edits.with_pieces(text, box) == edits.with_values(text, "battles", ties=None) == text


def test_every_name_that_the_editor_suggests_can_be_used():
    for name in say("pieces.counters.ideas").split():
        game_of(piece_edits.with_counter(blank_game(), NamedCounter(name)))
    for name in say("pieces.stats.ideas").split():
        assert game_of(piece_edits.with_stat(blank_game(), name)).pieces.stats == (name,)
