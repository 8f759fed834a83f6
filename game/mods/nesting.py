"""Finds the folder that is the mod, inside those that downloading and unpacking wrap it in."""

from pathlib import Path

from game.base.errors import BadInputError
from game.mods.file_names import entries_of, is_folder
from resources.grammar import with_commas
from resources.words import say

DEEPEST, MOST_FOLDERS = 4, 200  # that are searched
_PART_FOLDERS = ("art", "sounds", "fields", "games", "replace", "languages")
_TOP_FILES = ("mod.toml", "text.toml", "roles.toml", "tiles.toml", "language.toml")


def mod_folder_in(folder: Path) -> Path | None:
    """Prefer the nearest folder with a manifest, and then the nearest with any part of a mod."""
    levels = [[folder]]
    while len(levels) <= DEEPEST and not any(map(_has_manifest, levels[-1])):
        inner = [path for outer in levels[-1] for path in entries_of(outer) if is_folder(path)]
        levels.append(inner[:MOST_FOLDERS])
    described = list(filter(_has_manifest, levels[-1]))
    if len(described) > 1:
        names = with_commas(path.name for path in described[:5])
        raise BadInputError(say("mod_error.several", names=names))
    if described:
        return described[0]
    for level in levels:
        if found := [path for path in level if any(map(_is_part, entries_of(path)))]:
            # Code may be spread over several folders, and the mod is then the one around them.
            return next(
                outer
                for outer in (found[0], *found[0].parents)
                if all(path.is_relative_to(outer) for path in found)
            )
    return None


def _is_part(path: Path) -> bool:
    """Say whether this is something that the game looks for at the top of a mod's folder."""
    name = path.name.lower()
    if is_folder(path):
        return name in _PART_FOLDERS
    return is_path_of_a_part(name)


def is_path_of_a_part(path: str) -> bool:
    """Say the same of a file that is known only by its path in a zip, in lower case."""
    *folders, name = path.replace("\\", "/").split("/")
    in_its_folder = any(folder in _PART_FOLDERS for folder in folders)
    return in_its_folder or name.startswith(_TOP_FILES) or name.endswith((".py", ".py.txt"))


def _has_manifest(folder: Path) -> bool:
    return any(path.name.lower() == "mod.toml" for path in entries_of(folder))
