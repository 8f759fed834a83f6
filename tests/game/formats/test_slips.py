"""A file that a person or another program has touched opens, or is refused with the remedy."""

import io
import json
import struct
import zlib
from pathlib import Path

import pytest
from PIL import Image

from game.base.errors import BadInputError
from game.base.file_warnings import collected_warnings
from game.formats.field.party_saves import SavedParty
from game.formats.records import Records
from game.formats.replay_files import open_any_replay
from game.formats.shroom_files import CHUNK, open_shroom, read_shroom, shroom_json
from game.formats.table.games import game_of, open_game
from game.formats.table.saves import SavedTable
from game.mods.manifest import ManifestError, from_toml
from game.storage.stored_file import StoredFile
from game.workshop import edits
from levels.shroomiez import shroomiez

SAMPLES = Path(__file__).parents[2] / "samples"
RULE = '[[rules]]\nwhen = "turn starts"\ndo = "gain 1 Gem"\n'
SHROOM = shroomiez()[0]


def sample(name):
    return json.loads((SAMPLES / f"{name}-1.json").read_bytes())


def test_a_game_in_another_code_page_opens_with_a_warning(tmp_path):
    (path := tmp_path / "game.toml").write_bytes(f'name = "Лес"\n{RULE}'.encode("cp1251"))
    with collected_warnings() as warnings:
        assert open_game(path).name == "Ëåñ"
    assert "read as Windows-1252" in warnings[0]


@pytest.mark.parametrize("line", ["name = “Mine”", 'name = "Mine”', "“name” = 'x'", "name = ‘x’"])
@pytest.mark.parametrize("after", ["", "\n# the end\n"])
def test_curly_quotes_in_toml_are_named_with_their_line(line, after):
    text = f'about = "Zoë’s “game”"\n{line}{after}'
    with pytest.raises(BadInputError, match=r"line 2 has curly quotes .* Use straight ones"):
        game_of(text)
    with pytest.raises(ManifestError, match="curly quotes") as refusal:
        from_toml(text, "mine")
    assert refusal.value.line == 2


@pytest.mark.parametrize(
    ("text", "remedy"),
    [
        (
            RULE + 'goal = "you have at least 5 Gems"',
            'rule 1: "goal" .* above the rules, to the top',
        ),
        (RULE + "Most-Players = 3", '"most_players" .* above the rules, to the top'),
        (RULE + "gem = 3", r'"gems" .* above the rules, under \[setup\]'),
        (RULE + 'ties = "roll"', r"above the rules, under \[battles\]"),
        ('[setup]\nname = "Mine"\n' + RULE, r'\[setup\]: "name" .* to the top of the file'),
        ("dice = 2\n" + RULE, r"Move it under \[pieces\]"),
    ],
)
def test_a_key_under_the_wrong_heading_is_told_where_to_go(text, remedy):
    with pytest.raises(BadInputError, match=remedy):
        game_of(text)


@pytest.mark.parametrize(
    ("section", "written", "key"),
    [
        ("setup", "gem", "gems"),
        ("setup", '" Card. "', "cards"),
        ("setup", "Shrooms", "shroomiez"),
        ("pieces", "die", "dice"),
        ("", "Fewest-Players", "fewest_players"),
    ],
)
def test_the_editor_changes_a_key_however_it_is_spelt(section, written, key):
    heading = f"[{section}]\n" if section else ""
    text = f"{heading}{written} = 2\n{RULE}"
    changed = edits.with_values(text, section, **{key: 3})
    assert changed == "version = 2\n" + text.replace("= 2", "= 3")
    assert game_of(changed) != game_of(text)


@pytest.mark.parametrize("key", ["Rules", '"rules."'])
def test_the_editor_adds_to_rules_however_their_key_is_spelt(key):
    text = f'{key} = [{{when = "turn starts", do = "gain 1 Gem"}}]'
    rule = game_of(text).rules[0]
    assert game_of(edits.with_rule(text, 1, rule)).rules == (rule, rule)


def test_records_with_half_a_surrogate_pair_load_and_save(tmp_path):
    stored = sample("records") | {"counted": ["0\ud83c-1"]}
    stored["players"][0]["beat"] = {"a\udc00": 2}
    (path := tmp_path / "records.json").write_text(json.dumps(stored))
    file = StoredFile(path, *Records.file_format)
    records, notice = file.load(Records.read)
    assert (notice, file.save(records.as_json())) == (None, None)
    assert json.loads(path.read_text("utf-8")) == stored


