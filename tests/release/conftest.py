"""One build, unpacked as a player would, and run with no Python within reach."""

import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
# These need Xvfb and /proc. The release workflow tries the other systems' builds.
collect_ignore_glob = [] if sys.platform == "linux" else ["test_*.py"]


@pytest.fixture(scope="session")
def archive(tmp_path_factory):
    """A test that needs this must be in the xdist group "release", or it builds another."""
    out = tmp_path_factory.mktemp("dist")
    command = [sys.executable, "-m", "scripts.packaging.build", "--out", out]
    subprocess.run(command, cwd=ROOT, check=True)
    (archive,) = out.glob("*.tar.gz")
    return archive


@pytest.fixture(scope="session")
def release(archive, tmp_path_factory):
    """The unpacked folder."""
    folder = tmp_path_factory.mktemp("unpacked") / "Jeux de Zoé à côté"
    folder.mkdir()
    subprocess.run(["tar", "-xzf", archive, "-C", folder], check=True)
    return folder / "sporefield"


@pytest.fixture
def bare_environment(tmp_path):
    """SPOREFIELD_HOME is the same folder as in every other test."""
    (tmp_path / "user").mkdir()
    return {
        "PATH": str(tmp_path / "no programs"),
        "HOME": str(tmp_path / "user"),
        "SPOREFIELD_HOME": str(tmp_path / "home"),
    }


@pytest.fixture
def frozen(release, bare_environment, tmp_path):
    """Runs the frozen game in `tmp_path`, and gives its `returncode`, `stdout` and `stderr`."""

    def run(*arguments, stdin=""):
        return subprocess.run(
            [release / "sporefield", *arguments],
            input=stdin,
            env=bare_environment,
            cwd=tmp_path,
            capture_output=True,
            encoding="utf-8",
            timeout=300,
        )

    return run
