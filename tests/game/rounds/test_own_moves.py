"""A mover's log names their quiet moves, and nobody else's tells them apart."""

import pytest

from components.world import EVERYTHING, PUBLIC
from game.rounds.history import RoundHistory
from game.rounds.moves import RoundMove
from game.rounds.recent_turns import log_lines
from levels.diagram import diagram

FIELD = "7 | mL0 mT0 .\n5 | . gS0 g\n c d e"
QUIET = {
    "pass": "Ann passed",
    "drop c7": "Ann feinted on c7, and dropped nothing",
    "drop d7": "Ann set a trap on d7",
    "step d5 e5": "Ann stepped to e5",
}


def turn_of(move, loaded):
    history = RoundHistory(diagram(FIELD))
    action = next(action for action in history.actions(0) if str(action) == move)
    (history.play_untold if loaded else history.play_move)(RoundMove(0, "action", action))
    return history.turns[-1]


@pytest.mark.parametrize("loaded", [False, True])
@pytest.mark.parametrize("viewer", [0, EVERYTHING])
def test_the_mover_reads_what_each_quiet_move_was(viewer, loaded):
    for move, words in QUIET.items():
        (line,) = log_lines([turn_of(move, loaded)[viewer]], ["Ann", "Bo"], ())
        assert line.text == words


@pytest.mark.parametrize("loaded", [False, True])
@pytest.mark.parametrize("viewer", [1, PUBLIC])
def test_to_anyone_else_every_quiet_move_is_the_same_story(viewer, loaded):
    (story,) = {turn_of(move, loaded)[viewer] for move in QUIET}
    assert story.action is None
