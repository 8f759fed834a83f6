"""What went wrong in a mod, and where."""

import re
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType
from typing import NamedTuple, Protocol

from components.mods import Mods
from game.base.errors import BadInputError

PACKAGE = "sporefield_mod_"  # and a number: what a mod is imported as
MOD = "__mod__"  # in the globals of every module of a mod: its name


class Where(NamedTuple):
    mod: str
    file: str
    line: int = 0

    def __str__(self) -> str:
        return f"{self.file}, line {self.line}" if self.line else self.file


class ModError(BadInputError):
    def __init__(self, where: Where, cause: str) -> None:
        super().__init__(where, cause)
        self.where, self.cause = where, cause[:500]

    def __str__(self) -> str:
        return f"the mod {self.where.mod} failed. {self.where}: {self.cause}"


class NeedsModError(BadInputError):
    """A file is sound, but the mods that it was played with are not running."""


def place_of(frame: FrameType, line: int) -> Where | None:
    """None for the game's own code, and for methods that `dataclass` wrote."""
    mod, file = frame.f_globals.get(MOD), frame.f_code.co_filename
    return None if mod is None or file == "<string>" else Where(mod, file, line)


def blame(error: BaseException, otherwise: Where) -> ModError:
    """The innermost line of a mod's that led to an error."""
    if isinstance(error, ModError):
        return error
    places = (place_of(frame, line) for frame, line in traceback.walk_tb(error.__traceback__))
    kind = getattr(error, "kind", None)  # of a component that cannot be saved
    where = [getattr(kind, "defined_at", otherwise), *filter(None, places)][-1]
    cause = re.sub(rf"{PACKAGE}\d+", where.mod, f"{type(error).__name__}: {error}")
    return ModError(where, cause)


def suspects(mods: Mods) -> Where:
    """For an error that breaks out in the game's own code, from something that a mod did."""
    return Where(" or ".join(mod.name for mod in mods), ", ".join(mod.path for mod in mods))


@contextmanager
def blaming(mods: Mods, *excused: type[Exception]) -> Iterator[None]:
    """While mods are running, any error is put down to them."""
    try:
        yield
    except (Exception, SystemExit) as error:
        if not mods or isinstance(error, (BadInputError, *excused)):
            raise
        raise blame(error, suspects(mods)) from error


@contextmanager
def replaying(mods: Mods) -> Iterator[None]:
    """Moves that a mod will not play again do not make their file a damaged one."""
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
    @property
    def depth(self) -> int: ...

    def recover(self, depth: int) -> None: ...


@contextmanager
def rolled_back(game: Undoable, mods: Mods, *excused: type[Exception]) -> Iterator[None]:
    """If a mod fails, the game is left as it was before."""
    depth = game.depth
    try:
        with blaming(mods, *excused):
            yield
    except ModError:
        game.recover(depth)
        raise
