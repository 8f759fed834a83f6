"""Reads a mod from the disk. None of its code is run."""

import ast
import hashlib
import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from components.mods import Mod, Texts
from game.base.errors import BadInputError
from game.base.files import decoded, read_at_most
from game.base.mod_errors import ModError, Where
from game.mods.manifest import ManifestError, from_python, from_toml, mod_name

MANIFEST = "mod.toml"
MOST_FILES, LARGEST_TEXT = 2000, 500_000


@contextmanager
def reading(name: str, path: Path) -> Iterator[None]:
    """Turn any fault that is found in a file into an error that names its mod and line."""
    try:
        yield
    except ModError:
        raise
    except SyntaxError as error:
        where = Where(name, str(path), error.lineno or 0)
        raise ModError(where, f"{type(error).__name__}: {error.msg}") from None
    except (ValueError, RecursionError, MemoryError) as error:
        line = error.line if isinstance(error, ManifestError) else 0
        raise ModError(Where(name, str(path), line), str(error) or "it is too deep") from None


def text_of(path: Path) -> str:
    return decoded(read_at_most(path, LARGEST_TEXT))


def manifest_of(folder: Path) -> Path | None:
    try:
        return next((path for path in folder.iterdir() if path.name.lower() == MANIFEST), None)
    except OSError:
        return None


def files_in(folder: Path, suffix: str, under: str = "") -> list[Path]:
    """List the files with a suffix, at any depth and in any letter case.

    `under` keeps only those in one folder at the top. Hidden files and tests are no part of a mod.
    """
    found, seen = [], 0
    for here, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name[0] != "." and name != "__pycache__"]
        seen += len(names) + 1
        if seen > MOST_FILES:
            raise BadInputError(f"it holds more than {MOST_FILES:,} files")
        found += [Path(here, name) for name in names if not name.startswith((".", "test_"))]
    wanted = (path for path in found if path.suffix.lower() == suffix and path.is_file())
    inside = (p for p in wanted if under in ("", p.relative_to(folder).parts[0].lower()))
    return sorted(inside, key=lambda path: path.as_posix().lower())


def read_mod(path: Path) -> Mod:
    """Read a mod from its one file, its folder or its manifest."""
    path = Path(os.path.abspath(path))  # noqa: PTH100 - a link's own name is the mod's
    if path.name.lower() == MANIFEST:
        path = path.parent
    name = mod_name(path.name if os.path.isdir(path) else path.stem)  # noqa: PTH112
    with reading(name, path):
        if os.path.isdir(path):  # noqa: PTH112 - it never raises
            return _folder_mod(path, name)
        if not os.path.lexists(path):
            raise BadInputError("there is no such file or folder")
        if path.suffix.lower() != ".py":
            hint = "unpack it first" if path.suffix.lower() == ".zip" else "this is neither"
            raise BadInputError(f"a mod is a .py file or a folder with a {MANIFEST}; {hint}")
        text = text_of(path)
        code = ((path.name, text),)
        details = from_python(parsed(text, path), text, name)
        return Mod(**details, digest=_digest(code), path=str(path), code=code)


def parsed(text: str, path: Path) -> ast.Module:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return ast.parse(text, str(path))


def folder_of(mod: Mod) -> Path:
    """Return the folder that the paths of a mod's files start from."""
    return Path(mod.path).parent if is_one_file(mod) else Path(mod.path)


def is_one_file(mod: Mod) -> bool:
    return [name for name, _ in mod.code] == [Path(mod.path).name]


def _folder_mod(folder: Path, name: str) -> Mod:
    manifest = manifest_of(folder)
    if manifest is None:
        raise BadInputError(f"it has no {MANIFEST}")
    with reading(name, manifest):
        details = from_toml(text_of(manifest), name)

    def texts(suffix: str, under: str = "") -> Texts:
        found = []
        for path in files_in(folder, suffix, under):
            with reading(details["name"], path):
                found.append((path.relative_to(folder).as_posix(), text_of(path)))
                if suffix == ".py":
                    parsed(found[-1][1], path)
        return tuple(found)

    code, fields, games = texts(".py"), texts(".txt", "fields"), texts(".toml", "games")
    digest = _digest(code + fields)
    return Mod(**details, digest=digest, path=str(folder), code=code, fields=fields, games=games)


def _digest(texts: Texts) -> str:
    """Make a fingerprint of some files that ignores their paths, line endings and blank lines."""
    lines = (line.rstrip() for _, text in texts for line in text.splitlines())
    return hashlib.sha256("\n".join(filter(None, lines)).encode()).hexdigest()[:12]
