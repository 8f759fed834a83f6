"""Makes a new folder mod that works, for its author to change."""

import os
from pathlib import Path

import resources
from game.base.errors import BadInputError
from game.mods.editor_files import editor_files
from game.mods.files import files_in
from game.mods.manifest import LONGEST_NAME, mod_name
from resources.foreign_errors import system_cause
from resources.words import say

TEMPLATE = Path(resources.__file__).parent / "starter"


def new_mod(folder: Path) -> str:
    """Copy the starter mod into a folder, and return the name that it takes from that folder."""
    name = mod_name(Path(os.path.abspath(folder)).name)[:LONGEST_NAME].strip("_")  # noqa: PTH100
    if name in ("", "core"):
        raise BadInputError(say("command.bad_mod_name", folder=folder))
    try:
        if os.path.lexists(folder) and (not folder.is_dir() or any(folder.iterdir())):
            raise BadInputError(say("command.already_there", folder=folder))
        files = [path for suffix in (".toml", ".py", ".svg") for path in files_in(TEMPLATE, suffix)]
        for path in files:
            copy = folder / path.relative_to(TEMPLATE)
            copy.parent.mkdir(parents=True, exist_ok=True)
            text = path.read_text("utf-8").replace('"starter', f'"{name}')
            copy.write_text(text, "utf-8")
        for file, text in editor_files(folder.resolve().name).items():
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            (folder / file).write_text(text, "utf-8")
    except OSError as error:
        raise BadInputError(
            say("command.not_made", folder=folder, cause=system_cause(error))
        ) from None
    return name
