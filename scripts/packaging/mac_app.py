"""Lays out the macOS release: an app, with its commands and the manual beside it."""

import shutil
from collections.abc import Iterable
from pathlib import Path

from game import VERSION
from scripts.packaging import contents, icons

NAME = "Sporefield.app"
PROGRAM = Path(NAME, "Contents", "MacOS", "sporefield")
IDENTIFIER = "games.sporefield.Sporefield"
INFO = {
    "CFBundleVersion": VERSION,
    "LSApplicationCategoryType": "public.app-category.board-games",
    "NSHighResolutionCapable": True,
    "NSPrincipalClass": "NSApplication",
    "NSSupportsAutomaticGraphicsSwitching": True,
}


def build(parts: Iterable[object], work: Path, folder: Path) -> None:
    """Make the app in `folder` from PyInstaller's program and lists of files."""
    from PyInstaller.building.osx import BUNDLE

    app = BUNDLE(
        *parts,
        _example_mods(),
        name=NAME,
        icon=str(icons.write_icon(work, "darwin")),
        bundle_identifier=IDENTIFIER,
        version=VERSION,
        info_plist=INFO,
    )
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir()
    Path(app.name).rename(folder / NAME)
    (folder / "sporefield").symlink_to(PROGRAM)


def _example_mods() -> list[tuple[str, str, str]]:
    """They go inside, because macOS runs a downloaded app from a copy with nothing beside it."""
    files = contents.files_in(contents.ROOT, "mods")
    return [(str(place), str(source), "DATA") for place, source in files]
