"""The book's puzzles and the daily challenges: each is proved, and is what its theme says."""

import hashlib
import tomllib
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from itertools import islice, zip_longest
from random import Random

import pytest

from components.actions import PASS
from game.base.background_worker import InlineWorker
from game.bots.field.forced_wins import ForcedWinSearch
from game.bots.field.goal_search import reply_to, search_for, way_to
from game.formats.field.actions import read_action
from game.formats.field.notation import position_json
from game.formats.field.positions import read_position
from game.session.lesson_coach import Verdict
from game.session.puzzle_attempt import PuzzleAttempt
from levels import dailies
from levels.dailies import FIRST_MONDAY, FORTNIGHT, daily_challenge
from levels.diagram import diagram, drawn
from levels.puzzles import (
    PuzzleGoal,
    PuzzleTheme,
    puzzle_book,
    puzzle_number,
    puzzles_on,
    read_puzzle,
)
from levels.symmetries import SYMMETRIES, turned_puzzle
from scripts.crowded_positions import crowded_positions, is_settled
from scripts.find_puzzles import candidates, entry, outline
from scripts.puzzle_themes import theme_of
from systems.field.core import CORE
from tests.levels.proofs import Proof, is_proved

YEAR = 364
# One of each theme comes first, then a second of each, and so on, since only the first are quick.
BY_TURNS = [name for names in zip_longest(*map(puzzles_on, PuzzleTheme)) for name in names if name]


@cache
def on_day(number):
    return daily_challenge(FIRST_MONDAY + timedelta(number))


def digest(texts):
    return hashlib.sha256("\n".join(texts).encode()).hexdigest()[:12]


def first_with(goal, moves):
    return next(it for it in puzzle_book().values() if (it.goal, it.moves) == (goal, moves))


def follow_the_hints(attempt):
    worker = InlineWorker()
    while attempt.verdict is Verdict.OPEN:
        theirs = attempt.awaits_reply
        attempt.play(attempt.reply(worker, 0) if theirs else attempt.hint(worker, 0)[0])
    return attempt


def check(puzzle):
    position, proof = puzzle.position, Proof(puzzle.position)
    assert is_settled(position)
    assert read_position(position_json(position), CORE) == position
    assert diagram(drawn(position)).terrain == position.terrain
    assert is_proved(puzzle)
    if puzzle.goal is PuzzleGoal.SAVE:
        assert not proof.reaches(puzzle.goal, PASS, 1)
    elif puzzle.moves > 1:
        assert not proof.takes(1)
        assert ForcedWinSearch(position, position.to_move).solution(puzzle.moves - 1) is None
    assert len(puzzle.solution) == 2 * puzzle.moves - (puzzle.goal is PuzzleGoal.TAKE)
    assert theme_of(position, puzzle.solution) is puzzle.theme
    assert str(PASS) not in puzzle.solution[::2]
    for number, text in enumerate(puzzle.solution):  # "Show me" gives these, so each must be right
        action, left = read_action(text, proof.round), puzzle.moves - number // 2
        assert number % 2 or not number or proof.reaches(puzzle.goal, action, left)
        proof.round.push(action)
    assert not proof.lost(position.to_move)


@pytest.mark.parametrize("name", BY_TURNS)
@pytest.mark.slow_after(16)
def test_a_puzzle_is_proved_and_shows_its_theme(name):
    check(puzzle_book()[name])


@pytest.mark.parametrize("day", range(YEAR))
@pytest.mark.slow_after(14)
def test_a_daily_challenge_is_proved(day):
    assert (on_day(day).goal, on_day(day).moves) == FORTNIGHT[day % 14]
    check(on_day(day))


def test_there_are_a_hundred_and_each_theme_rises_in_length():
    assert len({puzzle.position for puzzle in puzzle_book().values()}) == len(BY_TURNS) >= 100
    for theme in PuzzleTheme:
        lengths = [puzzle_book()[name].moves for name in puzzles_on(theme)]
        assert len(lengths) >= 10
        assert lengths == sorted(lengths)


def test_the_first_puzzles_keep_their_names_order_and_positions():
    """Crowns are kept by name."""
    first = list(puzzle_book().items())[:36]
    assert (
        digest(f"{name} {it.answer} {drawn(it.position)}" for name, it in first) == "52bf469e014f"
    )


def test_every_machine_has_the_same_challenges():
    assert digest(drawn(on_day(day).position) for day in range(0, 8 * YEAR, 29)) == "35cdf0436f3d"


def test_no_challenge_is_in_the_book_or_comes_twice_in_a_year_even_when_turned():
    outlines = {outline(on_day(day)) for day in range(YEAR)}
    assert len(outlines) == len(dailies._tables()) == YEAR
    assert not outlines & set(map(outline, puzzle_book().values()))


