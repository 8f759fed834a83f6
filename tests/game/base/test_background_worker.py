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
