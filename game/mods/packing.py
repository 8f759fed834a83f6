"""Gathers a mod's files, to zip them or to copy them."""

import io
import zipfile
from pathlib import Path

from components.mods import Mod
from game.base.errors import BadInputError
from game.base.files import read_at_most
from game.mods.archives import LARGEST_MOD, checked_name
from game.mods.files import all_files, is_one_file, reading
from game.mods.stray_copies import copied_from
from resources.grammar import numeral
from resources.words import say


def usual_file_name(mod: Mod) -> str:
    """Return what a mod's file or folder is called when the game stores it."""
    return f"{mod.name}.py" if is_one_file(mod) else mod.name


def contents_of(mod: Mod) -> dict[str, bytes]:
    """Read every file of a mod, by its path. Clutter, stray copies and zips are left behind."""
    root = Path(mod.path)
    with reading(mod.name, root):
        if is_one_file(mod):
            return {usual_file_name(mod): read_at_most(root, LARGEST_MOD)}
        files, size = {}, 0
        for path in all_files(root):
            if path.is_file() and path.suffix.lower() != ".zip" and not copied_from(path):
                data = files[path.relative_to(root).as_posix()] = read_at_most(path, LARGEST_MOD)
                if (size := size + len(data)) > LARGEST_MOD:
                    raise BadInputError(say("mod_error.large_files", most=numeral(LARGEST_MOD)))
        return files


def zipped(mod: Mod) -> bytes:
    """Zip a mod under its own name. The same files always give the same zip."""
    packed, top = io.BytesIO(), "" if is_one_file(mod) else f"{mod.name}/"
    with reading(mod.name, Path(mod.path)), zipfile.ZipFile(packed, "w") as archive:
        for name, data in contents_of(mod).items():
            entry = zipfile.ZipInfo(str(checked_name(top + name)))
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()
