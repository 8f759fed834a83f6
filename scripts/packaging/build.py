"""Builds the release for this system: `python -m scripts.packaging.build`."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from game import VERSION
from scripts.packaging import archive, icons, libraries

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
MOST_BYTES = 130_000_000


def freeze(out: Path) -> None:
    with tempfile.TemporaryDirectory() as work:
        command = [sys.executable, "-m", "PyInstaller", HERE / "sporefield.spec", "--noconfirm"]
        command += ["--distpath", out, "--workpath", work]
        environment = {**os.environ, "PYINSTALLER_CONFIG_DIR": work, "PYI_LOG_LEVEL": "WARN"}
        environment["PYTHONPATH"] = str(ROOT)  # the spec imports this folder's modules
        # macOS calls an app "damaged" if its signature is bad, and offers no way to open it.
        environment["PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR"] = "1"
        environment["PYINSTALLER_VERIFY_BUNDLE_SIGNATURE"] = "1"
        if subprocess.run(command, cwd=ROOT, env=environment).returncode:
            raise SystemExit("PyInstaller failed; its reason is above.")


def furnish(folder: Path) -> None:
    """Adds what a player sees beside the executable."""
    if sys.platform != "darwin":  # the app holds its own
        icons.write_icon(folder)
    (folder / "VERSION.txt").write_text(f"{VERSION}\n", "utf-8")
    shutil.copy(HERE / "README.txt", folder)
    litter = shutil.ignore_patterns("__pycache__", ".*")
    for name in ("docs", "mods"):
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, folder / name, ignore=litter)
    if sys.platform == "linux":
        shutil.copy(HERE / "install.sh", folder)
        (folder / "install.sh").chmod(0o755)


def size_of(folder: Path) -> int:
    return sum(path.lstat().st_size for path in folder.rglob("*") if path.is_file())


def check_glibc(needed: str, newest: tuple[int, ...] | None) -> None:
    print(f"It needs glibc {needed} or later.")
    if newest is not None and libraries.version(needed) > newest:
        raise SystemExit("That is newer than --glibc allows. Build on an older system.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/release", description="Builds the release.")
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="default: dist")
    about = "on Linux, fail if the build needs a newer glibc than this"
    parser.add_argument("--glibc", type=libraries.version, metavar="VERSION", help=about)
    arguments = parser.parse_args()
    folder = arguments.out.absolute() / "sporefield"
    freeze(folder.parent)
    furnish(folder)
    if sys.platform == "linux":
        libraries.strip_python(folder)
        check_glibc(libraries.glibc_needed(folder), arguments.glibc)
    size = size_of(folder)
    if size > MOST_BYTES:
        raise SystemExit(f"{folder} is {size / 1e6:.1f} MB; the limit is {MOST_BYTES / 1e6:.0f}.")
    packed = archive.pack(folder)
    print(f"{folder}: {size / 1e6:.1f} MB\n{packed}: {packed.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