def test_a_challenge_comes_back_turned_and_is_the_same_only_after_eight_years():
    years = [on_day(1 + year * YEAR) for year in range(SYMMETRIES)]
    assert len({puzzle.position for puzzle in years}) == SYMMETRIES
    assert on_day(1 + SYMMETRIES * YEAR) == years[0]


@pytest.mark.parametrize("symmetry", range(1, SYMMETRIES))
def test_a_turned_puzzle_is_still_proved(symmetry):
    name = puzzles_on(list(PuzzleTheme)[symmetry])[0]
    turned = turned_puzzle(puzzle_book()[name], symmetry)
    assert turned.position != puzzle_book()[name].position
    assert outline(turned) == outline(puzzle_book()[name])
    assert is_proved(turned)
    assert theme_of(turned.position, turned.solution) is turned.theme


@pytest.mark.parametrize("day", [date.min, date(1970, 1, 1), date(2028, 2, 29), date.max])
def test_any_clock_has_a_challenge(day):
    puzzle = daily_challenge(day)
    assert (puzzle.goal, puzzle.moves) in FORTNIGHT[day.weekday() :: 7]


@pytest.mark.parametrize("goal", PuzzleGoal)
def test_the_proof_refuses_a_wrong_answer(goal):
    assert not is_proved(replace(first_with(goal, 2), answer="pass"))


@pytest.mark.parametrize("goal", PuzzleGoal)
def test_the_solver_agrees_with_the_plain_proof_on_every_move(goal):
    seen = Counter()
    known = [puzzle_book()[name].position for name in BY_TURNS[:8]]
    for position in (*known, *islice(crowded_positions(Random(1), "wave"), 12)):
        search, proof = search_for(goal, position, position.to_move), Proof(position)
        right = [move for move in proof.round.actions() if proof.reaches(goal, move, 1)]
        assert [move for move in proof.round.actions() if search.works(move, 1)] == right
        assert search.solution(1) in (right or [None])
        seen[bool(right)] += 1
    assert seen[True] >= 5


def test_the_finder_makes_a_puzzle_that_reads_back_and_is_proved():
    luck = Random(0)
    found = (it for _ in range(20) for it in candidates(luck, PuzzleTheme.TUNNEL, 1))
    puzzle = next(filter(None, found))
    assert read_puzzle(tomllib.loads(entry("new", puzzle))["new"]) == puzzle
    check(puzzle)


@pytest.mark.parametrize(("goal", "moves"), sorted({*FORTNIGHT, (PuzzleGoal.SAVE, 2)}))
def test_following_the_hints_solves_a_puzzle(goal, moves):
    attempt = follow_the_hints(PuzzleAttempt(first_with(goal, moves)))
    assert (attempt.verdict, tuple(attempt.history.moves)) == (
        Verdict.RIGHT,
        attempt.puzzle.solution,
    )


def test_a_solution_that_is_not_the_written_one_is_accepted():
    puzzle = first_with(PuzzleGoal.SAVE, 2)
    attempt = follow_the_hints(PuzzleAttempt(replace(puzzle, answer="", then=())))
    assert (attempt.verdict, len(attempt.history.moves)) == (Verdict.RIGHT, 4)


def test_the_defence_punishes_a_wasted_move():
    attempt = PuzzleAttempt(first_with(PuzzleGoal.TAKE, 2))
    attempt.play(PASS)
    attempt.play(reply_to(attempt.goal, attempt.view, attempt.moves_left))
    assert way_to(attempt.goal, attempt.view, attempt.moves_left) == ()
    for move in attempt.actions():
        attempt.play(move)
        assert attempt.verdict is Verdict.WRONG
        attempt.history.undo()


def test_the_attack_punishes_a_move_that_only_puts_the_loss_off():
    puzzle, worker = first_with(PuzzleGoal.SAVE, 2), InlineWorker()
    attempt, proof = PuzzleAttempt(puzzle), Proof(puzzle.position)
    delays = (it for it in attempt.actions() if proof.reaches(puzzle.goal, it, 1))
    attempt.play(next(it for it in delays if not proof.reaches(puzzle.goal, it, 2)))
    attempt.play(attempt.reply(worker, 0))
    assert (attempt.verdict, attempt.hint(worker, 0)) == (Verdict.OPEN, ())
    attempt.play(attempt.actions()[-1])
    if attempt.awaits_reply:
        attempt.play(attempt.reply(worker, 0))
    assert attempt.verdict is Verdict.WRONG


@pytest.mark.parametrize("theme", PuzzleTheme)
def test_a_themes_puzzles_are_numbered_from_one_with_no_gap(theme):
    names = puzzles_on(theme)
    assert list(map(puzzle_number, names)) == list(range(1, len(names) + 1))
