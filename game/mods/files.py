"""Reads a mod from the disk. None of its code is run."""

import ast
import hashlib
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from components.mods import LanguageFile, Mod, Texts
from game.base.errors import BadInputError
from game.base.mod_errors import ModError, Where
from game.mods.archives import is_zip, unpacked
from game.mods.declared_settings import settings_in_python, settings_in_toml
from game.mods.file_names import entries_of, is_clutter, is_folder, is_for_people, undecorated
from game.mods.language_files import code_of_file, is_only_a_language, phrases_in
from game.mods.manifest import (
    LONGEST_NAME,
    ManifestError,
    from_python,
    from_toml,
    mod_name,
    plain_words,
)
from game.mods.naming import name_from
from game.mods.nesting import mod_folder_in
from game.mods.passed_over import (
    PIECE_FILES,
    doubled_ending,
    is_expected,
    why_left_out,
    why_passed_over,
)
from game.mods.source_text import parsed, text_of
from resources.grammar import numeral
from resources.words import say

MANIFEST = "mod.toml"
MOST_FILES = 2000


class NotAModError(ModError):
    """A file or a folder was passed over, because it is no mod at all."""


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
        raise ModError(
            Where(name, str(path), line), str(error) or say("mod_error.too_deep")
        ) from None


def manifest_of(folder: Path) -> Path | None:
    try:
        return next((path for path in folder.iterdir() if path.name.lower() == MANIFEST), None)
    except OSError:
        return None


def all_files(folder: Path) -> list[Path]:
    """List a folder's files at any depth, but for those that are hidden or a system's own."""
    found, seen = [], 0
    for here, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not is_clutter(name)]
        seen += len(names) + 1
        if seen > MOST_FILES:
            raise BadInputError(say("mod_error.many_files", most=numeral(MOST_FILES)))
        found += [Path(here, name) for name in names if not is_clutter(name)]
    return sorted(found, key=lambda path: path.as_posix().lower())


def files_in(folder: Path, suffix: str, under: str = "") -> list[Path]:
    """List the files with a suffix, at any depth and in any letter case.

    `under` keeps only those in one folder at the top. Tests and stray copies are no part of a mod.
    """
    wanted = (path for path in all_files(folder) if path.suffix.lower() == suffix)
    inside = (p for p in wanted if under in ("", p.relative_to(folder).parts[0].lower()))
    return [path for path in inside if not why_left_out(path)]


def whole_mod(path: Path) -> Path:
    """Return the folder of a file that lies beside a manifest, as it stands for all of that mod."""
    is_a_part = os.path.isfile(path) and manifest_of(path.parent) and not is_zip(path)  # noqa: PTH113
    return path.parent if is_a_part else path


def read_mod(path: Path, *, downloaded: bool = False) -> Mod:
    """Read a mod from its one file, its folder, its manifest or its zip.

    If it is `downloaded`, a browser's " (1)" is no part of its name.
    """
    path = Path(os.path.abspath(path))  # noqa: PTH100 - a link's own name is the mod's
    if path.name.lower() == MANIFEST:
        path = path.parent
    label = path.name if is_folder(path) else path.stem
    label = undecorated(label) if downloaded else label
    with reading(mod_name(undecorated(label)), path):
        if not os.path.lexists(path):
            raise BadInputError(say("mod_error.missing"))
        if is_folder(path):
            return _mod_in(path, path, label)
        if path.suffix.lower() == ".py":
            return _one_file_mod(path, label)
        if is_zip(path):
            return _zipped_mod(path)
        usual = say("mod_error.wrong_ending")
        cause = doubled_ending(path) or usual
        raise NotAModError(Where(mod_name(label), str(path)), cause)


def folder_of(mod: Mod) -> Path:
    """Return the folder that the paths of a mod's files start from."""
    return Path(mod.path).parent if is_one_file(mod) else Path(mod.path)


def is_one_file(mod: Mod) -> bool:
    return [name for name, _ in mod.code] == [Path(mod.path).name]


def _one_file_mod(path: Path, label: str) -> Mod:
    text = text_of(path)
    code, tree = ((path.name, text),), parsed(text, path)
    details = _details(partial(from_python, tree, text), label, [tree])
    details["settings"] = settings_in_python(tree, text)
    return Mod(**details, digest=_digest(code), path=str(path), code=code)


def _zipped_mod(path: Path) -> Mod:
    folder = unpacked(path)
    match [it for it in entries_of(folder) if not is_for_people(it.name)]:
        case [only] if only.suffix.lower() == ".py" and not is_folder(only):
            with reading(mod_name(label := undecorated(only.stem)), only):
                return _one_file_mod(only, label)
    return _mod_in(folder, path, path.stem)


