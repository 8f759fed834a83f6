"""Brings .venv up to date on Windows, as setup.sh does elsewhere. Its arguments are the extras."""

import subprocess
import sys
import zlib
from pathlib import Path

ROOT = Path(__file__).absolute().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / "Scripts" / "python.exe"


def works(*arguments: str) -> bool:
    command = [str(PYTHON), *arguments]
    return PYTHON.exists() and subprocess.run(command, capture_output=True).returncode == 0


def name_the_checkout_in_ascii(venv: Path) -> None:
    """pip writes its path in UTF-8, which Python 3.11 for Windows reads in the local code page."""
    for file in venv.glob("Lib/site-packages/*sporefield.pth"):
        file.write_text("../../..\n", "ascii")


def install(extras: list[str]) -> None:
    stamp = VENV / f"installed-{'-'.join(extras) or 'game'}"
    wanted = f"{ROOT} {zlib.crc32((ROOT / 'pyproject.toml').read_bytes())}"
    if stamp.exists() and stamp.read_text("utf-8") == wanted and works("-c", "pass"):
        return
    if not works("-m", "pip", "--version"):
        subprocess.run([sys.executable, "-m", "venv", "--clear", VENV], check=True)
    print(f"Installing Sporefield's Python packages into {VENV} ...", file=sys.stderr)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    project = f".[{','.join(extras)}]" if extras else "."
    subprocess.run([*pip, "-e", project], cwd=ROOT, stdout=sys.stderr, check=True)
    name_the_checkout_in_ascii(VENV)
    stamp.write_text(wanted, "utf-8")


if __name__ == "__main__":
    try:
        install(sys.argv[1:])
    except subprocess.CalledProcessError:
        sys.exit("Sporefield could not be installed; the reason is above.")
