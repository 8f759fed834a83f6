"""What the download holds."""

import platform
import sys
from importlib import metadata

import pytest
from packaging.requirements import Requirement
from PIL import Image

from game import VERSION
from scripts.packaging import contents, licences

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("release")]


def files_in(folder):
    paths = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {path for path in paths if not any(part.startswith(".") for part in path.parts)}


def sources_in(name):
    return {path for path in files_in(contents.ROOT / name) if "__pycache__" not in path.parts}


def test_it_is_at_most_130_megabytes(release):
    assert sum(path.lstat().st_size for path in release.rglob("*")) <= 130_000_000


@pytest.mark.parametrize(
    "library", ["libstdc++", "libgcc_s", "libz.", "libtinfo", "libGL", "libX11"]
)
def test_it_leaves_to_the_system_what_the_graphics_driver_uses(release, library):
    assert list(release.rglob(f"{library}*")) == []


def test_it_has_its_version_and_icon(archive, release):
    assert archive.name == f"sporefield-{VERSION}-linux-{platform.machine()}.tar.gz"
    assert (release / "VERSION.txt").read_text("utf-8").strip() == VERSION
    with Image.open(release / "sporefield.png") as icon:
        assert icon.size == (256, 256)
        assert icon.getpixel((128, 128))[3] == 255


@pytest.mark.parametrize("name", ["docs", "mods"])
def test_the_manual_and_the_mods_are_plain_files(release, name):
    assert files_in(release / name) == sources_in(name)


@pytest.mark.parametrize("package", contents.PACKAGES)
def test_every_data_file_and_template_is_there(release, package):
    data = {p for p in sources_in(package) if p.suffix != ".py" or p.parts[0] == "starter"}
    assert files_in(release / "_internal" / package) == data


def test_everything_bundled_has_its_licence(release):
    names = [Requirement(text).name for text in contents.PROJECT["project"]["dependencies"]]
    names = [f"{d.name}-{d.version}" for d in map(metadata.distribution, [*names, "cffi"])]
    names += [f"Python-{sys.version.split()[0]}", "font-Comfortaa", "font-wqy-microhei"]
    # A wheel's libraries are links here, and its own licence covers them.
    libraries = [path for path in release.glob("_internal/lib*.so*") if not path.is_symlink()]
    names += [path.name for path in libraries if not path.name.startswith("libpython")]
    for name in names:
        assert len((release / "licences" / f"{name}.txt").read_text("utf-8")) > 400, name


def test_a_library_with_no_licence_stops_the_build(tmp_path):
    with pytest.raises(SystemExit, match="libstranger"):
        licences.write_licences(tmp_path / "licences", [tmp_path / "libstranger.so.1"])