def _mod_in(outer: Path, source: Path, label: str) -> Mod:
    folder = mod_folder_in(outer)
    if folder is None:
        cause = say("mod_error.no_mod", manifest=MANIFEST)
        raise NotAModError(Where(mod_name(label), str(source)), cause)
    label = label if folder == outer else folder.name
    # A file, or a folder with a manifest, keeps any `-main`: API 1 named it so, and saves use that.
    keeps_its_label = source == outer and manifest_of(folder) is not None
    return _folder_mod(folder, label if keeps_its_label else undecorated(label))


def _folder_mod(folder: Path, label: str) -> Mod:
    name, manifest = mod_name(undecorated(label)), manifest_of(folder)
    if manifest is not None:
        with reading(name, manifest):  # the name that it states labels a fault in any other file
            describe = partial(from_toml, text_of(manifest))
            name = describe(name[:LONGEST_NAME] if name not in ("", "core") else "mod")["name"]
    else:
        _refuse_misnamed_manifest(folder, name)
    trees = []

    def texts(suffix: str, under: str = "") -> Texts:
        found = []
        for path in files_in(folder, suffix, under):
            with reading(name, path):
                found.append((path.relative_to(folder).as_posix(), text_of(path)))
                if suffix == ".py":
                    trees.append(parsed(found[-1][1], path))
        return tuple(found)

    code, fields, games = texts(".py"), texts(".txt", "fields"), texts(".toml", "games")
    if manifest is None and len(code) == 1:  # a one-file mod still is one when put in a folder
        manifest, describe = folder / code[0][0], partial(from_python, trees[0], code[0][1])
    elif manifest is None:
        describe = partial(from_toml, "")
    with reading(name, manifest or folder):
        details = _details(describe, label, trees)
        if manifest is not None and manifest.name.lower() == MANIFEST:
            details["settings"] = settings_in_toml(text_of(manifest))
        elif manifest is not None:
            details["settings"] = settings_in_python(trees[0], code[0][1])
    # An older mod's code may read a file of one of these names itself, in a form of its own.
    source = "".join(text for _, text in code).replace("'", '"')
    pieces = tuple(it for f in PIECE_FILES if f'{f}"' not in source for it in texts(".toml", f))
    files: dict[str, Any] = {"code": code, "fields": fields, "games": games, "pieces": pieces}
    files["unused"], files["languages"] = _unused(folder, code), _languages(folder)
    if is_only_a_language(folder):
        names = (phrases_in(file.text).get("language.name") for file in files["languages"])
        titles = (plain_words(name) for name in names if isinstance(name, str))
        details["title"] = next(filter(None, titles), details["title"])
    return Mod(**details | files, digest=_digest(code + fields + pieces), path=str(folder))


def _languages(folder: Path) -> tuple[LanguageFile, ...]:
    """A file that cannot be read is passed over, as an older mod may keep its own data there."""
    found = ((code_of_file(path, folder), path) for path in files_in(folder, ".toml"))
    return tuple(
        LanguageFile(code, path.relative_to(folder).as_posix(), text_of(path))
        for code, path in found
        if code and not why_passed_over(path, folder)
    )


def _details(
    describe: Callable[[str], dict[str, Any]], label: str, trees: Sequence[ast.Module]
) -> dict[str, Any]:
    """Read what a mod says about itself. If that includes no name, its ids or its label give it."""
    needed = [need.name for need in describe("mod")["needs"]]
    return describe(name_from(label, trees, needed))


def _refuse_misnamed_manifest(folder: Path, name: str) -> None:
    """Loading the mod without it would silently lose its name, its version and its needs."""
    for path in entries_of(folder):
        if (undecorated(path.stem) + path.suffix).lower() in (MANIFEST, f"{MANIFEST}.txt"):
            raise ModError(Where(name, str(path)), say("mod_error.misnamed", manifest=MANIFEST))


def _unused(folder: Path, code: Texts) -> Texts:
    source = "".join(text for _, text in code)
    paths = (path for path in all_files(folder) if not is_expected(path, source))
    reasons = ((path, why_passed_over(path, folder)) for path in paths)
    return tuple((path.relative_to(folder).as_posix(), why) for path, why in reasons if why)


def _digest(texts: Texts) -> str:
    """Make a fingerprint of some files that ignores their paths, line endings and blank lines."""
    lines = (line.rstrip() for _, text in texts for line in text.splitlines())
    return hashlib.sha256("\n".join(filter(None, lines)).encode()).hexdigest()[:12]
