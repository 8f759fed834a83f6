import random
from dataclasses import replace

import pytest

from components.lobby import Person
from components.table.agenda import GO
from components.world import PUBLIC
from game.bots.table.guesses import guess
from game.formats.table.games import deal_teams, game_of, new_table
from game.session.table.hot_seat import TableHotSeat
from game.session.table.session import TableSession
from levels.table_games import game_texts
from systems.table.table import Table
from tests.tables import Script, written

PAIR = ("turn starts: lay down a pair", {"may": "Pair"})


def dealt(rule, hands):
    head = f"[setup]\ncards = {len(hands.split()) // 2}"
    return Script(written(rule, head=head), "r1", "b2", deck=f"{hands} y1 y2 y3 y4 g4").table


@pytest.mark.parametrize(
    ("rule", "hands", "plain"),
    [
        (PAIR, "r1 b2", True),
        (PAIR, "r1 r2 b1 b3", False),  # there is no pair, but the others cannot know that
        ("turn starts: play a card", "r1 b2", True),
        ("turn starts: play a 4", "r1 b2", True),  # it is played or it is not
        ("turn starts: play a 4", "r4 r2 b1 b3", False),
        (("turn starts: play a 4", {"may": "Play"}), "r1 b2", False),
        (("turn starts: win", {"may": "Win", "if": "you hold a 4"}), "r1 b2", False),
    ],
)
def test_only_what_everyone_can_see_shows_that_there_is_no_choice(rule, hands, plain):
    table = dealt(rule, hands)
    before = table.world.state()
    assert (len(table.question.choices), table.plainly_no_choice()) == (1, plain)
    assert table.world.state() == before


def test_the_device_is_not_handed_over_for_a_last_card():
    text = written("turn starts: play a card", head="[setup]\ncards = 2")
    hot_seat = TableHotSeat(TableSession.new(text, [Person("A", 0), Person("B", 1)], [None] * 2, 1))
    hot_seat.play(GO)
    for _ in range(2):
        hot_seat.unshown.clear()
        assert hot_seat.handing_over and not hot_seat.skip_hand_over()
        hot_seat.look(True)
        hot_seat.play(hot_seat.choices()[0])
    hot_seat.unshown.clear()
    assert hot_seat.skip_hand_over()
    assert [len(seat.hand) for seat in hot_seat.view().seats] == [0, 1]
    assert not any(card for moment in hot_seat.unshown for card in moment.view.seats[1].hand)


def asked_afresh(game, view, luck):
    """Deal the hidden cards again, and let the rules put the open question to that hand."""
    position = guess(game, view, luck)
    table = Table(game, replace(position, question=None))
    table.push(None)
    return table


@pytest.mark.parametrize("name", ["crazy-eights", "go-fish", "forage", "elimination"])
def test_whether_a_hand_over_is_skipped_tells_nothing_about_the_hand(name):
    game, luck = game_of(game_texts()[name]), random.Random(name)
    for seed in "abc":
        table = new_table(game, deal_teams(game, [None] * 2, seed), seed)
        while (question := table.question) and table.depth < 80:
            if question.secret and table.plainly_no_choice():
                for _ in range(4):
                    other = asked_afresh(game, table.view(PUBLIC), luck)
                    assert other.question.seat == question.seat and other.plainly_no_choice()
            table.push(luck.choice(question.choices))
