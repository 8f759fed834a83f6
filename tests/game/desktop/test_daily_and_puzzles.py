"""The daily challenge, crowns and a player's own puzzles, played through the screens."""

from dataclasses import replace
from datetime import timedelta

import pytest

from components.actions import PASS
from game.base.background_worker import InlineWorker
from game.desktop.core.devices import Device
from game.desktop.replay.review_scene import open_review
from game.desktop.solo.daily_words import line_to_share
from game.formats.field.actions import read_action
from game.formats.puzzle_progress import DayResult, PuzzleProgress
from game.formats.settings import TextSize
from game.session.puzzle_attempt import PuzzleAttempt
from game.storage.own_puzzles import keep_blunder
from levels.dailies import daily_challenge
from levels.diagram import diagram
from levels.puzzles import PuzzleTheme, puzzle_book, puzzles_on
from systems.field.round import Round
from tests.game.desktop.hands import Arrows, Mouse
from tests.game.desktop.layout_faults import faults
from tests.game.desktop.screens.puzzles import (
    A_MONDAY,
    open_daily,
    open_puzzle,
    open_theme,
    play,
    solve,
    with_the_sample,
)
from tests.game.review.replays import hung_leader
from tests.game.storage.test_own_puzzles import TWO_CAPS

TUESDAY = A_MONDAY + timedelta(1)


@pytest.fixture
def hand(windowless, monkeypatch):
    monkeypatch.setattr(windowless.app.worker, "ask", InlineWorker().ask)
    with_the_sample(windowless)
    return Mouse(windowless)


def progress(hand):
    return hand.driver.app.store.puzzles.contents


def test_the_daily_challenge_is_failed_solved_and_copied(driver, window, monkeypatch):
    hand, copied = Arrows(driver), []
    monkeypatch.setattr(window, "set_clipboard_text", copied.append)
    with_the_sample(driver)
    open_daily(hand)
    assert "streak of 2 days" in driver.words()
    driver.scene.pick(PASS)
    driver.settle()
    driver.key("ENTER")
    solve(hand)
    driver.key("ENTER")
    line = "Sporefield daily, 4 January 2027. Take a leader in one move: solved in 3 tries."
    assert copied == [f"{line} Streak: 3 days."]
    assert copied[0] in driver.words()
    assert "3 days in a row" in driver.words()
    assert "Today" in driver.words()


def test_a_failed_puzzle_says_what_went_wrong_and_can_still_show_the_move(hand):
    driver = hand.driver
    open_puzzle(hand, puzzles_on(PuzzleTheme.SNARE)[0])
    play(hand, "step c5 b5")
    assert "Blue has lost no leader" in driver.words()
    assert "fell" not in driver.words()
    hand.press("go")
    driver.settle()
    assert (driver.scene.helped, list(driver.scene.attempt.history.moves)) == (True, [])


def test_a_hunter_whose_own_leader_falls_is_told_so(hand):
    def fatal_moves():
        for name in puzzles_on(PuzzleTheme.SNARE):
            puzzle = puzzle_book()[name]
            for action in PuzzleAttempt(puzzle).actions():
                attempt = PuzzleAttempt(puzzle)
                before = attempt.view.gangs[attempt.hunter].leaders
                attempt.play(action)
                if attempt.view.gangs[attempt.hunter].leaders < before:
                    yield name, str(action)

    name, move = next(fatal_moves())
    open_puzzle(hand, name)
    play(hand, move)
    assert "Your leader fell." in hand.driver.words()


def test_the_menu_shows_the_streak_that_is_at_stake(hand):
    hand.press("alone")
    assert "Keep your streak of 2." in hand.driver.words()
    hand.driver.app.today = lambda: A_MONDAY - timedelta(1)
    assert "Solved for today." in hand.driver.words()
    hand.driver.app.today = lambda: TUESDAY
    assert "streak" not in hand.driver.words()


def test_the_line_to_share_is_the_same_whatever_the_answer():
    """These two days have the same goal and different positions."""
    lines = []
    for day in (TUESDAY, TUESDAY + timedelta(7)):
        (kept := PuzzleProgress()).note_day(day, tries=1, solved=True)
        lines.append(line_to_share(kept, day).replace(f" {day.day} January", ""))
    assert lines[0] == lines[1]
    assert lines[0].endswith("in 2 moves: solved on the first try. Streak: 1 day.")


def test_a_solved_day_opens_on_its_result_and_playing_it_again_changes_nothing(hand):
    driver = hand.driver
    driver.app.today = lambda: A_MONDAY - timedelta(2)  # the clock has been set back
    before = dict(progress(hand).days)
    open_daily(hand)
    assert (driver.screen, "2 days in a row" in driver.words()) == ("DailyResultScene", True)
    hand.back()
    hand.press("go")
    driver.wait()
    hand.press("again")
    solve(hand)
    assert (driver.screen, progress(hand).days) == ("DailyScene", before)


def test_a_challenge_begun_before_midnight_counts_for_its_own_day(hand):
    driver = hand.driver
    open_daily(hand)
    driver.app.today = lambda: TUESDAY
    driver.wait()
    assert "Today’s challenge" in driver.words()
    solve(hand)
    assert "4 January" in driver.words()
    assert list(faults(driver)) == []
    hand.press("today")
    assert driver.scene.attempt.puzzle == daily_challenge(TUESDAY)
    assert (progress(hand).streak(TUESDAY), progress(hand).result(TUESDAY)) == (3, DayResult())


