"""`puzzles.json`: streaks under any clock, and the file's own guarantees."""

import json
import shutil
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pytest

from game.base.errors import BadInputError
from game.formats.puzzle_progress import MOST_OWN_PUZZLES, DayResult, PuzzleProgress
from game.storage.save_store import SaveStore
from levels.puzzles import PuzzleGoal

SAMPLE = Path(__file__).parents[2] / "samples" / "puzzles-1.json"
MONDAY = date(2027, 3, 1)


def day(number):
    return MONDAY + timedelta(number)


def solved_on(*numbers):
    progress = PuzzleProgress()
    for number in numbers:
        progress.note_day(day(number), tries=1, solved=True)
    return progress


def stored():
    return {key: it for key, it in json.loads(SAMPLE.read_bytes()).items() if key != "version"}


@pytest.fixture
def open_store(tmp_path):
    stores, notices = [], []

    def make():
        stores.append(SaveStore(tmp_path, notices.append))
        return stores[-1]

    make.notices = notices
    yield make
    for store in stores:
        store.close()


def test_the_sample_opens_and_is_written_back_the_same(tmp_path, open_store):
    shutil.copy(SAMPLE, tmp_path / "puzzles.json")
    progress = open_store().puzzles.contents
    assert open_store.notices == []
    assert (progress.streak(date(2027, 1, 4)), progress.best_streak()) == (2, 3)
    assert progress.result(date(2026, 12, 31)) == DayResult(2, solved=True, shown=True)
    assert progress.shown == {"game11-in1": date(2027, 1, 3)}
    own = [(it.goal, it.moves, it.solved) for it in progress.own_puzzles]
    assert own == [(PuzzleGoal.SAVE, 2, False), (PuzzleGoal.SAVE, 1, True)]
    assert len(progress.unproved) == 1
    assert progress.as_json() == stored()


@pytest.mark.parametrize(("today", "streak"), [(2, 3), (3, 3), (4, 0), (1, 3), (0, 3), (-1, 0)])
def test_a_streak_lasts_until_a_day_is_missed_and_survives_a_clock_set_back(today, streak):
    assert solved_on(0, 1, 2).streak(day(today)) == streak


def test_a_day_counts_once_however_often_the_clock_brings_it_back():
    progress = solved_on(0, 1, 0, 1, 1)
    progress.note_day(day(1), tries=1, shown=True)
    assert (progress.streak(day(1)), progress.result(day(1))) == (2, DayResult(1, True, False))


def test_a_day_on_a_wildly_wrong_clock_does_no_harm():
    progress = solved_on(0, 1, 30_000, -20_000, 2)
    assert (progress.streak(day(2)), progress.best_streak()) == (3, 3)
    assert progress.streak(date.min) == progress.streak(date.max) == 0


def test_being_shown_a_move_ends_a_streak():
    progress = solved_on(0, 1)
    progress.note_day(day(2), shown=True)
    progress.note_day(day(2), tries=1, solved=True)
    assert [progress.streak(day(number)) for number in (2, 3)] == [0, 0]
    assert progress.best_streak() == 2


def test_solved_puzzles_make_room_before_unsolved_ones():
    progress = PuzzleProgress.read(stored())
    first, solved = progress.own_puzzles
    for number in range(MOST_OWN_PUZZLES - 1):
        progress.keep(replace(first, view=replace(first.view, optional_rules=(str(number),))))
    names = [it.name for it in progress.own_puzzles]
    assert (len(names), names[0], solved.name in names) == (MOST_OWN_PUZZLES, first.name, False)


def test_a_file_that_a_sync_service_changed_is_added_to(tmp_path, open_store):
    file = open_store().puzzles
    file.change(lambda it: it.note_day(day(0), solved=True))
    shutil.copy(SAMPLE, tmp_path / "puzzles.json")
    file.change(lambda it: it.note_day(date(2027, 1, 4), tries=1, solved=True))
    days = json.loads((tmp_path / "puzzles.json").read_bytes())["days"]
    assert days["2027-01-04"] == {"tries": 2, "solved": True, "shown": False}
    assert file.contents.streak(date(2027, 1, 4)) == 3


def test_a_second_copy_adds_its_day_once_the_first_has_quit(tmp_path, open_store):
    first, second = open_store(), open_store()
    second.puzzles.change(lambda it: it.note_day(day(1), solved=True))
    first.puzzles.change(lambda it: it.note_day(day(0), solved=True))
    first.close()
    second.retry()
    assert list(json.loads((tmp_path / "puzzles.json").read_bytes())["days"]) == [
        "2027-03-01",
        "2027-03-02",
    ]


def test_a_damaged_file_is_set_aside(tmp_path, open_store):
    (tmp_path / "puzzles.json").write_bytes(damaged := SAMPLE.read_bytes()[:-40])
    assert open_store().puzzles.contents.days == {}
    assert (tmp_path / "puzzles.damaged-1.json").read_bytes() == damaged
    assert "puzzles.damaged-1.json" in open_store.notices[0]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"days": {"01/02/2027": {}}}, '"01/02/2027" in "days" must be a date like 2027-01-31'),
        ({"days": {"2027-02-30": {}}}, "must be a date"),
        ({"days": {"2027-02-03": {"tries": -1}}}, '"tries" in "2027-02-03"'),
        ({"shown": {"game11-in1": "today"}}, '"today" in "shown"'),
        ({"blunders": [7]}, "blunder 1 must be"),
        ({"better": "step a1 a9"}, "in blunder 1, illegal action"),
        ({"goal": "win"}, 'in blunder 1, "goal" must be take or save, not "win"'),
        ({"moves": 9}, "from 1 to 2"),
        ({"remembered": ["z9"]}, "in blunder 1, 'z9' is not a tile"),
        ({"remembered": ["a9"]}, "a9, where there is no mushroom"),
        ({"position": {}}, "in blunder 1, the position has no"),
    ],
)
def test_a_mistake_is_named(change, message):
    contents = stored()
    (contents if set(change) <= set(contents) else contents["blunders"][0]).update(change)
    with pytest.raises(BadInputError, match=message):
        PuzzleProgress.read(contents)
