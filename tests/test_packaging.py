"""The parts of the releases that need no build, so that each is checked on every system."""

import plistlib
import site
import sys
import tarfile
from pathlib import Path
from types import SimpleNamespace

import pytest
from PIL import Image

from game import VERSION
from game.storage.mod_library import SHIPPED, ModLibrary, shipped_folder
from scripts import setup_venv
from scripts.packaging import archive, build, mac_app

needs_links = pytest.mark.skipif(sys.platform == "win32", reason="an app is made of links")


@pytest.fixture
def mac_release(tmp_path, monkeypatch):
    """PyInstaller's own layout of an app around a stand-in for the program, left unsigned."""
    from PyInstaller.building import osx
    from PyInstaller.config import CONF

    monkeypatch.setattr(osx, "is_darwin", True)
    unsigned = SimpleNamespace(sign_binary=lambda *arguments, **options: None)
    monkeypatch.setattr(osx, "osxutils", unsigned, raising=False)
    for name in ("workpath", "distpath", "specpath"):
        (tmp_path / name).mkdir()
        monkeypatch.setitem(CONF, name, str(tmp_path / name))
    program, folder = tmp_path / "workpath" / "sporefield", tmp_path / "distpath" / "sporefield"
    program.write_text("the program", "utf-8")
    mac_app.build([[("sporefield", str(program), "EXECUTABLE")]], program.parent, folder)
    return folder


@needs_links
def test_the_app_says_what_it_is(mac_release):
    contents = mac_release / "Sporefield.app" / "Contents"
    info = plistlib.loads((contents / "Info.plist").read_bytes())
    assert info["CFBundleIdentifier"] == "games.sporefield.Sporefield"
    assert info["CFBundleShortVersionString"] == info["CFBundleVersion"] == VERSION
    assert info["NSHighResolutionCapable"] is True
    assert (contents / "MacOS" / info["CFBundleExecutable"]).is_file()
    with Image.open(contents / "Resources" / info["CFBundleIconFile"]) as icon:
        assert (icon.format, icon.size) == ("ICNS", (1024, 1024))


@needs_links
def test_the_archive_keeps_the_apps_links_and_the_commands_name(mac_release, tmp_path):
    with tarfile.open(archive.pack(mac_release)) as packed:
        packed.extractall(tmp_path / "Jeux de Zoé", filter="data")
    folder = tmp_path / "Jeux de Zoé" / "sporefield"
    assert (folder / "sporefield").readlink() == mac_app.PROGRAM
    assert (folder / "sporefield").read_text("utf-8") == "the program"
    assert (folder / "sporefield").stat().st_mode & 0o100
    assert (folder / "Sporefield.app/Contents/Frameworks/mods").is_symlink()


@needs_links
@pytest.mark.parametrize("through_the_link", [False, True])
def test_the_app_has_its_mods_wherever_it_is(mac_release, tmp_path, monkeypatch, through_the_link):
    def shipped():
        library = ModLibrary(tmp_path / "home")
        library.scan()
        return [it.name for it in library.listings if it.source == SHIPPED and it.mod]

    from_source, program = shipped(), mac_release / "sporefield"
    if not through_the_link:
        (mac_release / mac_app.NAME).rename(tmp_path / mac_app.NAME)
        program = tmp_path / mac_app.PROGRAM
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(program))
    assert shipped() == from_source != []


@pytest.mark.parametrize("name", ["sporefield", "sporefield.exe", "Play Sporefield.exe"])
def test_elsewhere_the_mods_are_beside_the_program(tmp_path, monkeypatch, name):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / name))
    assert shipped_folder() == tmp_path.resolve() / "mods"


def test_a_build_that_needs_too_new_a_glibc_fails():
    for needed in ("2.4", "2.35"):
        build.check_glibc(needed, (2, 35))
    build.check_glibc("2.39", None)
    with pytest.raises(SystemExit, match="older system"):
        build.check_glibc("2.36", (2, 35))


def test_the_scripts_for_windows_end_their_lines_as_it_needs():
    """With bare line feeds, cmd.exe can fail to find a label."""
    scripts = sorted(Path(build.ROOT, "scripts").glob("*.cmd"))
    assert [script.stem for script in scripts] == ["play", "release", "setup", "test"]
    for script in scripts:
        assert script.read_bytes().count(b"\n") == script.read_bytes().count(b"\r\n") > 0


def test_windows_finds_a_checkout_whose_name_has_accents(tmp_path, monkeypatch):
    checkout = tmp_path / "Jeux de Zoé 蘑菇"
    (packages := checkout / ".venv/Lib/site-packages").mkdir(parents=True)
    (file := packages / "_editable_impl_sporefield.pth").write_text(str(checkout), "utf-8")
    setup_venv.name_the_checkout_in_ascii(checkout / ".venv")
    monkeypatch.setattr(sys, "path", [])
    site.addsitedir(str(packages))
    assert file.read_bytes().isascii()
    assert str(checkout) in sys.path