def test_show_me_asks_first_and_then_costs_the_day_even_after_leaving(hand):
    driver = hand.driver
    open_daily(hand)
    hand.press("go")
    hand.back()
    driver.wait()
    assert progress(hand).streak(A_MONDAY) == 2
    hand.press("go")
    hand.press("answer 0")
    driver.wait()
    assert str(driver.scene.board.preview.action) == daily_challenge(A_MONDAY).answer
    driver.scene.back()
    open_daily(hand)
    solve(hand)
    assert "solved with help" in driver.words()
    assert progress(hand).streak(A_MONDAY) == 0


def test_show_me_earns_no_crown_until_another_day(hand):
    driver, name = hand.driver, puzzles_on(PuzzleTheme.SAVE)[0]
    open_puzzle(hand, name)
    hand.press("go")
    for today, crowns in ((A_MONDAY, ()), (TUESDAY, (name,))):
        driver.app.today = lambda today=today: today
        hand.press("again")
        solve(hand)
        assert driver.app.settings.puzzles_done == crowns
        assert ("crown must wait" in driver.words()) == (not crowns)
    hand.press("again")
    hand.press("go")
    assert driver.app.settings.puzzles_done == (name,)


def test_midnight_does_not_crown_the_attempt_in_which_a_move_was_shown(hand):
    open_puzzle(hand, puzzles_on(PuzzleTheme.SNARE)[0])
    hand.press("go")
    hand.driver.app.today = lambda: TUESDAY
    hand.driver.key("ENTER")
    hand.driver.settle()
    assert "Solved!" in hand.driver.words()
    assert hand.driver.app.settings.puzzles_done == ()


def test_next_stays_on_the_theme_and_a_double_click_shows_nothing(hand):
    driver, names = hand.driver, puzzles_on(PuzzleTheme.TUNNEL)
    open_puzzle(hand, names[0])
    solve(hand)
    box = driver.controls["next"].box
    hand.press("next")
    driver.inputs.click(box.cx, box.cy)
    driver.wait()
    assert (driver.scene.name, names[1] in progress(hand).shown) == (names[1], False)


def test_old_crowns_are_counted_by_theme(hand):
    hand.driver.app.change(puzzles_done=("game11-in1", "game1-in1", "no longer here"))
    open_theme(hand, PuzzleTheme.SNARE)
    assert "Crowns won: 2 of" in hand.driver.words()
    assert f"2/{len(puzzles_on(PuzzleTheme.SNARE))}" in hand.driver.words()


def test_a_blunder_comes_back_and_is_failed_then_solved(hand):
    driver, round_ = hand.driver, Round(diagram(TWO_CAPS))
    keep_blunder(driver.app.store, round_.view(0), read_action("step e4 d3", round_), PASS)
    [blunder] = progress(hand).unproved
    open_theme(hand, "own")
    hand.press(blunder.name)
    for move, words in (("step e4 d3", "what you played"), ("step d4 c4", "only if you are lucky")):
        play(hand, move)
        assert words in driver.words()
        hand.press("again")
    play(hand, "step e4 f4")
    assert "Solved!" in driver.words()
    assert progress(hand).blunders[blunder.name].solved


def test_a_reviews_blunder_comes_back_and_standing_still_solves_it(hand):
    driver = hand.driver
    open_review(driver.app, hung_leader(bots=(1,)))
    driver.wait()
    driver.app.stack.close_all_but_first()
    [blunder] = progress(hand).unproved
    open_theme(hand, "own")
    hand.press(blunder.name)
    play(hand, "step c4 d5")
    assert "Your leader falls." in driver.words()
    hand.press("again")
    hand.press("prompt pass")
    assert driver.scene.attempt.chosen is None
    driver.key("P")
    driver.settle()
    assert progress(hand).blunders[blunder.name].solved


def test_show_me_can_point_out_a_pass(hand):
    first = progress(hand).own_puzzles[0]
    progress(hand).keep(replace(first, better=PASS))
    open_theme(hand, "own")
    hand.press(first.name)
    hand.press("go")
    hand.driver.key("ENTER")
    assert hand.driver.scene.attempt.chosen == PASS


@pytest.mark.parametrize("size", TextSize)
def test_a_day_of_saving_fits_after_midnight_with_all_its_prompts(hand, size):
    driver = hand.driver
    driver.app.change(**size.switches)
    driver.app.today = lambda: TUESDAY + timedelta(1)
    open_daily(hand)
    hand.press("prompt pass")
    driver.app.today = lambda: TUESDAY + timedelta(2)
    driver.wait()
    assert {"prompt pass", "prompt menu"} <= set(driver.controls)
    for driver.app.device in Device:
        assert list(faults(driver)) == []


@pytest.mark.parametrize("size", TextSize)
def test_every_theme_fits(hand, size):
    hand.driver.app.change(**size.switches)
    open_theme(hand, "own")
    for theme in PuzzleTheme:
        hand.press(f"theme {theme}")
        assert set(puzzles_on(theme)) <= set(hand.driver.controls)
        assert list(faults(hand.driver)) == []
