"""Packs the release's folder into the one file that a player downloads."""

import platform
import shutil
import sys
import tarfile
from pathlib import Path

from game import VERSION

_SYSTEMS = {"win32": "windows", "darwin": "macos"}
_MACHINES = {"amd64": "x86_64"}


def _unowned(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def pack(folder: Path) -> Path:
    system, machine = _SYSTEMS.get(sys.platform, sys.platform), platform.machine().lower()
    stem = folder.with_name(f"sporefield-{VERSION}-{system}-{_MACHINES.get(machine, machine)}")
    if sys.platform == "win32":
        return Path(shutil.make_archive(str(stem), "zip", folder.parent, folder.name))
    path = Path(f"{stem}.tar.gz")
    with tarfile.open(path, "w:gz", compresslevel=1) as archive:  # every test run waits for this
        archive.add(folder, folder.name, filter=_unowned)
    return path
