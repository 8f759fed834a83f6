import random

import pytest

from game.formats.table.games import game_of
from game.workshop import rulebook
from levels.table_games import game_texts
from tests.systems.table.test_language import nonsense
from tests.tables import written


def book(game):
    return dict(rulebook.chapters(game_of(game_texts().get(game, game))))


def test_pig_reads_as_a_person_would_write_it_and_lists_only_what_it_uses():
    pig = book("pig")
    assert pig["What you need"] == [
        "One die.",
        "Each player keeps count of their pot, starting at 0.",
    ]
    assert pig["On your turn"] == ["Roll the die."]
    assert pig["After you roll"] == [
        "Oh no, a 1: If you rolled a 1, empty your pot and end your turn. "
        "Otherwise, add the roll to your pot.",
        "Choose one of these.",
        "• Roll again: Roll the die.",
        "• Bank: Move your pot into your score.",
    ]


def test_a_lone_choice_is_one_sentence():
    dice_run = book("dice-run")
    assert dice_run["How to win"] == ["You win as soon as your whole row is face up."]
    lock = ("rolled: lock a face-up card", {"may": "Lock", "cost": 1, "if": "you rolled a 6"})
    assert book(written(lock, head="pieces = { row = 6 }"))["After you roll"] == [
        "Lock: If you rolled a 6, you may pay a Gem to lock a face-up card."
    ]


def test_rules_come_in_the_order_of_play_and_not_of_the_file():
    rules = ("turn ends: win", "rolled: win", "turn starts: roll the die", "game starts: win")
    headings = [
        heading for heading in book(written(*rules)) if "turn" in heading or "roll" in heading
    ]
    assert headings == [
        "Before the first turn",
        "On your turn",
        "After you roll",
        "At the end of your turn",
    ]


@pytest.mark.parametrize(
    ("deed", "more", "said"),
    [
        ("lose 1 Gem for each Gem", {}, "Lose all your Gems."),
        ("move 1 space for each dot rolled", {}, "Move as many spaces as you rolled."),
        ("gain 1 Gem for each card", {}, "Gain 1 Gem for each card."),
        ("gain 21 Gems", {"if": "you rolled at least 5"}, "If you rolled 5 or more, gain 21 Gems."),
        ("win", {"if": "you have at most 1 card"}, "If you have at most 1 card, win."),
        (
            "win",
            {"if": ["you have at least 1 Gem", "you have the most points"]},
            "If you have a Gem and the most points, win.",
        ),
        ("play a 3", {"otherwise": "draw 1 card"}, "Play a 3. If you can’t, draw a card."),
    ],
)
def test_phrases_are_reworded_without_changing_their_meaning(deed, more, said):
    text = written((f"rolled: {deed}", more), head="[pieces]\ntrack = 9")
    assert book(text)["After you roll"] == [said]


def test_any_game_has_a_rulebook_with_every_blank_filled():
    rng = random.Random(0)
    for text in (*game_texts().values(), *(nonsense(rng) for _ in range(12))):
        lines = [line for paragraphs in book(text).values() for line in paragraphs]
        assert [line for line in lines if "{" in line or line[-1] not in ".!"] == []
