import json
from pathlib import Path

import pytest

from components.lobby import HouseRules, Secrecy
from game.base import steam_deck
from game.formats.settings import Settings
from game.storage.settings_file import SettingsFile
from resources.controls import Intent

SAMPLE = (Path(__file__).parents[2] / "samples" / "settings-1.json").read_text("utf-8")


def load(folder, data):
    (folder / "settings.json").write_bytes(data)
    return SettingsFile(folder).load()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_version_1_opens_whole_however_it_was_saved(tmp_path, encoding):
    text = (
        SAMPLE.replace("\n", " \r\n")
        .replace('"crowd"', '" Crowd"')
        .replace("speed", "Speed")
        .replace("150", "150.0")
    )
    settings, notice = load(tmp_path, text.encode(encoding))
    assert notice is None
    assert (settings.sound, settings.music, settings.speed, settings.large_text) == (
        30,
        0,
        150,
        True,
    )
    assert settings.house == HouseRules(turn_seconds=None, take_backs=True, streak_limit=3)
    assert (settings.secrecy, settings.keys[Intent.JOIN]) == (Secrecy.CROWD, "K")
    assert (settings.recent_names, settings.lessons_done) == (("Zoë", "小明"), ("links",))
    SettingsFile(tmp_path).save(settings)
    assert SettingsFile(tmp_path).load() == (settings, None)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "line 1 is not JSON"),
        (b"\xff\xfe\xfd", "not JSON"),
        (b"[]", "must be an object"),
        (b"[" * 50_000, "not JSON"),
        (b" " * 200_000, "larger than"),
        (b'{"sound": 400}', '"sound"'),
        (b'{"keys": {"join": "ESCAPE"}}', '"join"'),
    ],
    ids=range(7),
)
def test_a_damaged_file_is_set_aside_with_its_cause(tmp_path, data, cause):
    settings, notice = load(tmp_path, data)
    assert settings == Settings()
    assert cause in notice
    assert (tmp_path / "settings.damaged-1.json").read_bytes() == data
    assert SettingsFile(tmp_path).load() == (Settings(), None)


@pytest.mark.parametrize(
    ("data", "warning"),
    [
        (b'{"colour": 1, "music": 20}', 'no setting "colour"'),
        (b'{"suond": 1, "music": 20}', 'no setting "suond". The nearest is "sound"'),
        (b'{"keys": {"jion": "K"}, "music": 20}', 'The nearest is "join"'),
        ('{"lessons_done": ["é"], "music": 20}'.encode("cp1252"), "read as Windows-1252"),
    ],
)
def test_a_slip_gets_a_warning_and_the_file_stays(tmp_path, data, warning):
    settings, notice = load(tmp_path, data)
    assert warning in notice
    assert settings.music == 20
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"settings.json": data}


def test_one_bad_value_costs_no_other(tmp_path):
    settings, _ = load(tmp_path, json.dumps({"sound": "loud", "music": 20}).encode())
    assert (settings.sound, settings.music) == (Settings().sound, 20)


def test_a_newer_file_is_read_and_never_overwritten(tmp_path):
    data = b'{"version": 99, "music": 20, "novelty": true}'
    (tmp_path / "settings.json").write_bytes(data)
    file = SettingsFile(tmp_path)
    settings, notice = file.load()
    file.save(Settings())
    assert (settings.music, file.path.read_bytes()) == (20, data)
    assert "newer" in notice


def test_a_folder_that_cannot_be_written_gives_a_notice(tmp_path):
    (tmp_path / "file").touch()
    assert "could not be saved" in SettingsFile(tmp_path / "file" / "home").save(Settings())


@pytest.mark.parametrize(
    ("vendor", "model", "steam", "full"),
    [
        ("Valve", "Jupiter", "", True),
        ("Valve", "Galileo", "", True),
        ("Acme", "Jupiter", "0", False),
        ("", "", "1", True),
    ],
)
def test_a_deck_starts_in_full_screen_until_told_not_to(
    tmp_path, monkeypatch, vendor, model, steam, full
):
    monkeypatch.setattr(steam_deck, "BOARD", tmp_path)
    monkeypatch.setenv("SteamDeck", steam)
    for name, text in (("board_vendor", vendor), ("board_name", model)):
        (tmp_path / name).write_text(f"{text}\n")
    assert SettingsFile(tmp_path).load()[0].fullscreen is full
    SettingsFile(tmp_path).save(Settings(fullscreen=False))
    assert SettingsFile(tmp_path).load()[0].fullscreen is False
