"""A mod that never returns is stopped, named and taken back, and an honest one is left alone."""

import json
import os
import subprocess
import sys
import threading
import time
from contextlib import closing
from unittest.mock import Mock

import pytest

from components.actions import PASS
from components.lobby import Person
from components.world import EVERYTHING
from game.base import background_worker, mod_watchdog
from game.base.mod_errors import ModError, ModStuckError
from game.base.mod_watchdog import WATCHDOG, TimedCall
from game.bots.field.levels import choose_with
from game.conformance.subject import PEOPLE
from game.mods import starting
from game.mods.files import read_mod
from game.mods.plugins import rules_of
from game.rounds.history import RoundHistory
from game.session.referee import Referee
from game.session.simulation import Simulation
from game.session.table.bots import TableBots
from game.session.table.session import TableSession
from game.storage.mod_library import ModLibrary
from game.storage.starting_note import NOTE, starting_note
from systems.field.round import Round
from tests.modding import ROOT, marked, one_file, start, with_system, write

pytestmark = pytest.mark.usefixtures("impatient")

TOP = """
import contextlib, itertools, threading, time
@api.component
class Count:
    n: int
def helper():
    for _ in range(50):
        pass
def deeper(n): return n and deeper(n - 1) + deeper(n - 1)  # {deeper}
"""
LOOPS = {
    "plain": "while True: pass  # here",
    "with a helper": "while True:  # here\n    helper()",
    "that writes": "while True:  # here\n    world.set(world.spawn(api.At(0)), Count(1))",
    "that catches": "while True:  # here\n    try: helper()\n    except Exception: pass",
    "that catches all": "while True:  # here\n    try:\n        while helper(): pass\n"
    "    except: pass",
    "that is caught": "try:\n    while True: pass  # here\nexcept BaseException: pass",
    "that suppresses": "while True:  # here\n    with contextlib.suppress(BaseException): helper()",
    "that goes on finally": "while True:  # here\n    try: helper()\n    finally: continue",
    "that naps": "while True: time.sleep(0.001)  # here",
    "that sleeps": "time.sleep(9999)  # here",
    "in a comprehension": "[n for n in itertools.count() if n < 0]  # here",
    "in the game's code": "api.mask_of(itertools.repeat(3))  # here",
    "that recurses": "deeper(200)",
}


def history_with(path):
    mods = start(path)
    return RoundHistory(Round.new(2, 1, rules=rules_of(mods)).position(), mods=mods)


def stop_and_take_back(folder, body):
    top = TOP.format(deeper="here" if "here" not in body else "")
    path = with_system(folder, "end", f"world.put(Count(1))\n{body}", top)
    history = history_with(path)
    before = history.view(EVERYTHING)
    with pytest.raises(ModStuckError) as caught:
        history.play(PASS, 0)
    assert caught.value.where == ("odd", str(path), marked(path))
    assert (history.view(EVERYTHING), history.moves) == (before, [])


@pytest.mark.parametrize("loop", LOOPS)
def test_a_loop_in_a_turn_is_stopped_named_and_taken_back(tmp_path, loop):
    stop_and_take_back(tmp_path, LOOPS[loop])


@pytest.mark.parametrize("loop", ["that sleeps", "in the game's code", "that recurses"])
def test_it_needs_no_real_signal_as_on_windows(tmp_path, loop, monkeypatch):
    monkeypatch.setattr(mod_watchdog, "_CAN_WAKE", False)
    stop_and_take_back(tmp_path, LOOPS[loop])


@pytest.mark.skipif(sys.platform == "win32", reason="nothing can end such a wait there")
def test_a_wait_for_a_lock_is_stopped(tmp_path):
    stop_and_take_back(tmp_path, "threading.Event().wait()  # here")


def test_input_is_refused(tmp_path):
    path = one_file(tmp_path, "odd", "input('Name?')  # here")
    (fault,) = starting.start([read_mod(path)]).values()
    assert (fault.where.line, "cannot call input()" in fault.cause) == (marked(path), True)


def test_waves_that_never_end_are_put_down_to_the_system_that_dooms(tmp_path):
    body = "world.spawn(api.At(0), api.Mushroom(0), api.Role('trapper'))\nturn.doomed[0] = ('x', 0)"
    path = with_system(tmp_path, "doom", body)
    with pytest.raises(ModError, match="never end") as caught:
        history_with(path).play(PASS, 0)
    assert "def process" in path.read_text().splitlines()[caught.value.where.line - 1]


