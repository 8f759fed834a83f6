"""In a game played all together, the seats can be asked at once and answer in any order."""

import json
import random
import shutil
from pathlib import Path

import pytest

from components.lobby import Person, RefusedError
from components.table.agenda import GO, Answer, TurnTo
from components.table.events import Revealed
from components.world import PUBLIC
from game.base.background_worker import InlineWorker
from game.base.errors import BadInputError
from game.base.mod_errors import ModError
from game.formats.replay_files import open_any_replay
from game.formats.table.games import game_of
from game.session.table.bots import TableBots
from game.session.table.hot_seat import TableHotSeat
from game.session.table.replay_cursor import ReplayCursor
from game.session.table.session import TableSession
from game.storage.save_store import SaveStore
from levels.shroomiez import shroomiez
from levels.table_games import game_texts
from tests.evenings import saved_table
from tests.modding import one_file, start
from tests.tables import written

SAMPLES = Path(__file__).parents[2] / "samples"
NAMES = ("Ann", "Bo", "Cy", "Di")
HEAD = 'version = 1\nname = "Trial"\ngoal = "you have at least 6 Gems"\nturns = "all together"\n'
HEAD += "[setup]\ncards = 3\ngems = 1"
HOME_MADE = {
    "two rules": written(
        "turn starts: discard a card", "turn starts: draw 2 cards; play a card", head=HEAD
    ),
    "draws and chooses in one rule": written(
        "turn starts: draw 2 cards; discard a card; choose a card for battle",
        "battle won: gain 1 Gem",
        head=HEAD,
    ),
    "menus, challenges and thefts": written(
        "turn starts: draw 2 cards",
        ("turn starts: battle an opponent", {"may": "Duel"}),
        ("turn starts: steal 1 Gem from an opponent", {"may": "Rob"}),
        ("turn starts: roll the die", {"may": "Roll"}),
        ("card drawn: play a Star; gain 1 Gem", {"may": "Show", "if": "your card is a Star"}),
        ("rolled: gain 2 Gems", {"if": "you rolled your magic number"}),
        "battle lost: discard a card",
        "battle won: gain 1 Gem",
        "turn ends: discard a card",
        head=HEAD,
    ),
}


def dealt(game, players=3, seed=1, bots=()):
    text = (game_texts() | HOME_MADE)[game]
    people = [Person(NAMES[n], n, bot="easy" if n in bots else None) for n in range(players)]
    shared = game_of(text).setup.shared_shroomiez
    table = TableSession.new(text, people, shroomiez()[:players], seed, shared)
    table.ask_at_once()
    answer(table, 0, GO)
    return table


def answer(table, place, choice=None):
    seat = table.seat_of(place)
    assert seat.submit(choice or seat.asked().answers[0], seat.version)


def views(table):
    return [table.seat_of(viewer).view() for viewer in (PUBLIC, *range(len(table.players)))]


def test_in_war_everyone_is_asked_at_once_and_the_table_says_who_is_ready():
    table = dealt("war")
    assert (table.waiting_for, table.ready) == ((0, 1, 2), ())
    for place in range(3):
        hand = table.seat_of(place).view().seats[place].hand
        assert {choice.cards[0] for choice in table.seat_of(place).asked().answers} == set(hand)
    answer(table, 2)
    assert (table.waiting_for, table.ready) == ((0, 1), (2,))
    answer(table, 0)
    assert not any(isinstance(event, Revealed) for event in table.log())
    answer(table, 1)
    assert any(isinstance(event, Revealed) for event in table.log())


def test_the_order_in_which_war_is_answered_does_not_change_the_battle():
    outcomes = []
    for order in ((0, 1, 2), (2, 1, 0), (1, 2, 0)):
        table = dealt("war")
        for place in order:
            answer(table, place)
        outcomes.append([view.seats for view in views(table)])
    assert outcomes[0] == outcomes[1] == outcomes[2]


