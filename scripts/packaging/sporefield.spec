# PyInstaller runs this for scripts/packaging/build.py, which then adds the rest of the release.

import sys
from pathlib import Path

from scripts.packaging import contents, icons, libraries, licences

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

windows = {}
if sys.platform == "win32":
    # The commands print to a console. After a double click, that console is hidden.
    windows = {"icon": str(icons.write_icon(Path(workpath))), "hide_console": "hide-early"}
program = EXE(
    PYZ(traced.pure),
    traced.scripts,
    name="sporefield",
    exclude_binaries=True,
    console=True,
    upx=False,
    **windows,
)
COLLECT(program, binaries, traced.datas, data, name="sporefield", upx=False)
licences.write_licences(
    Path(DISTPATH, "sporefield", "licences"), [Path(source) for _, source, _ in binaries]
)
