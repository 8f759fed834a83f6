"""Says what went wrong in a mod, and finds the line that is to blame."""

import re
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType
from typing import NamedTuple, Protocol

from components.mods import Mods
from game.base.errors import BadInputError
from game.base.zip_paths import with_zips_named
from resources.grammar import either, with_commas
from resources.words import say

PACKAGE = "sporefield_mod_"  # a mod is imported as this, followed by a number
MOD = "__mod__"  # every module of a mod has this global, which holds the mod's name
OUTLINE = "__outline__"  # and this one, which holds its `Outline`
_BAD_CALL = re.compile(r"([\w.]+)\(\) (takes no arguments|takes|missing) ?")


class Where(NamedTuple):
    """Names a line in one of a mod's files. The line is 0 if it is not known."""

    mod: str
    file: str
    line: int = 0

    def __str__(self) -> str:
        file = with_zips_named(self.file)
        return say("mod_error.at_line", file=file, line=self.line) if self.line else file


class Outline(NamedTuple):
    """Says where things are in one of a mod's files."""

    while_loops: list[tuple[int, int]]  # the first and last line of each
    definitions: dict[str, int]  # the line of each class, function and method, by its full name


class ModError(BadInputError):
    """A mod has failed. The message names the mod, the file, the line and the cause."""

    def __init__(self, where: Where, cause: str) -> None:
        super().__init__(where, cause)
        self.where, self.cause = where, with_zips_named(cause)[:500]

    def __str__(self) -> str:
        names = either(self.where.mod.split(" or "))
        return say("mod_error.failed", name=names, place=self.where, cause=self.cause)


class ModStuckError(ModError):
    """A mod's code did not return, and had to be stopped."""


class NeedsModError(BadInputError):
    """A file is sound, but the mods that it was played with are not running."""


class ModChangedError(NeedsModError):
    """A file's mods have changed, and its game no longer comes out the same."""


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
    if slip := _slip(error, otherwise):
        return slip
    if hasattr(error, "culprit"):  # a slip's own words say all
        return ModError(where, str(error))
    cause = re.sub(rf"{PACKAGE}\d+", where.mod, f"{type(error).__name__}: {error}")
    return ModError(where, cause + _nearest_attribute(error))


def _nearest_attribute(error: BaseException) -> str:
    """Suggest what a misspelt call, such as `rules.add_rol`, may have meant."""
    if not (isinstance(error, AttributeError) and error.name):
        return ""
    from difflib import get_close_matches  # only a mod with a mistake needs it

    public = [name for name in dir(error.obj) if not name.startswith("_")]
    return "".join(f'. The nearest is "{it}"' for it in get_close_matches(error.name, public, 1))


def defined_where(thing: object) -> Where | None:
    """Find the line of a mod's class or function. It is None for anything else."""
    scope = vars(sys.modules.get(getattr(thing, "__module__", ""), sys))
    if OUTLINE not in scope:
        return None
    first = getattr(getattr(thing, "__code__", None), "co_firstlineno", 0)
    line = scope[OUTLINE].definitions.get(getattr(thing, "__qualname__", ""), first)
    return Where(scope[MOD], scope["__file__"], line)


def _slip(error: BaseException, otherwise: Where) -> ModError | None:
    """Recognise a mistake in a definition, which shows only where that is used."""
    if where := defined_where(getattr(error, "culprit", None)):
        return ModError(where, str(error))
    call = _BAD_CALL.match(str(error)) if isinstance(error, TypeError) else None
    if call is None:
        return None
    *_, (frame, line) = traceback.walk_tb(error.__traceback__)
    name, caller = call[1], place_of(frame, line)
    if call[2] == "takes no arguments":
        if caller and (where := _definition(name, caller.mod)):
            return ModError(where, f"{name} needs @api.component on the line above it. {error}")
    elif caller is None and (where := _definition(name, otherwise.mod)):  # the game's call is right
        return ModError(where, f"The game cannot call it with these parameters. {error}")
    return None


def _definition(name: str, mods: str) -> Where | None:
    """Find a name in the newest code of one of `mods`, which are joined as `suspects` does."""
    for package, module in reversed(list(sys.modules.items())):
        scope = vars(module) if package.startswith(PACKAGE) else {}
        if scope.get(MOD) in mods.split(" or ") and name in scope[OUTLINE].definitions:
            return Where(scope[MOD], scope["__file__"], scope[OUTLINE].definitions[name])
    return None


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
        names = with_commas(mod.name for mod in mods)
        cause = (
            str(error)
            if isinstance(error, ModError)
            else say("bad_save.with_mods", names=names, cause=error)
        )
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
