"""What a phone is told about the pieces of the classics, with no browser."""

import pytest

from components.table.agenda import Answer
from game.phones.screens.drawings import Drawings
from game.phones.screens.table.screen import table_screen
from game.session.table.game_features import stats_of
from tests.game.phones.table_deals import EVERY_PIECE, deal, painted_shroom, play_until


def shown(table, place=0, home_made=()):
    return table_screen(table, place, Drawings(), home_made)


def words(counters):
    return [it["words"] for it in counters]


def answer(table, chosen):
    seat = table.seat_of(0)
    assert seat.submit(chosen, seat.version)


@pytest.mark.parametrize(
    ("game", "pieces"),
    [
        ("pig", set()),
        ("snakes-and-ladders", {"board"}),
        ("crazy-eights", {"hand", "piles", "facts"}),
        ("go-fish", {"hand", "piles"}),
        ("old-maid", {"hand", "facts"}),
        ("twenty-one", {"hand", "facts"}),
        ("five-dice", {"boxes", "facts"}),
        ("shroom-stats", {"statCard"}),
    ],
)
def test_unused_pieces_are_absent(game, pieces):
    play_until(table := deal(game), lambda answers: table.moves)
    screen = shown(table) | {"boxes": shown(table)["me"]["boxes"]}
    every = ("hand", "piles", "facts", "board", "statCard", "boxes")
    assert {name for name in every if screen[name]} == pieces


def test_pig_has_a_pot_and_two_buttons():
    play_until(table := deal("pig"), lambda answers: len(answers) == 2)
    screen, pot = shown(table), table.seat_of(0).view().seats[0].counters[0].value
    assert [screen["question"][it]["label"] for it in ("go", "skip")] == ["Roll again", "Bank"]
    assert words(screen["me"]["counters"]) == ["0 of 50 points", f"Pot: {pot}"]


def test_a_named_colour_and_a_reversed_order_are_shown():
    table = deal(EVERY_PIECE)
    play_until(table, lambda answers: answers[0].word)
    answer(table, Answer(word="green"))
    assert shown(table, 1)["piles"][-1]["name"] == "Now green"
    for backwards, follower in ((False, "Bo"), (True, "Cy")):
        play_until(table, lambda _, way=backwards: table.seat_of(0).view().turns.backwards == way)
        assert f"After you: {follower}" in words(shown(table)["facts"])


def test_a_secret_counter_is_only_on_its_owners_phone():
    play_until(table := deal(EVERY_PIECE), lambda answers: len(answers) == 20)
    answer(table, Answer(number=17))
    own, other = shown(table), shown(table, 1)
    assert words(own["me"]["counters"])[-2:] == ["3 cards face down", "Guess: 17 (secret)"]
    assert words(other["others"][0]["counters"])[-1] == "Guess: secret"
    assert words(own["facts"])[-2:] == ["Storm: 0", "Egg: secret"]


def test_a_home_made_card_has_its_words_and_its_makers_shroom():
    table = deal(EVERY_PIECE)
    gust, rainbow = shown(table, home_made=(painted_shroom("Daub"),))["game"]["cards"]
    assert (gust["name"], gust["about"]) == ("Gust", "The order turns round.")
    assert rainbow["picture"] != shown(table)["game"]["cards"][1]["picture"]


def test_totals_count_the_games_own_values_and_only_open_hands_are_seen():
    table = deal("twenty-one")
    play_until(table, lambda answers: table.seat_of(0).view().seats[1].open_hand)
    screen, view = shown(table), table.seat_of(0).view()
    worth = {"A": 1, "B": 10, "C": 10, "D": 10}
    own, other = (
        sum(worth.get(card.rank) or int(card.rank) for card in view.seats[seat].hand)
        for seat in (0, 1)
    )
    assert f"Hand total: {own}" in words(screen["me"]["counters"])
    assert screen["others"][0]["openHand"]["total"] == f"Hand total: {other}"
    assert [it["openHand"] for it in shown(deal("twenty-one"))["others"]] == [None, None]


def test_a_box_says_what_it_would_score_and_keeps_what_it_did():
    table = deal("five-dice")
    answers = play_until(table, lambda answers: answers[0].rule is not None)
    screen = shown(table)
    offers = {it["label"]: it for it in screen["question"]["rules"]}
    total = sum(table.seat_of(0).view().agenda.steps[-1].scope.dice)
    assert offers["Chance"]["figure"] == f"+{total}"
    assert offers["Cross out Five alike"]["crosses"]
    assert "Round 1 of 13" in words(screen["facts"])
    answer(table, next(it for it in answers if it.rule == offers["Chance"]["rule"]))
    used = [(it["label"], it["figure"]) for it in shown(table)["me"]["boxes"] if it["used"]]
    assert used == [("Chance", str(total))]


def test_a_stat_card_has_the_top_shrooms_numbers_and_the_rest_are_only_counted():
    play_until(table := deal("shroom-stats"), lambda answers: answers[0].word)
    screen, view = shown(table), table.seat_of(0).view()
    stats = stats_of(table.game.pieces, view.cast[view.seats[0].team[0]].shroom)
    assert {it["name"]: int(it["about"]) for it in screen["statCard"]["lines"]} == stats
    assert [(it["team"], words(it["counters"])) for it in screen["others"]] == [
        ([], ["4 Shroomiez"])
    ] * 2


def test_the_only_player_to_pick_from_needs_no_tap_and_a_safe_one_is_marked():
    table = deal("old-maid")
    answers = play_until(table, lambda answers: answers[0].number)
    question = shown(table)["question"]
    assert question["hint"] == "These are Bo’s cards. Tap one."
    assert [it["kind"] for it in question["pieces"]] == ["card"] * len(answers)
    while not (safe := table.seat_of(0).view().safe):
        seat = table.seat_of(table.asking)
        seat.submit(seat.asked().answers[0], seat.version)
    assert shown(table, safe[0])["me"]["status"] == "safe"
