"""The shared libraries in the bundle: which stay out, their size, and the glibc that they need."""

import re
import subprocess
from pathlib import Path

# Old copies of the first four break Mesa on AMD hardware, such as the Steam Deck.
# Windows 10 has the last two itself.
_SYSTEM = ("libstdc++.", "libgcc_s.", "libz.so", "libtinfo.", "api-ms-win-", "ucrtbase.")


def left_to_the_system(place: str) -> bool:
    return place.lower().startswith(_SYSTEM)


def strip_python(folder: Path) -> None:
    """Only Python's own files: strip can corrupt the patched libraries that come in wheels."""
    files = [*folder.glob("_internal/libpython*.so*"), *folder.rglob("lib-dynload/*.so")]
    for file in files:
        file.chmod(0o755)
    subprocess.run(["strip", "--strip-unneeded", *files], check=True)


def version(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split(".")))


def glibc_needed(folder: Path) -> str:
    files = [folder / "sporefield", *folder.glob("_internal/**/*.so*")]
    headers = subprocess.check_output(["objdump", "--private-headers", *files])
    versions = re.findall(rb"GLIBC_(\d+)\.(\d+)", headers)
    return "{}.{}".format(*max((int(major), int(minor)) for major, minor in versions))