def test_a_preview_is_stopped_once_and_left_to_be_reported(tmp_path):
    history = history_with(path := with_system(tmp_path, "end", "while True: pass  # here"))
    view = history.view(0)
    assert {history.preview(view, action).fault for action in history.actions(0)} == {"odd"}
    assert [fault.where.line for fault in WATCHDOG.unreported] == [marked(path)]


def test_a_bots_search_is_stopped_and_the_referee_goes_on(tmp_path):
    top = "def worth(world, gang):\n    while True: pass  # here"
    mods = start(path := with_system(tmp_path, "end", "pass", top, "rules.add_hint(worth)"))
    referee = Referee(rules_of(mods), mods)
    referee.answer({"do": "new", "players": 2, "seed": 1})
    assert f"line {marked(path)}" in referee.answer({"do": "bot", "level": "normal"})["error"]
    assert "position" in referee.answer({"do": "play", "action": "pass"})
    with pytest.raises(ModStuckError):
        Simulation(("normal", "normal"), 0, 9, mods=mods).play(0)


def test_a_word_at_the_table_is_stopped_and_taken_back(tmp_path):
    code = """
        def spin(now, answer):
            api.gain_gems(now.play, now.seat, 1)
            while True: pass  # here
        def table_plugin(language):
            language.deeds["spin"] = api.Deed(spin)
    """
    start(path := one_file(tmp_path, "odd", code))
    game = 'name = "Spin"\ngoal = "you have at least 6 Gems"\n[[rules]]\nwhen = "turn starts"\n'
    session = TableSession.new(f'{game}do = "spin"', PEOPLE[:2], [None, None], 1)
    seat = session.seat_of(session.asking)
    before = seat.view()
    with pytest.raises(ModStuckError) as caught:
        seat.submit(seat.asked().answers[0], seat.version)
    assert (caught.value.where.line, seat.view(), session.moves) == (marked(path), before, [])


def test_a_bot_at_the_table_still_answers_once_its_thinking_has_been_stopped(tmp_path):
    code = """
        def spin(now, answer):
            while answer.seat == 0: pass
        def table_plugin(language):
            answers = [api.Answer(seat=0), api.Answer(seat=1)]
            language.deeds["spin"] = api.Deed(spin, lambda now: answers)
    """
    start(one_file(tmp_path, "odd", code))
    game = 'name = "Spin"\ngoal = "you have at least 6 Gems"\n[[rules]]\nwhen = "turn starts"\n'
    players = [Person("Ann", 0, bot="normal"), Person("Bo", 1, bot="normal")]
    session = TableSession.new(f'{game}do = "spin"', players, [None, None], 1)
    bots = TableBots(session, background_worker.InlineWorker())
    with pytest.raises(ModStuckError):
        for _ in range(5):
            bots.update(0)
    assert bots.update(0)


@pytest.mark.slow
def test_a_search_in_the_background_worker_is_stopped(tmp_path):
    top = "def worth(world, gang):\n    while True: pass  # here"
    path = with_system(tmp_path, "end", "pass", top, "rules.add_hint(worth)")
    history = history_with(path)
    job = (choose_with, history.mods, "normal", history.memory(0), "seed", history.options)
    with closing(background_worker.BackgroundWorker()) as worker:
        with pytest.raises(ModStuckError) as caught:
            while worker.ask(0, *job) is None:
                time.sleep(0.02)
        assert (caught.value.where.line, worker.process.is_alive()) == (marked(path), True)


def test_only_time_that_one_call_spent_working_or_waiting_counts(tmp_path):
    code = "import sys\ndef plugin(rules):\n    rules.frame = sys._getframe()"
    stack = [rules_of(start(one_file(tmp_path, "odd", code))).frame]
    call, tick = TimedCall(stack), mod_watchdog.TICK_SECONDS
    call.look(stack, worked=tick / 4, passed=60)  # on a busy machine
    assert call.seconds == tick / 4
    call.look(stack, worked=0, passed=36_000)  # over a night's sleep
    assert call.seconds == tick / 4 + tick


def test_many_short_calls_are_never_blamed(tmp_path):
    history = history_with(with_system(tmp_path, "end", "time.sleep(0.01)", "import time"))
    for _ in range(25):
        history.play(PASS, 0)
    assert (len(history.moves), WATCHDOG.unreported) == (25, [])


