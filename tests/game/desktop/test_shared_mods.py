"""A dropped mod is installed but not run, and the screens cope with many mods."""

import shutil

import pytest

from components.lobby import Secrecy
from components.tiles import parse_tile
from game.base.running_mods import running
from game.desktop.dropped_files import take_in
from game.storage.mod_library import ModLibrary
from resources.controls import Intent
from tests.game.desktop.driver import Pad
from tests.game.desktop.hands import Arrows, Finger, Mouse
from tests.game.desktop.screens.walks import FRIENDS
from tests.game.desktop.test_layout import faults
from tests.modding import EXAMPLES, write


@pytest.fixture
def sign(tmp_path):
    """The file that a mod made by `thorns` writes its version to, if it is ever run."""
    return tmp_path / "ran"


@pytest.fixture
def thorns(sign):
    def thorns(path, version):
        code = f"VERSION = {version}\nwith open({str(sign)!r}, 'w') as it: it.write('{version}')\n"
        return write(path, code + 'def plugin(rules): rules.add_role("thorns:thorn", 1)')

    return thorns


@pytest.mark.parametrize("form", ["folder", "manifest", "part", "zip"])
def test_a_dropped_mod_is_installed_once_and_is_off(windowless, tmp_path, form):
    folder = shutil.copytree(EXAMPLES["ice"], tmp_path / "download" / "ice-main")
    forms = {
        "folder": folder.parent,
        "manifest": folder / "mod.toml",
        "part": folder / "systems.py",
    }
    forms["zip"] = tmp_path / shutil.make_archive(tmp_path / "dl (1)", "zip", folder.parent)
    for words in ("It is off until you turn it on", "under Mods already"):
        take_in(windowless.app, [forms[form]])
        assert words in windowless.app.notices.text
    library = windowless.app.mod_runner.library
    assert library.named("ice").path == library.folder / "ice"
    assert (library.folder / "ice" / "art" / "ice.svg").exists()
    assert (library.start(), running()) == ([], ())


def test_an_update_needs_consent_keeps_the_old_and_is_off(windowless, tmp_path, thorns, sign):
    app, hand = windowless.app, Mouse(windowless)
    library = app.mod_runner.library
    old = thorns(library.folder / "thorns.py", 1).read_text()
    app.mod_runner.switch(library.named("thorns"))
    windowless.party(FRIENDS[:2])
    for answer, versions in (("back", ["1"]), ("answer 0", [])):
        assert (library.folder / "thorns.py").read_text() == old
        take_in(app, [thorns(tmp_path / "dl (1).py", 2)])
        windowless.wait(0.6)
        assert "You have version 1, and this is version 2" in windowless.words()
        hand.press(answer)
        assert [mod.version for mod in running()] == versions
    assert (windowless.folder / "replaced-mods" / "thorns" / "thorns.py").read_text() == old
    assert (windowless.screen, len(app.store.games.listed())) == ("TitleScene", 1)
    ModLibrary(windowless.folder).start()
    assert sign.read_text() == "1"
    app.mod_runner.switch(library.named("thorns"))
    assert sign.read_text() == "2"


def test_a_deleted_mods_switch_does_not_turn_on_a_new_one(windowless, tmp_path, thorns, sign):
    library = windowless.app.mod_runner.library
    path = write(library.folder / "thorns.py", "")
    library.switch(library.named("thorns"))
    path.unlink()
    take_in(windowless.app, [thorns(tmp_path / "new.py", 2)])
    assert (library.start(), ModLibrary(windowless.folder).start()) == ([], [])
    assert (path.exists(), sign.exists()) == (True, False)


def test_nothing_is_replaced_if_it_cannot_be_turned_off(windowless, tmp_path, thorns, monkeypatch):
    library = windowless.app.mod_runner.library
    old = thorns(library.folder / "thorns.py", 1).read_text()
    library.switch(library.named("thorns"))
    monkeypatch.setattr(windowless.app.store.folder, "write", lambda *_: "The disk is full.")
    take_in(windowless.app, [thorns(tmp_path / "new.py", 2)])
    windowless.wait(0.6)
    Mouse(windowless).press("answer 0")
    assert "could not be saved" in windowless.app.notices.text
    assert (library.folder / "thorns.py").read_text() == old


def test_a_misnamed_mod_gets_its_remedy(windowless, tmp_path, thorns):
    take_in(windowless.app, [thorns(tmp_path / "note.py.txt", 1)])
    assert "Rename it to note.py" in windowless.app.notices.text


@pytest.mark.parametrize("kind", [Arrows, Pad, Mouse, Finger])
def test_choosing_a_row_shows_the_mod_and_leaves_it_on(driver, kind):
    runner, hand = driver.app.mod_runner, kind(driver)
    runner.switch(runner.library.named("ice"))
    for name in ("more", "mods", "mod 2"):
        hand.press(name)
    assert running()[0].about in driver.words()
    hand.press("switch 2")
    assert running() == ()


def long_menu(hand, people):
    app = hand.driver.app
    roles = 'def plugin(rules):\n    for n in range(50): rules.add_role(f"many:cap_{n}", 1)'
    write(app.mod_runner.library.folder / "many.py", roles)
    app.mod_runner.switch(app.mod_runner.library.named("many"))
    app.change(secrecy=Secrecy.OPEN, turn_seconds=None)
    hand.driver.party(people[:2])
    hand.take_the_device()
    app.compose()
    hand.press_tile(parse_tile("b2"))


@pytest.mark.parametrize("kind", [Arrows, Pad, Mouse, Finger])
def test_the_last_of_fifty_roles_can_be_deployed(driver, kind):
    long_menu(hand := kind(driver), FRIENDS)
    menu = driver.scene.board.picker.menu
    last = f"option {len(menu) - 1}"
    assert (len(menu) > 50, last in driver.controls) == (True, False)
    assert list(faults(driver)) == []
    if isinstance(hand, Arrows):
        hand.steer(Intent.UP)
    else:
        for _ in range(4):
            hand.press("scroll down")
    hand.press(last)
    assert driver.evening.session.round.moves == [str(menu[-1])]
