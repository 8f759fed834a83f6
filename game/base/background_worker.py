"""A second process for bots to think in. In a thread, they would starve the window of frames."""

import multiprocessing
import signal
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any, NamedTuple, Protocol, TypeVar

from components.mods import Mods
from game.base.mod_errors import ModError, ModStuckError, blaming, suspects
from game.base.running_mods import running
from resources.language_codes import wider_codes
from resources.mod_assets import Assets, activate_assets, active_assets
from resources.words import active_language, say, use_language

T = TypeVar("T")

PATIENCE_SECONDS = 60
MOST_TRIES = 3


class WorkerJob(NamedTuple):
    """A call to make, and the code of the language for any words that it makes."""

    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    language: str


def _answer(job: WorkerJob, mods: Mods) -> Any:
    try:
        with blaming(mods):
            return job.function(*job.arguments)
    except ModError as error:
        return error


def _mods_words(language: str) -> Assets:
    """Take from the running mods' assets what a job needs to word things as the window does."""
    assets, codes = active_assets(), wider_codes(language)
    needed = {code: words for code, words in assets.translations.items() if code in codes}
    return Assets(words=assets.words, phrases=assets.phrases, translations=needed)


def _words_of(assets: Assets) -> object:
    return assets.words, assets.phrases, assets.translations


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the game's to handle
    try:
        pipe.send("ready")
        while True:
            job, mods, mods_words = pipe.recv()
            if _words_of(mods_words) != _words_of(active_assets()):  # or the caches would go cold
                activate_assets(mods_words)
            use_language(job.language)
            pipe.send(_answer(job, mods))
    except (EOFError, OSError):
        return  # the game has gone


class Worker(Protocol):
    """Does a slow job for somebody who keeps asking until it is done."""

    def ask(self, seconds: float, function: Callable[..., T], *arguments: Any) -> T | None: ...


class InlineWorker:
    """Does each job at once, for a program that has no window to keep moving."""

    def ask(self, seconds: float, function: Callable[..., T], *arguments: Any) -> T:
        answer: T = _answer(WorkerJob(function, arguments, active_language()), running())
        if isinstance(answer, ModError):
            raise answer
        return answer


class BackgroundWorker:
    """Does one job at a time in a second process, which it restarts if that dies or hangs."""

    def __init__(self) -> None:
        self.process: Any = None
        self._pipe: Any = None
        self._ready = False
        self._asked: WorkerJob | None = None
        self._answered: tuple[WorkerJob, Any] | None = None
        self._waited = 0.0
        self._failures = 0

    def ask(self, seconds: float, function: Callable[..., T], *arguments: Any) -> T | None:
        """Ask again every frame until there is an answer. `seconds` is the time since the last."""
        job = WorkerJob(function, arguments, active_language())
        if self._answered is None or self._answered[0] != job:
            try:
                self._work_on(job, seconds)
            except (EOFError, OSError) as error:
                timed_out = isinstance(error, TimeoutError) and self._asked == job
                self.close()
                self._failures += 1
                if timed_out and self._failures >= MOST_TRIES and (mods := running()):
                    # What the watchdog could not stop there would hang the window here.
                    fault = ModStuckError(suspects(mods), say("mod_error.stuck_bot"))
                    self._answered, self._failures = (job, fault), 0
            if self._failures >= MOST_TRIES:  # a short freeze is better than a bot that never moves
                self._answered, self._failures = (job, _answer(job, running())), 0
        answer: T | None = None
        if self._answered is not None and self._answered[0] == job:
            answer = self._answered[1]
        if isinstance(answer, ModError):
            raise answer
        return answer

    def close(self) -> None:
        if self.process is not None:
            self.process.kill()
            self.process.join()
            self._pipe.close()
        self.process = self._asked = None

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        process = context.Process(target=_serve, args=(far_end,), daemon=True)
        process.start()
        far_end.close()
        self.process, self._ready, self._waited = process, False, 0

    def _work_on(self, job: WorkerJob, seconds: float) -> None:
        self._waited += seconds
        if self.process is None:
            self._start()
        # A pipe holds only 8 kB on Windows, so a job that was sent any sooner would stop the window
        # until the process had started.
        if not self._ready and self._pipe.poll():
            self._ready = bool(self._pipe.recv())
        if self._ready and self._asked is None:
            self._pipe.send((job, running(), _mods_words(job.language)))
            self._asked, self._waited = job, 0
        elif self._asked is not None and self._pipe.poll():
            self._answered, self._asked, self._failures = (self._asked, self._pipe.recv()), None, 0
        elif not self.process.is_alive():  # on Windows, an early death leaves the pipe open
            raise EOFError
        elif self._waited > PATIENCE_SECONDS:
            raise TimeoutError
