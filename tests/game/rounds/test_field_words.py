"""The words beside the field: notes on tiles, and the log."""

import pytest

from components.tiles import COLUMNS, parse_tile, tile, tile_label
from components.world import PUBLIC
from game.rounds.history import RoundHistory
from game.rounds.narration import narrate
from game.rounds.notes import tile_notes
from levels.diagram import diagram

NAMES = ["Ann", "Bo"]
FIELD = """
7 | mL0 .   t1  S1
5 | .   gS0 g   p0
    c   d   e   f"""


@pytest.mark.parametrize(
    ("at", "titles"),
    [
        ("c5", []),
        ("c7", ["Your cap", "Moss"]),
        ("f7", ["Bo’s stumpling"]),
        ("e7", ["Bo’s trap"]),
        ("f5", ["Your patch"]),
        ("a1", ["Your home"]),
        ("e5", ["Grass"]),
    ],
)
def test_notes_say_whose_a_thing_is_and_skip_bare_mud(at, titles):
    history = RoundHistory(diagram(FIELD))
    view = history.view(0)
    notes = tile_notes(view, history.groups(view), parse_tile(at), NAMES)
    assert [note.title for note in notes] == titles


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("pass", "Ann passed"),
        ("drop c7", "Ann feinted on c7, and dropped nothing"),
        ("step d5 e5", "Ann stepped to e5"),
    ],
)
def test_a_quiet_move_is_told_as_what_it_was_to_one_who_knows_it(move, words):
    history = RoundHistory(diagram(FIELD))
    action = next(action for action in history.actions(0) if str(action) == move)
    turn = history.play(action, 0)
    assert [line.text for line in narrate(turn[0], NAMES, action=action)] == [words]
    for viewer in (1, PUBLIC):
        assert [line.text for line in narrate(turn[viewer], NAMES)] == ["Ann made no visible move"]


def test_no_tile_s_label_starts_with_what_looks_like_a_digit():
    labels = [tile_label(tile(column, 0)) for column in range(len(COLUMNS))]
    assert labels[10:13] == ["k1", "L1", "m1"]
