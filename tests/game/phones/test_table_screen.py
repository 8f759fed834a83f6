"""What a phone is sent at the table, with no browser."""

import io
import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from PIL import Image

from components.table.agenda import GO, SKIP, Answer
from game.phones.big_screen import BigScreen
from game.phones.screens.drawings import Drawings
from game.phones.screens.table.screen import table_screen
from game.session.table import session
from levels.table_games import game_texts
from resources import shroom_art, shroom_paint
from tests.game.phones.rooms import Gathering
from tests.game.phones.table_deals import (
    EVERY_PIECE,
    NAMES,
    cards_wanted,
    deal,
    home_made,
    odd_table,
    painted_shroom,
    play_until,
)

MOST_MOVES = 150


def sit_down(table):
    gathering = Gathering()
    phones = gathering.join(*NAMES)
    gathering.screen = BigScreen(gathering.party, at_party=False, table=table)
    gathering.settle()
    return gathering, phones


def check_every_answer_can_be_reached(shown, answers):
    """Each answer has a button of its own, or else taps that no other answer has."""
    question, stats = shown["question"], (shown["statCard"] or {}).get("lines", ())
    pieces = (*shown["hand"], *shown["dice"], *stats, *question["pieces"])
    on_screen = Counter(piece["target"] for piece in pieces)
    rules = {it["rule"] for it in question["rules"] if it["label"] and it["about"]}
    buttons = {it["answer"] for it in (question["go"], question["skip"]) if it and it["label"]}
    taps = [(it["rule"], *it["targets"]) for it in question["answers"]]
    tapped = [number for number in range(len(answers)) if number not in buttons]
    assert len({taps[it] for it in tapped}) == len({answers[it] for it in tapped})
    for number, (answer, (rule, *targets)) in enumerate(zip(answers, taps, strict=True)):
        if number in buttons:
            assert answer in (GO, SKIP, Answer(answer.rule))
            continue
        assert question["hint"]
        assert rule == answer.rule
        assert rule in rules or (rule is None and (targets or question["answers"][number]["label"]))
        assert Counter(targets) <= on_screen
        assert Counter(map(str, answer.cards)) <= Counter(targets)


@pytest.mark.parametrize("game", [*game_texts(), pytest.param(EVERY_PIECE, id="every-piece")])
def test_every_answer_of_a_game_that_ships_can_be_reached_and_previewed(game):
    table, luck = deal(game), Random(game)
    _, phones = sit_down(table)
    for move in range(MOST_MOVES):
        if table.over:
            break
        waited_for = table.waiting_for
        for place, phone in enumerate(phones):
            shown, seat = phone.state["table"], table.seat_of(place)
            hand = Counter(card["target"] for card in shown["hand"])
            assert hand == Counter(map(str, seat.view().seats[place].hand))
            choosing = {it["name"] for it in shown["others"] if it["status"] == "choosing"}
            assert choosing == {NAMES[other] for other in waited_for if other != place}
            if place in waited_for:
                check_every_answer_can_be_reached(shown, seat.asked().answers)
            else:
                assert shown["question"] is None
        place = luck.choice(waited_for)
        number = luck.randrange(len(table.seat_of(place).asked().answers))
        if move % 10 == 0:
            assert all(phones[place].preview(number)["lines"])
        assert phones[place].choose(number) == {}
    assert len(table.moves) > 10


def test_every_answer_that_a_mod_can_make_up_can_be_reached(tmp_path):
    table = odd_table(tmp_path)
    _, [ann, *_] = sit_down(table)
    for with_a_rule in (False, True):
        answers = play_until(table, lambda answers: len(answers) > 9)
        assert (answers[0].rule is not None) == with_a_rule
        check_every_answer_can_be_reached(ann.state["table"], answers)
        ann.choose(0)


def test_a_preview_tells_what_is_sure_and_is_made_only_on_request(monkeypatch):
    guesses, real = [], session.expected_events
    monkeypatch.setattr(session, "expected_events", lambda *it: guesses.append(it) or real(*it))
    rule = ("turn starts: score 3 points; roll the die", {"may": "Buy", "cost": 2})
    table = deal(home_made(rule, more="[setup]\ngems = 2\n"))
    _, [ann, *_] = sit_down(table)
    play_until(table, lambda answers: SKIP in answers)
    [offered] = ann.state["table"]["question"]["rules"]
    assert offered["label"] == "Buy · 2 Gems"
    assert offered["about"] == "Score 3 points and roll the die"
    assert guesses == []
    assert ann.preview(0) == {"lines": ["Ann spends 2 Gems.", "Ann scores 3 points."]}


def test_a_secret_choice_changes_nothing_that_others_are_sent_or_the_server_holds():
    def after_choosing(number):
        table = deal("war")
        gathering, [ann, *others] = sit_down(table)
        play_until(table, cards_wanted)
        assert ann.choose(number) == {}
        seen = [[json.loads(state).get("table") for state in it.states] for it in others]
        return seen, gathering.drawings, ann.state["table"]

    *public, own = after_choosing(0)
    *other_public, other_own = after_choosing(1)
    assert public == other_public
    assert own != other_own
    assert public[0][0][-1]["others"][0]["status"] == "ready"


@pytest.mark.parametrize(
    ("game", "words"),
    [
        ("war", ["6 Gems"]),
        ("forage", ["0 of 20 points"]),
        ("dice-run", ["0 of 6 face up", "4 Gems"]),
        ("spore-sprint", ["Space 0 of 24", "1 Gem"]),
    ],
)
def test_a_player_sees_only_the_counters_that_the_game_has(game, words):
    table = deal(game)
    _, [ann, *_] = sit_down(table)
    ann.choose(0)
    assert [it["words"] for it in ann.state["table"]["me"]["counters"]] == words


def test_the_result_names_the_winner():
    table = deal(home_made("turn starts: gain 9 Gems"))
    _, [ann, bo, _] = sit_down(table)
    assert ann.state["table"]["result"] is None
    ann.choose(0)
    assert ann.state["table"]["result"]["headline"] == "You win!"
    result = bo.state["table"]["result"]
    assert "Ann" in result["headline"]
    assert [it["won"] for it in result["scores"]] == [True, False, False]
    assert bo.state["table"]["log"][0] == "Ann wins the game!"


def test_paint_is_served_in_the_games_own_colours():
    shroom, file = painted_shroom(), io.BytesIO()
    foreign = Image.open(io.BytesIO(shroom.paint))
    foreign.putpalette(bytes(range(48)))
    foreign.save(file, "PNG")
    table = deal("war", picks=[replace(shroom, paint=file.getvalue()), None, None])
    gathering, [_, bo, _] = sit_down(table)
    [picture] = [it["picture"] for it in bo.state["table"]["others"][0]["team"]]
    [(path, *box)] = [layer for layer in picture if layer[0].endswith(".png")]
    assert gathering.drawings[path] == shroom.paint
    assert box == [shroom_paint.LEFT, shroom_paint.TOP, shroom_paint.UNITS, shroom_paint.UNITS]


def test_each_shroom_is_put_together_once(monkeypatch):
    drawn, real = [], shroom_art.figure_svg
    monkeypatch.setattr(shroom_art, "figure_svg", lambda *it: drawn.append(it) or real(*it))
    table, drawings = deal("elimination"), Drawings()
    for place in range(len(NAMES)):
        table_screen(table, place, drawings)
    assert len(drawn) == len(table.seat_of(0).view().cast)
