"""Makes the files that give a mod's author completion and type checks in an editor."""

import json

from game.mods.stubs import stub_files

STUBS = ".stubs"  # hidden, so that it is no part of the mod

_PYRIGHT = {"stubPath": STUBS, "pythonVersion": "3.11", "reportMissingModuleSource": "none"}
_VS_CODE = {"python.analysis.stubPath": STUBS}
_MYPY = """[mypy]
packages = {folder}
mypy_path = $MYPY_CONFIG_FILE_DIR/{stubs}, $MYPY_CONFIG_FILE_DIR/..
check_untyped_defs = True
"""


def editor_files(folder: str) -> dict[str, str]:
    """Return the text of each file, by its path inside the mod's folder, which has that name."""
    return {f"{STUBS}/{path}": text for path, text in stub_files().items()} | {
        "pyrightconfig.json": json.dumps(_PYRIGHT, indent=2) + "\n",
        ".vscode/settings.json": json.dumps(_VS_CODE, indent=2) + "\n",
        ".mypy.ini": _MYPY.format(folder=folder, stubs=STUBS),
    }
