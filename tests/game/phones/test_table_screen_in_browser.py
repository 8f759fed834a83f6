"""The table's screen in Chromium, played by touch."""

import pytest
from playwright.sync_api import expect

from components.table.agenda import GO
from game.phones.big_screen import BigScreen
from game.phones.seating import question_for
from tests.game.phones.browsers import BAD_CONTROLS, SIDEWAYS, UPRIGHT, both_ways
from tests.game.phones.hosts import until
from tests.game.phones.table_deals import (
    EVERY_PIECE,
    cards_wanted,
    deal,
    home_made,
    odd_table,
    painted_shroom,
    play_until,
)
from tests.game.phones.table_taps import play_answer


def dealt(running, game, **options):
    """esper's state is global, so a table must not be set up during one of the host's frames."""
    with running.between_frames():
        return deal(game, **options)


def sit_down(running, phones, table, wanted, size=UPRIGHT, **options):
    """Return the first player's page, and the first answers of theirs that `wanted` accepts."""
    page = phones.join(running.host.link(), "Ann", size, **options)
    with running.between_frames():
        running.screen = BigScreen(running.party, at_party=False, table=table)
        running.host.update(0, running.screen)
        answers = play_until(table, wanted)
    page.locator("main[data-ticket]").wait_for()
    return page, answers


def wait_for_the_question(running, page):
    """The page may still be showing a question that the test has since answered for it."""
    with running.between_frames():
        ticket = question_for(running.host.room.guests.named("Ann"), running.screen).ticket
    page.locator(f'main[data-ticket="{ticket}"]').wait_for()


def submitted(monkeypatch, table):
    """Return a list that grows with each answer that reaches the first player's seat."""
    seat, answers = table.seat_of(0), []
    real = seat.submit
    monkeypatch.setattr(seat, "submit", lambda it, at: answers.append(it) or real(it, at))
    return answers


def kind_of(answer):
    """Name the parts that an answer has filled in, such as its rule and its slot."""
    return tuple(name for name, blank in GO._asdict().items() if getattr(answer, name) != blank)


def play_first_answer(table, place):
    seat = table.seat_of(place)
    assert seat.submit(seat.asked().answers[0], seat.version)


def card(page, named):
    return page.locator(f'[data-target="{named}"]')


@both_ways
def test_one_tap_selects_a_card_and_a_second_plays_it(running, phones, monkeypatch, size):
    table = dealt(running, "war")
    page, answers = sit_down(running, phones, table, cards_wanted, size)
    played = submitted(monkeypatch, table)
    first, second = (card(page, answer.cards[0]) for answer in answers[:2])
    first.tap()
    second.tap()
    expect(first).to_have_attribute("aria-pressed", "false")
    expect(second).to_have_attribute("aria-pressed", "true")
    assert page.evaluate(BAD_CONTROLS) == []
    assert played == []
    second.tap()
    assert until(lambda: played) == [answers[1]]
    expect(page.get_by_role("heading", name="choosing…")).to_be_visible()


def test_a_selection_lasts_until_the_question_changes(running, phones):
    table = dealt(running, "war")
    page, answers = sit_down(running, phones, table, cards_wanted)
    picked = page.locator('[aria-pressed="true"]')
    card(page, answers[0].cards[0]).tap()
    with running.between_frames():
        play_first_answer(table, 1)
    expect(page.get_by_role("button", name="Bo, Ready")).to_be_visible()
    expect(page.get_by_role("button", name="Cy, Choosing")).to_be_visible()
    running.screen = running.screen._replace(revealing=True)
    expect(page.get_by_text("Watch the big screen!")).to_be_visible()
    expect(picked).to_have_count(1)
    with running.between_frames():
        running.screen = running.screen._replace(revealing=False)
        play_first_answer(table, 0)
        play_until(table, cards_wanted)
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_disabled()
    expect(picked).to_have_count(0)


def test_a_win_is_kept_back_while_the_big_screen_builds_up_to_it(running, phones):
    table = dealt(running, home_made("turn starts: roll the die; gain 9 Gems"))
    page, _ = sit_down(running, phones, table, lambda answers: table.moves)
    with running.between_frames():
        running.screen = running.screen._replace(revealing=True)
        play_first_answer(table, 0)
    expect(page.get_by_role("heading", name="Watch the big screen!")).to_be_visible()
    expect(page.get_by_role("button", name="Roll", exact=True)).to_be_hidden()
    running.screen = running.screen._replace(revealing=False)
    expect(page.get_by_role("heading", name="You win!")).to_be_visible()


@both_ways
@pytest.mark.slow_after(1)
def test_a_hand_of_twenty_is_all_in_sight_and_a_set_is_previewed(running, phones, size):
    rule = ("turn starts: lay down a set of 3; score 7 points", {"may": "Set"})
    table = dealt(running, home_made(rule, more="[pieces]\ncopies = 2\n[setup]\ncards = 20\n"))
    moving = {"reduced_motion": "no-preference"}
    page, answers = sit_down(running, phones, table, cards_wanted, size, **moving)
    hand = page.get_by_role("group", name="Your hand").get_by_role("button")
    expect(hand).to_have_count(20)
    assert page.evaluate(BAD_CONTROLS) == []
    page.locator("[data-rule]").tap()
    twins = next(it.cards for it in answers if len(set(it.cards)) == 2)
    for named in twins:
        expect(page.get_by_role("button", name="Play", exact=True)).to_be_disabled()
        card(page, named).and_(page.locator('[aria-pressed="false"]')).first.tap()
    expect(page.locator(".detail")).to_contain_text("Ann scores 7 points.")
    page.get_by_role("button", name="Play", exact=True).tap()
    expect(hand).to_have_count(17)
    expect(page.locator(".flier")).to_have_count(0)