def test_another_seats_move_does_not_make_an_answer_stale_but_a_repeat_is():
    table = dealt("war")
    seat = table.seat_of(1)
    choice, version = seat.asked().answers[0], seat.version
    answer(table, 2)
    assert seat.version > version
    assert seat.submit(choice, version)
    moves = list(table.moves)
    assert not seat.submit(choice, version)
    assert table.moves == moves


def test_in_elimination_whoever_buys_first_gets_the_top_card():
    bought = []
    for buyer in (0, 2):
        table = dealt("elimination")
        seat = table.seat_of(buyer)
        before = list(seat.view().seats[buyer].hand)
        answer(table, buyer, next(it for it in seat.asked().answers if it.rule is not None))
        after = list(seat.view().seats[buyer].hand)
        for card in before:
            after.remove(card)
        bought.append(after)
        assert table.waiting_for == (0, 1, 2)
    assert bought[0] == bought[1] and len(bought[0]) == 1


def test_a_draw_on_the_way_to_a_question_is_made_for_everyone_before_anyone_answers():
    table = dealt("draws and chooses in one rule")
    assert table.waiting_for == (0, 1, 2)
    assert [len(seat.hand) for seat in table.seat_of(PUBLIC).view().seats] == [5, 5, 5]


def test_nobody_starts_a_rule_until_everyone_has_finished_the_one_before():
    table = dealt("two rules")
    answer(table, 2)
    assert table.waiting_for == (0, 1)
    assert len(table.seat_of(2).view().seats[2].hand) == 2


def test_a_game_played_in_turn_still_asks_one_seat():
    table = dealt("dice-run")
    assert (table.waiting_for, table.ready) == ((0,), ())
    assert not table.seat_of(0).submit(TurnTo(seat=1), table.seat_of(0).version)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", [*game_texts(), *HOME_MADE])
def test_any_order_of_answers_gives_a_save_and_a_replay_of_the_same_game(game, seed):
    table, luck = dealt(game, 2 + seed, seed), random.Random(seed)
    for _ in range(120):
        if table.over:
            break
        if luck.random() < 0.04 and table.can_take_back:
            table.take_back()
        place = luck.choice(table.waiting_for)
        answer(table, place, luck.choice(table.seat_of(place).asked().answers))
    loaded = TableSession.read(json.loads(json.dumps(table.as_json())))
    assert loaded.seat_of(PUBLIC).view() == table.seat_of(PUBLIC).view()
    loaded.ask_at_once()
    assert (views(loaded), loaded.moves) == (views(table), table.moves)
    cursor = ReplayCursor(table.replay())
    told = [it.event for n in range(len(table.moves)) for it in cursor.moments(n + 1, PUBLIC)]
    assert table.log() == told[len(told) - len(table.log()) :] != []


@pytest.mark.parametrize("game", ["war", "elimination", *HOME_MADE])
def test_bots_and_previews_cope_with_others_who_are_halfway_through_choosing(game):
    table, luck = dealt(game, bots=(1,)), random.Random(3)
    bots = TableBots(table, InlineWorker())
    for _ in range(25):
        if table.over:
            break
        place, moves = luck.choice(table.waiting_for), len(table.moves)
        if place == 1:
            assert bots.update(1)
        else:
            choice = luck.choice(table.seat_of(place).asked().answers)
            assert table.seat_of(place).preview(choice) is not None
            answer(table, place, choice)
        assert len(table.moves) > moves


def test_a_take_back_undoes_the_last_real_choice_and_asks_everyone_anew():
    table = dealt("war")
    early = table.seat_of(0).version
    answer(table, 2)
    table.take_back()
    assert table.waiting_for == (0, 1, 2)
    assert not table.seat_of(0).submit(table.seat_of(0).asked().answers[0], early)


def test_a_replay_cannot_turn_to_a_seat_that_has_nothing_to_choose():
    table = dealt("war")
    answer(table, 2)
    stored = table.as_json()
    stored["replay"]["moves"].append("turn to seat 2")
    with pytest.raises(BadInputError, match="against the rules"):
        TableSession.read(stored)


