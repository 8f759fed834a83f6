"""The guarantees that every file in the player's folder gets."""

import errno
import json
import os
import shutil
import sys
from pathlib import Path

import pytest

from game.formats.settings import Settings
from game.storage.mod_library import ModLibrary
from game.storage.player_folder import PlayerFolder
from game.storage.save_store import SaveStore
from game.storage.settings_file import SettingsFile
from game.storage.stored_file import StoredFile
from tests.disks import everything_in

POSIX = pytest.mark.skipif(sys.platform == "win32", reason="it needs links and open-file deletion")


@pytest.fixture
def folder(tmp_path):
    folder = PlayerFolder(tmp_path / "home")
    folder.lock()
    yield folder
    folder.close()


def test_what_was_never_read_is_kept_and_the_player_is_told_where(folder):
    (folder.path / "notes.txt").write_bytes(b"theirs")
    notice = folder.write("notes.txt", b"ours")
    assert (folder.path / "notes.txt").read_bytes() == b"ours"
    assert (folder.path / "notes.kept-1.txt").read_bytes() == b"theirs"
    assert str(folder.path / "notes.kept-1.txt") in notice


@pytest.mark.parametrize("edit", [b"two", b"one more", b""])
def test_what_has_changed_since_it_was_read_is_kept_even_at_the_same_size_and_time(folder, edit):
    folder.write("a.txt", b"one")
    times = (path := folder.path / "a.txt").stat()
    path.write_bytes(edit)
    os.utime(path, ns=(times.st_atime_ns, times.st_mtime_ns))
    assert "a.kept-1.txt" in folder.write("a.txt", b"three")
    assert folder.write("a.txt", b"four") is None
    assert sorted(it.name for it in folder.path.glob("a.*")) == ["a.kept-1.txt", "a.txt"]
    assert (folder.path / "a.kept-1.txt").read_bytes() == edit


def test_a_peek_or_a_forgotten_read_gives_no_right_to_replace(folder):
    for name in "abc":
        (folder.path / name).write_bytes(b"old")
    folder.peek("a", 9), folder.read("b", 9), folder.read("c", 9), folder.forget("b")
    assert [bool(folder.write(name, b"new")) for name in "abc"] == [True, True, False]


def test_a_move_never_lands_on_another_file(folder):
    folder.write("a", b"a")
    (folder.path / "b").write_bytes(b"b")
    assert not folder.move("a", "b")
    assert {b"a", b"b"} <= set(everything_in(folder.path))


def test_failed_writes_stay_pending_give_one_notice_and_are_written_on_closing(folder, disk):
    disk.fill()
    notices = [folder.write("a", b"1"), folder.write("games/b", b"2"), folder.write("a", b"3")]
    assert [bool(notice) for notice in (*notices, folder.retry())] == [True, False, False, False]
    assert (folder.unsaved, folder.read("a", 9)) == (["a", "games/b"], b"3")
    assert folder.names_in("games", "") == ["games/b"]
    disk.free()
    folder.close()
    assert [(folder.path / name).read_bytes() for name in ("a", "games/b")] == [b"3", b"2"]


def test_a_disk_that_fills_a_second_time_is_announced_again(folder, disk):
    for data in (b"1", b"2"):
        disk.fill()
        assert "could not be saved" in folder.write("a", data)
        disk.free()
        assert (folder.retry(), folder.unsaved) == (None, [])


def test_what_would_be_too_large_to_open_is_refused(folder):
    file = StoredFile(folder.path / "a.json", 1, 60, folder=folder)
    assert file.save({"words": "few"}) is None
    assert "larger than 60 bytes" in file.save({"words": "many " * 20})
    assert file.load(dict) == ({"words": "few"}, None)


def test_only_its_own_temporary_files_are_removed(tmp_path):
    theirs = ["mods/cool-mod.zip.part", "mods/mod.toml.7.part", "film.part", "games/a.toml.part"]
    ours = [".sporefield-12.part", "games/.sporefield-3.part", "party.json.4242.part"]
    for name in (*theirs, *ours):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    SaveStore(tmp_path, pytest.fail).close()
    assert [name for name in (*theirs, *ours) if (tmp_path / name).exists()] == theirs


