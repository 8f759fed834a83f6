"""How to get to the puzzles' themes, a player's own puzzles and the daily challenge."""

import shutil
from datetime import date

from game.session.lesson_coach import Verdict
from levels.puzzles import PuzzleTheme, puzzle_book, puzzles_on
from tests.game.desktop.screens.walks import SAMPLES

A_MONDAY = date(2027, 1, 4)  # the sample has a streak of two days up to the day before


def with_the_sample(driver, today=A_MONDAY):
    driver.app.store.folder.path.mkdir(exist_ok=True)
    shutil.copy(SAMPLES / "puzzles-1.json", driver.app.store.folder.path / "puzzles.json")
    driver.app.today = lambda: today
    progress = driver.app.store.puzzles.contents
    progress.forget(progress.unproved[0].name)  # proving it would start the worker's process


def open_theme(hand, theme):
    for name in ("alone", "puzzles", f"theme {theme}"):
        hand.press(name)


def open_puzzle(hand, name):
    open_theme(hand, puzzle_book()[name].theme)
    hand.press(name)


def open_daily(hand):
    hand.press("alone")
    hand.press("daily")
    hand.driver.settle()


def play(hand, text):
    """Play a move, and wait for whatever follows it."""
    driver, scene = hand.driver, hand.driver.scene
    hand.pick(next(it for it in scene.attempt.actions() if str(it) == text))
    driver.settle()
    while scene.attempt.awaits_reply:
        driver.until(lambda: scene.board.busy or not scene.attempt.awaits_reply)
        driver.settle()


def solve(hand):
    attempt = hand.driver.scene.attempt
    for text in attempt.puzzle.solution[::2]:
        play(hand, text)
    assert attempt.verdict is Verdict.RIGHT


def own_list(hand, people):
    with_the_sample(hand.driver)
    open_theme(hand, "own")


def own_puzzle(hand, people):
    own_list(hand, people)
    hand.press(hand.driver.app.store.puzzles.contents.own_puzzles[0].name)


def saving(hand, people):
    open_puzzle(hand, puzzles_on(PuzzleTheme.SAVE)[-1])


def daily(hand, people):
    with_the_sample(hand.driver)
    open_daily(hand)


def daily_result(hand, people):
    daily(hand, people)
    solve(hand)


SCREENS = {
    "puzzle-save": ("PuzzleScene", saving),
    "own-puzzles": ("PuzzleListScene", own_list),
    "own-puzzle": ("OwnPuzzleScene", own_puzzle),
    "daily": ("DailyScene", daily),
    "daily-result": ("DailyResultScene", daily_result),
}
