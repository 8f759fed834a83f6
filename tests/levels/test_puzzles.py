import pytest

from game.bots.field.forced_wins import ForcedWinSearch, best_defence
from game.session.lesson_coach import Verdict
from game.session.puzzle_attempt import PuzzleAttempt
from levels.diagram import diagram, drawn
from levels.puzzles import puzzles
from systems.field.round import Round


def leaders(round_):
    return [gang.leaders for gang in round_.position().gangs]


def forced(round_, hunter, move, moves):
    """Checks the solver's line with nothing but the rules: every reply is played out."""
    before = leaders(round_)

    def over():
        assert leaders(round_)[hunter] == before[hunter]
        return leaders(round_) != before

    round_.push(move)
    if not over():
        assert moves > 1
        for reply in round_.actions():
            round_.push(reply)
            if not over():
                onward = next(
                    ForcedWinSearch(round_.position(), hunter).solutions(moves - 1, thorough=False)
                )
                assert onward in round_.actions()
                forced(round_, hunter, onward, moves - 1)
            round_.undo()
    round_.undo()


def test_there_are_thirty_in_rising_length():
    lengths = [puzzle.moves for puzzle in puzzles().values()]
    assert len({puzzle.position for puzzle in puzzles().values()}) >= 30
    assert lengths == sorted(lengths)


@pytest.mark.parametrize("name", puzzles())
@pytest.mark.slow_after(12)
def test_the_answer_is_forced_and_nothing_is_quicker(name):
    puzzle = puzzles()[name]
    round_, hunter = Round(puzzle.position), puzzle.position.to_move
    forced(
        round_, hunter, next(m for m in round_.actions() if str(m) == puzzle.answer), puzzle.moves
    )
    if puzzle.moves > 1:
        assert not any(
            ForcedWinSearch(puzzle.position, hunter).solutions(puzzle.moves - 1, thorough=True)
        )
    assert diagram(drawn(puzzle.position)).terrain == puzzle.position.terrain


def test_the_defence_punishes_a_wasted_move():
    attempt = PuzzleAttempt(next(puzzle for puzzle in puzzles().values() if puzzle.moves == 2))
    attempt.play(next(move for move in attempt.actions() if move.verb == "pass"))
    attempt.play(best_defence(attempt.view, attempt.moves_left))
    for move in attempt.actions():
        attempt.play(move)
        assert attempt.verdict is Verdict.WRONG
        attempt.history.undo()
