"""`simulate --jobs` reports a worker that dies, and leaves no process behind however it ends."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from game.session.worker_pool import share_out

PATIENCE = 60  # seconds before a test gives up waiting
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it finds processes in /proc")


def living(group):
    """The command line and number of threads of each living process in a group, by its id."""
    found = {}
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            state, _, its_group, *rest = (folder / "stat").read_text().rpartition(")")[2].split()
            if int(its_group) == group and state != "Z":
                found[int(folder.name)] = ((folder / "cmdline").read_text(), int(rest[14]))
    return found


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def workers_of(command):
    """A worker has set itself up once it has a second thread."""
    processes = living(command.pid).items()
    return [pid for pid, (line, threads) in processes if "spawn_main" in line and threads > 1]


@pytest.fixture
def command():
    """A simulation in a process group of its own, whose workers have hours of games to play."""
    words = "-m game simulate field --bot hard --games 100000 --jobs 2"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, *words.split()], process_group=0, **pipes) as command:
        try:
            wait_until(lambda: len(workers_of(command)) == 2)
            yield command
        finally:
            for pid in living(command.pid):
                with suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGKILL)


def ending(command):
    out, errors = command.communicate(timeout=PATIENCE)
    wait_until(lambda: not living(command.pid))
    return command.returncode, out, errors


@on_linux
def test_a_worker_that_is_killed_ends_the_run_with_a_message(command):
    worker = workers_of(command)[0]
    os.kill(worker, signal.SIGKILL)
    status, out, errors = ending(command)
    assert (status, out, errors.count("\n")) == (1, "", 1)
    assert f"a worker (process {worker}) was killed by signal 9, after 0 of 100,000" in errors


@on_linux
@pytest.mark.parametrize("how", ["SIGTERM", "SIGKILL"])
def test_the_workers_end_with_their_parent(command, how):
    number = getattr(signal, how)
    command.send_signal(number)
    assert ending(command) == (-number, "", "")


@on_linux
def test_ctrl_c_ends_everything_quietly(command):
    os.killpg(command.pid, signal.SIGINT)  # a terminal sends it to the whole group
    assert ending(command) == (130, "", "")


def inverse(number):
    return 1 / (number - 150)


def test_each_job_is_done_once_and_an_error_in_one_reaches_the_parent():
    assert sorted(share_out(inverse, 131, 2)) == sorted(map(inverse, range(131)))
    with pytest.raises(ZeroDivisionError) as caught:
        list(share_out(inverse, 200, 2))
    assert "in inverse" in caught.value.__notes__[0]
