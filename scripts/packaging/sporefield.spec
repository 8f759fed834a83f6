# PyInstaller runs this for scripts/packaging/build.py, which then adds the rest of the release.

import sys
from pathlib import Path

from scripts.packaging import contents, icons, libraries, licences, mac_app

wanted = contents.gather()
# Only the entry script and the run-time hooks are traced. contents.py lists everything else.
traced = Analysis(
    [str(Path(SPECPATH, "entry.py"))],
    binaries=[(str(source), str(place.parent)) for place, source in wanted.binaries.items()],
    hiddenimports=[
        *("inspect", "multiprocessing", "pkgutil", "sysconfig"),  # each has a hook
        *contents.standard_extensions(),
    ],
    excludes=[*contents.PACKAGES, *contents.UNWANTED_STANDARD, "pkg_resources", "setuptools"],
)
known = {name for name, _, _ in traced.pure}
traced.pure += [
    (name, str(source or "-"), "PYMODULE")
    for name, source in wanted.modules.items()
    if name not in known
]
binaries = [entry for entry in traced.binaries if not libraries.left_to_the_system(entry[0])]
data = [(str(place), str(source), "DATA") for place, source in wanted.data.items()]

modules, files = PYZ(traced.pure), (binaries, traced.datas, data)
folder = Path(DISTPATH, "sporefield")


def program(name, **options):
    return EXE(modules, traced.scripts, name=name, exclude_binaries=True, upx=False, **options)


if sys.platform == "darwin":
    mac_app.build((program("sporefield", console=False), *files), Path(workpath), folder)
elif sys.platform == "win32":
    # A Windows program either has a console or has none, and Windows Terminal ignores a request to
    # hide one. So the commands have one program, and a double click has another.
    icon = str(icons.write_icon(Path(workpath)))
    commands = program("sporefield", console=True, icon=icon, hide_console="hide-early")
    game = program("Play Sporefield", console=False, icon=icon)
    COLLECT(commands, game, *files, name=folder.name, upx=False)
else:
    COLLECT(program("sporefield", console=True), *files, name=folder.name, upx=False)
licences.write_licences(folder / "licences", [Path(source) for _, source, _ in binaries])