def test_the_shared_screen_serves_those_without_phones_and_never_shows_a_phones_hand():
    table = dealt("war")
    screen = TableHotSeat(table)
    screen.leave_to_phones(frozenset({"Ann", "Cy"}))
    assert (screen.asking, screen.handing_over) == (1, True)
    screen.look(True)
    answer(table, 2)
    screen.unshown.clear()
    assert screen.viewer == 1
    screen.play(screen.choices()[0])
    screen.unshown.clear()
    screen.look(True)
    assert (screen.asking, screen.viewer, screen.choices()) == (0, PUBLIC, ())
    assert not screen.handing_over
    with pytest.raises(RefusedError):
        screen.play(Answer(cards=table.seat_of(0).view().seats[0].hand[:1]))


def test_one_person_among_bots_keeps_their_hand_off_the_screen_once_they_have_a_phone():
    screen = TableHotSeat(dealt("war", bots=(1, 2)))
    assert screen.viewer == 0
    screen.leave_to_phones(frozenset({"Ann"}))
    assert screen.viewer is PUBLIC
    assert set(screen.view().seats[0].hand) == {None}


def test_the_samples_of_version_3_open(tmp_path):
    shutil.copy(SAMPLES / "table-3.json", tmp_path / "table.json")
    table = saved_table(SaveStore(tmp_path, pytest.fail))
    assert (table.game.name, table.over) == ("Elimination", False)
    assert "turn to seat 2" in table.moves
    replay = open_any_replay(SAMPLES / "table-replay-3.json")
    assert replay.result is not None
    assert any(isinstance(choice, TurnTo) for choice in replay.choices())


def test_one_players_rethink_does_not_make_anothers_answer_stale():
    table = dealt("elimination")
    while not table.can_rethink:
        place = table.waiting_for[0]
        answer(table, place, table.seat_of(place).asked().answers[-1])
    seat = table.seat_of(2)
    choice, version = seat.asked().answers[0], seat.version
    table.rethink()
    assert seat.submit(choice, version)


def test_the_log_tells_nothing_early_when_phones_are_far_ahead_of_the_big_screen():
    table = dealt("war")
    screen = TableHotSeat(table)
    while len(screen.unshown) <= len(table.log()):
        answer(table, table.waiting_for[-1])
    assert screen.events() == []


# It tells of an event each time that it is asked for its answers.
CHATTY_MOD = """
from dataclasses import dataclass

@dataclass(frozen=True)
class Pondered(api.Event):
    seat: int

def offer(now):
    now.play.tell(Pondered(now.seat))
    return [api.Answer(), api.Answer(skip=True)]

def table_plugin(language):
    language.deeds["ponder"] = api.Deed(lambda now, answer: None, offer)
"""
# It leaves the third seat with something that cannot be saved.
SPOILING_MOD = """
from dataclasses import dataclass

@dataclass(frozen=True)
class Junk:
    thing: object

def spoil(now, answer):
    if now.seat == 2:
        now.play.set(now.seat, Junk(object()))

def table_plugin(language):
    language.deeds["ponder"] = api.Deed(spoil)
"""


def dealt_with(folder, mod, rule):
    people = [Person(name, None) for name in NAMES[:3]]
    mods = start(one_file(folder, "odd", mod))
    table = TableSession.new(written(rule, head=HEAD), people, [None] * 3, 1, mods=mods)
    table.ask_at_once()
    answer(table, 0, GO)
    return table


def test_a_mod_that_speaks_whenever_it_asks_does_not_turn_from_seat_to_seat_for_ever(tmp_path):
    table = dealt_with(tmp_path, CHATTY_MOD, "turn starts: ponder")
    assert len(table.moves) <= 4 and table.waiting_for


def test_a_mod_that_fails_on_the_way_to_one_seat_does_not_fail_anothers_move(tmp_path):
    table = dealt_with(tmp_path, SPOILING_MOD, "turn starts: ponder; discard a card")
    assert table.waiting_for == (0, 1)
    answer(table, 1)
    with pytest.raises(ModError):
        answer(table, 0)