def test_nothing_watches_when_no_mod_is_on(tmp_path):
    start(with_system(tmp_path, "end", "pass"))
    watchers = [thread for thread in threading.enumerate() if thread.name == "mods"]
    start()
    for thread in watchers:
        thread.join(30)
    assert watchers and not any(thread.is_alive() for thread in watchers)


def test_a_job_that_hangs_the_worker_is_not_tried_in_the_window(tmp_path, monkeypatch):
    start(with_system(tmp_path, "end", "pass"))
    worker = background_worker.BackgroundWorker()

    def time_out(job, seconds):
        worker._asked = job
        raise TimeoutError

    monkeypatch.setattr(worker, "_work_on", time_out)
    with pytest.raises(ModStuckError, match="odd"):
        for _ in range(background_worker.MOST_TRIES):
            worker.ask(0, pytest.fail)


def turned_on(home, code):
    one_file(home / "mods", "fine", "")
    path = one_file(home / "mods", "odd", code)
    (home / "mods.json").write_text(json.dumps({"enabled": ["own/fine.py", "own/odd.py"]}))
    return path


def those_on(library):
    library.scan()
    return [listing.name for listing in library.listings if library.is_on(listing)]


@pytest.mark.parametrize("head", ["if True:", "def plugin(rules):", "def dress(look):"])
def test_one_that_hangs_while_starting_is_off_at_the_next_launch(tmp_path, head):
    path = turned_on(tmp_path, f"{head}\n    while True: pass  # here")
    assert [fault.where.line for fault in ModLibrary(tmp_path).start()] == [marked(path)]
    assert those_on(ModLibrary(tmp_path)) == ["fine"]


def test_one_that_was_stopped_keeps_its_reason_until_it_is_edited(tmp_path):
    path = turned_on(tmp_path, "while True: pass")
    library = ModLibrary(tmp_path)
    library.start()
    library.switch(library.named("fine"))
    library.start()
    assert "never ends" in library.named("odd").fault.cause
    path.write_text("x = 1")
    library.start()
    assert library.named("odd").fault is None


def test_a_misspelt_call_is_told_the_nearest(tmp_path):
    turned_on(tmp_path, "def plugin(rules):\n    rules.add_rol('odd:a', 1)")
    (fault,) = ModLibrary(tmp_path).start()
    assert fault.cause.endswith('The nearest is "add_role"')


def test_a_setting_in_braces_is_told_that_it_needs_quotes(tmp_path):
    write(tmp_path / "mods/odd/roles.toml", "[inkcap]\ncount = {inkcaps}")
    library = ModLibrary(tmp_path)
    library.switch(library.named("odd"))
    assert "put text in quotes" in library.start()[0].cause


def test_one_that_was_starting_when_the_game_was_killed_is_off_at_the_next_launch(tmp_path):
    turned_on(tmp_path, "import os\nos._exit(9)")
    command = [sys.executable, "-m", "game", "mods", "list"]
    scope = os.environ | {"SPOREFIELD_HOME": str(tmp_path)}
    assert subprocess.run(command, cwd=ROOT, env=scope, capture_output=True).returncode == 9
    library = ModLibrary(tmp_path)
    assert "while the mod odd.py was starting" in library.notice
    assert (those_on(library), ModLibrary(tmp_path).notice) == (["fine"], None)


def test_so_is_one_that_is_only_data(tmp_path, monkeypatch):
    write(tmp_path / "mods/odd/roles.toml", "[inkcap]")
    library = ModLibrary(tmp_path)
    library.switch(library.named("odd"))
    monkeypatch.setattr("game.mods.look.assets_of", Mock(side_effect=KeyboardInterrupt))
    with pytest.raises(KeyboardInterrupt):
        library.start()
    library = ModLibrary(tmp_path)
    assert "while the mod odd was starting" in library.notice
    assert those_on(library) == []


def test_the_note_of_a_copy_that_is_still_starting_is_left_alone(tmp_path):
    turned_on(tmp_path, "")
    with starting_note(tmp_path) as note:
        note.write(["own/odd.py"])
        library = ModLibrary(tmp_path)
        assert (library.start(), those_on(library)) == ([], ["fine", "odd"])
        assert note.left_behind() == ["own/odd.py"]
    assert not (tmp_path / NOTE).exists()


def test_a_slow_line_before_an_endless_loop_is_not_blamed_for_it(tmp_path):
    code = """
        import time
        def plugin(rules):
            time.sleep(0.012)
            while True: pass  # here
    """
    (fault,) = starting.start([read_mod(path := one_file(tmp_path, "odd", code))]).values()
    assert fault.where.line == marked(path)
