"""Says what went wrong in a mod, and finds the line that is to blame."""

import re
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType
from typing import NamedTuple, Protocol

from components.mods import Mods
from game.base.errors import BadInputError

PACKAGE = "sporefield_mod_"  # a mod is imported as this, followed by a number
MOD = "__mod__"  # every module of a mod has this global, which holds the mod's name


class Where(NamedTuple):
    """Names a line in one of a mod's files. The line is 0 if it is not known."""

    mod: str
    file: str
    line: int = 0

    def __str__(self) -> str:
        return f"{self.file}, line {self.line}" if self.line else self.file


class ModError(BadInputError):
    """A mod has failed. The message names the mod, the file, the line and the cause."""

    def __init__(self, where: Where, cause: str) -> None:
        super().__init__(where, cause)
        self.where, self.cause = where, cause[:500]

    def __str__(self) -> str:
        return f"the mod {self.where.mod} failed. {self.where}: {self.cause}"


class NeedsModError(BadInputError):
    """A file is sound, but the mods that it was played with are not running."""


def place_of(frame: FrameType, line: int) -> Where | None:
    """Return a line's place in its mod, or None if the game or `dataclass` wrote that code."""
    mod, file = frame.f_globals.get(MOD), frame.f_code.co_filename
    return None if mod is None or file == "<string>" else Where(mod, file, line)


def blame(error: BaseException, otherwise: Where) -> ModError:
    """Put an error down to the innermost line of a mod's that led to it."""
    if isinstance(error, ModError):
        return error
    places = (place_of(frame, line) for frame, line in traceback.walk_tb(error.__traceback__))
    kind = getattr(error, "kind", None)  # of a component that cannot be saved
    in_mods = [place for place in places if place is not None]
    where = in_mods[-1] if in_mods else getattr(kind, "defined_at", otherwise)
    cause = re.sub(rf"{PACKAGE}\d+", where.mod, f"{type(error).__name__}: {error}")
    return ModError(where, cause)


def suspects(mods: Mods) -> Where:
    """Name all the mods at once, for an error that broke out in the game's own code."""
    return Where(" or ".join(mod.name for mod in mods), ", ".join(mod.path for mod in mods))


@contextmanager
def blaming(mods: Mods, *excused: type[Exception]) -> Iterator[None]:
    """Put any unexpected error inside this block down to these mods, if there are any."""
    try:
        yield
    except (Exception, SystemExit) as error:
        if not mods or isinstance(error, (BadInputError, *excused)):
            raise
        raise blame(error, suspects(mods)) from error


@contextmanager
def replaying(mods: Mods) -> Iterator[None]:
    """Treat moves that a mod will not play again as a need for that mod, not as a damaged file."""
    try:
        with blaming(mods):
            yield
    except BadInputError as error:
        if not mods:
            raise
        names = ", ".join(mod.name for mod in mods)
        cause = str(error) if isinstance(error, ModError) else f"with the mods {names}, {error}"
        raise NeedsModError(cause) from error


class Undoable(Protocol):
    """A game of this kind can go back to an earlier move, even after an error."""

    @property
    def depth(self) -> int: ...

    def recover(self, depth: int) -> None: ...


@contextmanager
def rolled_back(game: Undoable, mods: Mods, *excused: type[Exception]) -> Iterator[None]:
    """Leave the game as it was before, if a mod fails inside this block."""
    depth = game.depth
    try:
        with blaming(mods, *excused):
            yield
    except ModError:
        game.recover(depth)
        raise