@pytest.mark.parametrize(("game", "size"), [("elimination", UPRIGHT), ("dice-run", SIDEWAYS)])
def test_taps_play_the_answers_that_were_meant(running, phones, monkeypatch, game, size):
    table = dealt(running, game)
    page, _ = sit_down(running, phones, table, lambda answers: True, size)
    played, tried = submitted(monkeypatch, table), set()
    for _ in range(4):
        with running.between_frames():
            answers = play_until(table, lambda offered: not set(map(kind_of, offered)) <= tried)
        answer = next(it for it in answers if kind_of(it) not in tried)
        tried.add(kind_of(answer))
        wait_for_the_question(running, page)
        play_answer(page, answers.index(answer))
        assert played[-1] == answer


@pytest.mark.slow
def test_each_answer_that_a_mod_makes_up_can_be_tapped(running, phones, monkeypatch, tmp_path):
    with running.between_frames():
        table = odd_table(tmp_path)
    page, answers = sit_down(running, phones, table, lambda answers: len(answers) > 9)
    played = submitted(monkeypatch, table)
    for number in range(len(answers)):
        wait_for_the_question(running, page)
        play_answer(page, number)
        assert played[-1] == answers[number]
        with running.between_frames():
            answers = play_until(table, lambda answers: len(answers) > 9)


def test_markup_in_a_game_or_a_shroom_stays_text(running, phones):
    markup = "<img src=x onerror=a()>"
    rule = ("turn starts: gain 9 Gems", {"may": "<b id=x>Win</b>"})
    shroom = painted_shroom("<i id=x>")
    table = dealt(running, home_made(rule, name=markup), picks=[shroom, None, None])
    page, _ = sit_down(running, phones, table, lambda answers: len(answers) > 1)
    intruders = page.locator('#x, img[src="x"]')
    for opener, shown in (("How to play", markup), (shroom.name, shroom.name)):
        page.get_by_role("button", name=opener).tap()
        expect(page.get_by_role("dialog")).to_contain_text(shown)
        assert intruders.count() == 0
        page.get_by_role("button", name="Close").tap()
    assert page.locator('.own image[href$=".png"]').count() == 1
    page.get_by_role("button", name="<b id=x>Win</b>").tap()
    page.get_by_role("button", name="<b id=x>Win</b>").tap()
    expect(page.get_by_role("heading", name="You win!")).to_be_visible()
    assert intruders.count() == 0


@both_ways
def test_choices_that_explain_themselves_are_not_cut_off(running, phones, size):
    def two_rules(answers):
        return len({it.rule for it in answers} - {None}) > 1

    page, _ = sit_down(running, phones, dealt(running, "dice-run"), two_rules, size)
    assert page.locator(".rules").evaluate("(it) => it.scrollHeight <= it.clientHeight")


@both_ways
@pytest.mark.parametrize("players", [4, 5, 6])
@pytest.mark.slow_after(2)
def test_a_rivals_medal_covers_none_of_their_figures(running, phones, size, players):
    table = dealt(running, "elimination", names=("Ann", "Bo", "Cy", "Di", "Eve", "Flo")[:players])
    page, _ = sit_down(running, phones, table, lambda answers: len(answers) > 1, size)
    expect(page.locator(".rival .medal")).to_have_count(players - 1)
    covered = """(rivals) => rivals.filter((it) => {
      const medal = it.querySelector(".medal");
      return medal.offsetTop + medal.offsetHeight > it.querySelector(".counters").offsetTop;
    }).length"""
    assert page.locator(".rival").evaluate_all(covered) == 0


def test_each_new_kind_of_answer_is_tapped_on_one_phone(running, phones, monkeypatch):
    """One page follows the big screen from game to game, which is quicker than one for each."""
    kinds = {
        "pig": [("rule",)],
        "five-dice": [("dice",), ("rule", "skip")],
        "go-fish": [("seat", "cards")],
        "shroom-stats": [("word",)],
        EVERY_PIECE: [("number",), ("seat", "number"), ("word",)],
    }
    page = phones.join(running.host.link(), "Ann")
    for game, wanted in kinds.items():
        with running.between_frames():
            table = deal(game)
            running.screen = BigScreen(running.party, at_party=False, table=table)
            running.host.update(0, running.screen)
        played = submitted(monkeypatch, table)
        for kind in wanted:
            with running.between_frames():
                answers = play_until(table, lambda offered, it=kind: it in map(kind_of, offered))
            answer = next(it for it in answers if kind_of(it) == kind)
            wait_for_the_question(running, page)
            assert page.evaluate(BAD_CONTROLS) == []
            play_answer(page, answers.index(answer))
            assert played[-1] == answer
            if answer.dice:  # they stay kept, and a second tap on the last one does not play
                expect(page.get_by_role("button", name="Roll the other one")).to_be_enabled()
                card(page, "die 5").tap()
                expect(page.get_by_role("button", name="Roll the other 2")).to_be_visible()
