"""Writes what a command makes, to standard output or to `--out`, and names any failure's cause."""

import contextlib
import io
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TextIO

from game.base.errors import BadInputError
from game.base.files import write_whole
from game.base.zip_paths import with_zips_named
from resources.foreign_errors import system_cause
from resources.grammar import numeral
from resources.words import say


class OutputError(Exception):
    """Standard output cannot be written. The message is the system's cause."""


class _WatchedOutput:
    """Stands in for standard output, so that its failures can be told from any other."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        with self._watching():
            return self._stream.write(text)

    def flush(self) -> None:
        with self._watching():
            self._stream.flush()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    @contextlib.contextmanager
    def _watching(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            _discard(self._stream)
            if isinstance(error, BrokenPipeError):
                raise
            raise OutputError(system_cause(error)) from None


def _discard(stream: TextIO) -> None:
    """Send the rest of a failed stream nowhere, or Python would complain again as it exits."""
    with contextlib.suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), stream.fileno())


def supply_missing_streams() -> None:
    """Let a program that has no console print to nowhere, since libraries expect that they can.

    If only standard output is closed, that is a mistake, and standard error can say so.
    """
    if sys.stderr is None:
        sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: PTH123, SIM115
        sys.stdout = sys.stdout or sys.stderr


def allow_any_alphabet() -> None:
    """Let the standard streams take any text. What a terminal's alphabet lacks is escaped."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def fit_streams_to_language() -> None:
    """Write UTF-8 on Windows if the language would come out as nothing but escapes.

    A pipe or a file there has the old code page. It keeps that for any language that fits, since
    the program that reads it expects so.
    """
    if sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING"):
        for stream in filter(None, (sys.__stdout__, sys.__stderr__)):
            if b"?" in say("language.name").encode(stream.encoding, "replace"):
                stream.reconfigure(encoding="utf-8", errors="backslashreplace")


@contextlib.contextmanager
def watched_output() -> Iterator[None]:
    """Raise `OutputError` if what is printed inside this block cannot all be written."""
    if sys.stdout is None:
        yield
        return
    output = _WatchedOutput(sys.stdout)
    with contextlib.redirect_stdout(output):
        try:
            yield
        finally:
            output.flush()


def complain(words: object) -> None:
    """Print on standard error. If even that fails, the exit status is all that is left."""
    if sys.stderr is not None:
        try:
            print(with_zips_named(words), file=sys.stderr, flush=True)
        except OSError:
            _discard(sys.stderr)


def check_out(out: Path, suffix: str) -> None:
    """Refuse a path that is sure to fail, before any time is spent on what goes there."""
    try:
        with contextlib.suppress(FileNotFoundError):
            out.stat()
    except OSError as error:
        raise _not_written(out, error) from None
    if out.suffix.lower() != suffix or out.is_dir():
        raise BadInputError(say("command.bad_out", ending=suffix, file=out))


def write_out(out: Path, data: bytes) -> None:
    try:
        write_whole(out, data)
    except OSError as error:
        raise _not_written(out, error) from None
    megabytes = max(0.1, len(data) / 1e6)  # "0.0 MB" would read as an empty file
    print(say("command.wrote", file=out, size=numeral(megabytes, 1)))


def _not_written(out: Path, error: OSError) -> BadInputError:
    return BadInputError(say("command.not_written", file=out, cause=system_cause(error)))
