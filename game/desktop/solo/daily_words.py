"""Puts a day and its result into words. None of them says anything about the answer."""

from datetime import date

from game.formats.puzzle_progress import PuzzleProgress
from levels.dailies import daily_challenge
from resources.word_lists import words_in
from resources.words import say


def weekday_name(day: date) -> str:
    return words_in("daily.weekdays")[day.weekday()]


def day_name(day: date) -> str:
    month = words_in("daily.months")[day.month - 1]
    return say("daily.date", day=day.day, month=month, year=day.year)


def line_to_share(progress: PuzzleProgress, day: date) -> str:
    result, puzzle = progress.result(day), daily_challenge(day)
    goal = say(f"puzzle.goal.{puzzle.goal}", count=puzzle.moves)
    if result.shown:
        return say("daily.share.shown", day=day_name(day), goal=goal)
    solved = say("daily.share.tries", count=max(1, result.tries))
    streak = say("daily.days", count=progress.streak(day))
    return say("daily.share.crowned", day=day_name(day), goal=goal, solved=solved, streak=streak)
