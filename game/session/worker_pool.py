"""Shares numbered jobs among processes, none of which outlives the one that started them.

`multiprocessing.Pool` waits for ever for a worker that has died, and `ProcessPoolExecutor` cannot
stop a busy one.
"""

import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable, Iterator
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from resources.words import say

T = TypeVar("T")
LARGEST_BATCH = 8  # jobs that a worker is given at a time


class WorkerDiedError(RuntimeError):
    """A worker's process ended before its jobs were done. The message says how."""


def _exit_with_parent() -> None:
    """A parent that is killed cannot stop its workers, so each one watches for that itself."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


def _serve(pipe: Connection) -> None:
    """Answer each batch of jobs with the list of its results, or with the error that stopped it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to report
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    try:
        pipe.send([])  # it is ready
        job = pipe.recv()
        while True:
            pipe.send(_results(job, pipe.recv()))
    except (EOFError, OSError):
        return  # the parent has gone


def _results(job: Callable[[int], T], numbers: range) -> list[T] | Exception:
    try:
        return [job(number) for number in numbers]
    except Exception as error:
        error.add_note(traceback.format_exc())  # a traceback does not cross between processes
        return error


class _PoolWorker:
    """The parent's end of one worker."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end,), daemon=True)
        self._process.start()
        far_end.close()  # so that the pipe closes if the worker dies

    def wait_until_ready(self) -> None:
        """On Windows, a worker that dies while it starts leaves its pipe open."""
        if self.pipe not in wait([self.pipe, self._process.sentinel]):
            raise self._died()
        self.receive()

    def send(self, message: object) -> None:
        try:
            self.pipe.send(message)
        except OSError:
            raise self._died() from None

    def receive(self) -> list[Any]:
        try:
            answer: list[Any] | Exception = self.pipe.recv()
        except (EOFError, OSError):
            raise self._died() from None
        if isinstance(answer, Exception):
            raise answer
        return answer

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()

    def _died(self) -> WorkerDiedError:
        self._process.join(timeout=5)
        code = self._process.exitcode or 0
        key = "command.worker_killed" if code < 0 else "command.worker_exited"
        return WorkerDiedError(say(key, process=self._process.pid, code=abs(code)))


def share_out(job: Callable[[int], T], count: int, processes: int) -> Iterator[T]:
    """Yield `job(number)` for each number below `count`, in whatever order they are finished."""
    size = min(LARGEST_BATCH, count // processes // LARGEST_BATCH + 1)
    batches = (range(first, min(first + size, count)) for first in range(0, count, size))
    workers: list[_PoolWorker] = []
    busy: dict[Any, _PoolWorker] = {}  # by its pipe

    def give_next_batch(worker: _PoolWorker) -> None:
        if batch := next(batches, None):
            worker.send(batch)
            busy[worker.pipe] = worker

    try:
        for _ in range(processes):
            workers.append(_PoolWorker())
        for worker in workers:
            worker.wait_until_ready()
            worker.send(job)
            give_next_batch(worker)
        while busy:
            for pipe in wait(busy):
                worker = busy.pop(pipe)
                results = worker.receive()
                give_next_batch(worker)
                yield from results
    finally:
        for worker in workers:
            worker.stop()