@POSIX
@pytest.mark.parametrize("edited", [False, True])
def test_a_link_is_written_through(tmp_path, edited):
    target, home = tmp_path / "dotfiles" / "mine.json", tmp_path / "home"
    target.parent.mkdir(), home.mkdir()
    target.write_text('{"music": 10}')
    (home / "settings.json").symlink_to("../dotfiles/mine.json")
    file = SettingsFile(home)
    assert file.load()[0].music == 10
    if edited:
        target.write_text('{"music": 20}')
    file.save(Settings(music=30))
    assert (home / "settings.json").is_symlink()
    assert json.loads(target.read_text())["music"] == 30
    assert (b'{"music": 20}' in everything_in(home)) == edited


@POSIX
def test_a_deleted_folder_is_claimed_and_filled_again(tmp_path):
    home, told = tmp_path / "home", []
    first = SaveStore(home, told.append)
    first.settings.save(Settings(music=30))
    shutil.rmtree(home)
    first.update(1)
    second = SaveStore(home, told.append)
    assert (second.second_copy, second.settings.load()[0].music) == (True, 30)
    assert ("was deleted" in told[0], "already running" in told[1]) == (True, True)


@POSIX
def test_a_copy_that_starts_in_the_deleted_folder_first_is_noticed_by_the_other(tmp_path):
    home, told = tmp_path / "home", []
    first = SaveStore(home, told.append)
    shutil.rmtree(home)
    second = SaveStore(home, pytest.fail)
    first.tell(first.settings.save(Settings(music=30)))
    assert (first.second_copy, "already running" in told[0]) == (True, True)
    assert SaveStore(home, told.append).second_copy
    second.close()
    assert first.retry() == []
    assert SettingsFile(home).load()[0].music == 30


def test_changes_go_beside_a_newer_file_and_are_found_there_again(tmp_path):
    (tmp_path / "settings.json").write_bytes(newer := b'{"version": 9, "music": 20}')
    file = SettingsFile(tmp_path)
    assert "settings.v1.json" in file.load()[1]
    file.save(Settings(music=40))
    assert (SettingsFile(tmp_path).load()[0].music, file.path.read_bytes()) == (40, newer)


def test_half_a_surrogate_pair_is_saved_and_read_back(folder):
    file = StoredFile(folder.path / "a.json", 1, 999, folder=folder)
    assert file.save({"counted": ["\ud83d", "mod-\udcff"]}) is None
    assert file.load(dict) == ({"counted": ["\ud83d", "mod-\udcff"]}, None)


def test_a_mod_turned_on_by_a_command_meanwhile_stays_on(tmp_path):
    window, command = ModLibrary(tmp_path), ModLibrary(tmp_path)
    assert command.switch(command.named("ice")) is None
    assert window.switch(window.named("gems")) is None
    enabled = json.loads((tmp_path / "mods.json").read_text())["enabled"]
    assert enabled == ["shipped/gems", "shipped/ice"]


@pytest.mark.parametrize("code", [errno.EACCES, errno.EXDEV])
def test_a_file_that_cannot_be_moved_aside_is_not_copied_again_and_again(folder, monkeypatch, code):
    (path := folder.path / "a.txt").write_bytes(b"theirs")
    unlink = Path.unlink

    def refuse(source, *_):
        raise OSError(code, os.strerror(code))

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", refuse)
        patch.setattr(Path, "unlink", lambda it, **k: refuse(it) if it == path else unlink(it, **k))
        notices = [folder.write("a.txt", b"ours"), *(folder.retry() for _ in range(5))]
    assert (list(folder.path.glob("a.*")), sum(map(bool, notices))) == ([path], 1)
    assert "a.kept-1.txt" in folder.retry()


@POSIX
def test_a_pipe_in_place_of_a_file_is_never_read(tmp_path):
    os.mkfifo(tmp_path / "settings.json")
    file = SettingsFile(tmp_path)
    assert "not an ordinary file" in file.load()[1]
    file.save(Settings(music=30))
    assert SettingsFile(tmp_path).load()[0].music == 30


def test_a_file_from_before_1970_has_a_time_that_windows_can_show(folder):
    folder.write("a.txt", b"one")
    os.utime(folder.path / "a.txt", (-1e6, -1e6))
    assert folder.changed_at("a.txt") == 0