@pytest.mark.parametrize(
    ("name", "read", "holder", "key", "known"),
    [
        ("party", SavedParty.read, lambda it: it, "sed", "seed"),
        ("party", SavedParty.read, lambda it: it["guests"][0], "winz", "wins"),
        ("party", SavedParty.read, lambda it: it["replay"]["position"], "trun", "turn"),
        ("table", SavedTable.read, lambda it: it["replay"], "move", "moves"),
    ],
)
def test_an_unknown_key_in_a_save_is_only_a_warning(tmp_path, name, read, holder, key, known):
    holder(stored := sample(name))[key] = 1
    (path := tmp_path / "save.json").write_text(json.dumps(stored))
    save, notice = StoredFile(path, 2, 10**6).load(read)
    assert f'"{key}" is not a key of' in notice
    assert f'The nearest is "{known}"' in notice
    assert (save, list(tmp_path.iterdir())) == (read(sample(name)), [path])


def test_an_unknown_key_in_a_replay_is_only_a_warning(tmp_path):
    (path := tmp_path / "replay.json").write_text(json.dumps(sample("replay") | {"mod": []}))
    with collected_warnings() as warnings:
        assert open_any_replay(path) == open_any_replay(SAMPLES / "replay-1.json")
    assert warnings == ['"mod" is not a key of the replay. The nearest is "mods"']


def test_no_shroom_that_ships_gets_a_warning():
    with collected_warnings() as warnings:
        assert [read_shroom(shroom_json(it)) for it in shroomiez()] == list(shroomiez())
    assert warnings == []


@pytest.mark.parametrize(
    ("change", "encoding", "warning"),
    [
        ({"name": "Zoë’s"}, "cp1252", "read as Windows-1252"),
        (
            {"parts": ["body/rund"]},
            "utf-8",
            '"body/rund", which is not drawn. The nearest is "body/round"',
        ),
        ({"skin": "snoww"}, "utf-16", 'The nearest is "snow"'),
        ({"name": "🍄"}, "utf-8", '"name" in the Shroom has "🍄" (U+1F344), which no font draws'),
        ({"creature": "नाग"}, "utf-8-sig", '"creature" in the Shroom has "न"'),
        ({"color": "red"}, "utf-8", 'The nearest is "colour"'),
    ],
)
def test_a_shroom_with_a_slip_opens_with_a_warning(tmp_path, change, encoding, warning):
    stored = shroom_json(SHROOM) | change
    path = tmp_path / "shroom.json.txt"
    path.write_bytes(json.dumps(stored, ensure_ascii=False).encode(encoding))
    with collected_warnings() as warnings:
        assert shroom_json(open_shroom(path)).items() <= stored.items()
    [only] = warnings
    assert warning in only


def picture(kind):
    file = io.BytesIO()
    Image.new("RGB", (4, 4)).save(file, kind)
    return file.getvalue()


@pytest.mark.parametrize(
    ("kind", "flags", "pack"),
    [(b"tEXt", b"", bytes), (b"zTXt", b"\0", zlib.compress), (b"iTXt", b"\1\0\0\0", zlib.compress)],
)
@pytest.mark.parametrize("place", [33, -12], ids=["before the pixels", "after them"])
def test_a_card_opens_wherever_an_editor_has_put_its_data(tmp_path, kind, flags, pack, place):
    data = CHUNK.encode() + b"\0" + flags + pack(json.dumps(shroom_json(SHROOM)).encode())
    chunk = struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
    blank = picture("PNG")
    (path := tmp_path / "card.png").write_bytes(blank[:place] + chunk + blank[place:])
    assert open_shroom(path) == SHROOM


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (picture("PNG"), "chat apps and picture editors strip"),
        (picture("JPEG"), "a JPEG or a screenshot never does"),
        (picture("PNG")[:-20], "damaged"),
    ],
    ids=range(3),
)
def test_a_picture_that_has_lost_its_shroom_says_why(tmp_path, data, cause):
    (path := tmp_path / "card.png").write_bytes(data)
    with pytest.raises(BadInputError, match=cause):
        open_shroom(path)
