import multiprocessing
import os
import time

import pytest

from game.base.background_worker import PATIENCE_SECONDS, BackgroundWorker


@pytest.fixture
def thinker():
    thinker = BackgroundWorker()
    yield thinker
    thinker.close()


def answer(thinker, *question):
    while (found := thinker.ask(0.005, *question)) is None:
        time.sleep(0.005)
    return found


def only_works_in(pid):
    return "done" if os.getpid() == pid else os._exit(1)


def test_it_thinks_in_another_process_and_drops_a_stale_answer(thinker):
    assert answer(thinker, os.getpid) == thinker.process.pid != os.getpid()
    assert thinker.ask(0, pow, 2, 3) is None
    assert answer(thinker, pow, 2, 4) == 16


def test_it_recovers_when_the_process_dies_or_hangs(thinker):
    thinker.ask(0, pow, 2, 3)
    thinker.process.kill()
    assert answer(thinker, pow, 2, 3) == 8
    thinker.ask(0, time.sleep, 999)
    thinker.ask(PATIENCE_SECONDS + 1, time.sleep, 999)
    assert answer(thinker, pow, 2, 5) == 32


def test_with_no_process_that_will_live_it_thinks_here(thinker):
    assert answer(thinker, only_works_in, os.getpid()) == "done"


def test_it_notices_a_death_that_leaves_the_pipe_open(thinker, monkeypatch):
    """Windows keeps a copy of the far end here, until the new process comes to take it."""
    context, (near, far) = multiprocessing.get_context("spawn"), multiprocessing.Pipe()
    with monkeypatch.context() as patch:
        patch.setattr(context, "Pipe", lambda: (near, multiprocessing.Pipe()[1]))
        thinker.ask(0, pow, 2, 3)
    dead = thinker.process
    dead.kill()
    dead.join()
    thinker.ask(0, pow, 2, 3)
    assert thinker.process is not dead
    assert not far.closed
    assert answer(thinker, pow, 2, 3) == 8


def test_no_job_is_sent_before_the_process_can_read_it(thinker, monkeypatch):
    """A job that is larger than the pipe would stop the window until then."""
    context, (near, far) = multiprocessing.get_context("spawn"), multiprocessing.Pipe()
    monkeypatch.setattr(context, "Pipe", lambda: (near, multiprocessing.Pipe()[1]))
    thinker.ask(0, pow, 2, 3)
    assert not far.poll()
    far.send("ready")
    thinker.ask(0, pow, 2, 3)
    assert far.recv()[0] == (pow, (2, 3), "en")
