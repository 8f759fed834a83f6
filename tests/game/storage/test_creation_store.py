import json
import os
import random
import re
import shutil
import struct
import subprocess
import sys
import zlib
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from game.base.errors import BadInputError
from game.cli.main import main
from game.formats import shroom_files
from game.storage.creation_store import CreationStore, file_name
from game.workshop import inventing, painting
from game.workshop.card_pictures import shroom_card
from levels.table_games import game_texts
from resources import shroom_art, shroom_paint
from tests.tables import written

SAMPLES = Path(__file__).parents[2] / "samples"
SHROOM = painting.stroke(inventing.surprise(random.Random(1)), [(9, 9), (300, 200)], 5, 16)


@pytest.fixture
def notices():
    return []


@pytest.fixture
def shelves(tmp_path, notices):
    """Each call is a fresh start of the game."""
    return lambda: CreationStore(
        tmp_path / "home", lambda notice: notice and notices.append(notice), read_only=False
    )


def card(shroom=SHROOM):
    return shroom_files.card_png(shroom, shroom_card(shroom, 1))


def test_what_is_kept_is_there_next_time_and_a_deletion_can_be_undone(shelves, tmp_path):
    shelf = shelves()
    keys = [
        shelf.keep_shroom(None, SHROOM),
        shelf.keep_shroom(None, SHROOM),
        shelf.keep_game(None, game_texts()["war"]),
    ]
    for key in keys[1:]:
        shelf.delete(key)
    assert (shelves().shroomiez, shelves().games) == ({keys[0]: SHROOM}, {})
    assert len(list((tmp_path / "home" / "deleted").iterdir())) == 2
    assert [shelf.undelete(), shelf.undelete()] == keys[:0:-1]
    assert (len(shelves().shroomiez), shelves().games) == (2, {keys[2]: game_texts()["war"]})


@pytest.mark.parametrize("name", ["../x", "CON", "<b>&", "a/b\\c:d", "...", "さくら", "{name}"])
def test_a_card_carries_its_shroom_to_another_copy_under_any_name(shelves, tmp_path, name):
    shroom = replace(SHROOM, name=name, creature=name)
    path = CreationStore(tmp_path / "theirs", print, read_only=False).export(
        name, ".png", card(shroom)
    )
    assert path.parent == tmp_path / "theirs" / "exports"
    assert path.stem == file_name(name)
    assert all(letter.isalnum() or letter == "-" for letter in path.stem)
    assert Image.open(path).size == (100, 140)
    assert shelves().bring_in(path) == f"{name} is now in your workshop."
    assert "already" in shelves().bring_in(path)
    assert list(shelves().shroomiez.values()) == [shroom]


def test_an_export_never_replaces_another(shelves):
    assert len({shelves().export("Same", ".png", b"x") for _ in range(3)}) == 3


def png(width, height, text=b""):
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
    notes = chunk(b"zTXt", shroom_files.CHUNK.encode() + b"\0\0" + zlib.compress(text)) * bool(text)
    return b"\x89PNG\r\n\x1a\n" + header + notes + chunk(b"IDAT", b"") + chunk(b"IEND", b"")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a PNG"),
        (b"\xff\xd8\xff\xe0", "not a PNG"),
        (png(99_999, 99_999), "carries no Shroom"),
        (png(1, 1, b" " * 50_000_000), "damaged"),
        (png(1, 1, b"[" * 99_999), "not JSON"),
        (png(1, 1, b'{"version": 3}'), "newer version"),
        (png(1, 1, b'{"parts": []}'), 'has no "name"'),
        (bytes(5_000_001), "larger than 5,000,000"),
    ],
    ids=range(8),
)
def test_a_bad_picture_is_refused_with_its_cause(shelves, tmp_path, capsys, data, cause):
    (path := tmp_path / "card.png").write_bytes(data)
    assert cause in shelves().bring_in(path)
    assert (main(["check", str(path)]), shelves().shroomiez) == (2, {})
    assert "card.png" in capsys.readouterr().err


def test_a_damaged_card_or_file_is_read_or_refused_and_what_is_read_can_be_drawn(tmp_path):
    rng, whole, read = random.Random(2), card(), 0
    for number in range(240):
        stored = shroom_files.shroom_json(SHROOM)
        data = bytearray(whole if number % 3 == 0 else SHROOM.paint)
        for _ in range(rng.randrange(1, 3)):
            data[rng.randrange(len(data))] = rng.randrange(256)
        if number % 3 == 1:
            stored = shroom_files.shroom_json(
                replace(SHROOM, paint=bytes(data[: rng.randrange(8, 2 * len(data))]))
            )
        else:
            stored[rng.choice(list(stored))] = rng.choice(
                [None, 9, "", "../../x", ["../cap"], [1], {}, "x" * 99]
            )
        path = tmp_path / ("card.png" if number % 3 == 0 else "shroom.json")
        path.write_bytes(data if number % 3 == 0 else json.dumps(stored).encode())
        try:
            shroom = shroom_files.open_shroom(path)
        except BadInputError:
            continue
        read += 1
        assert shroom_paint.painted(0.2, shroom.parts, shroom.skin, 0, "", shroom.paint).image.width
    assert 20 < read < 200


def test_a_broken_game_is_listed_with_its_mistake_and_left_as_it_is(shelves, tmp_path):
    (folder := tmp_path / "home" / "games").mkdir(parents=True)
    (folder / "Mine.TOML").write_text(text := written("rolled: gane 1 gem"))
    shelf = shelves()
    assert shelf.games == {}
    assert 'The nearest is "gain 1 Gem"' in shelf.faults["Mine.TOML"]
    assert (folder / "Mine.TOML").read_text() == text
    (folder / "Mine.TOML").write_text(written("rolled: gain 1 gem"))
    shelf.look_again()
    assert (list(shelf.games), shelf.faults) == (["Mine.TOML"], {})


def test_a_folder_that_cannot_be_written_gives_a_notice_and_work_goes_on(
    shelves, tmp_path, notices
):
    (tmp_path / "home").write_text("a file is in the way")
    shelf = shelves()
    key = shelf.keep_game(None, game_texts()["war"])
    shelf.look_again()
    assert (key in shelf.games, shelf.export("x", ".png", b"")) == (True, None)
    assert all("could not be saved" in notice for notice in notices) and notices


def test_the_samples_of_version_1_open(shelves, tmp_path):
    (folder := tmp_path / "home" / "shroomiez").mkdir(parents=True)
    shutil.copy(SAMPLES / "shroom-1.json", folder)
    (shroom,) = shelves().shroomiez.values()
    assert shroom == shroom_files.open_shroom(SAMPLES / "shroom-card-1.png")
    assert (shroom.name, shroom_paint.sheet(shroom.paint).getpixel((9, 9))) == ("Zoë’s pet", 5)


@pytest.mark.parametrize(
    ("text", "status", "words"),
    [
        (game_texts()["forage"], 0, "no mistakes found in the game Forage"),
        (
            written("rolled: win", "rolled: stael 1 gem from an oponent"),
            2,
            'rule 2: .*"steal 1 Gem from an opponent"',
        ),
        (
            written("turn starts: draw 1 card", "card drawn: discard your hand; draw 1 card"),
            2,
            "rule 2 .*for ever",
        ),
    ],
    ids=range(3),
)
def test_check_names_the_file_the_rule_and_the_nearest_word(tmp_path, capsys, text, status, words):
    (path := tmp_path / "mine.toml").write_text(text, "utf-16")
    assert main(["check", str(path)]) == status
    assert re.search(f"mine.toml: {words}", "".join(capsys.readouterr()))


def test_check_can_name_a_shroom_on_any_terminal():
    command = [sys.executable, "-m", "game", "check", SAMPLES / "shroom-1.json"]
    said = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert b"the Shroom Zo\\xeb" in said


def colour_at(shroom, x, y):
    return shroom_paint.sheet(shroom.paint).getpixel((x, y))


def test_brush_fill_and_eraser():
    blank = replace(SHROOM, parts=(), paint=b"")
    ring = painting.stroke(
        blank, [(100, 100), (300, 100), (300, 300), (100, 300), (100, 100)], 1, 16
    )
    filled = painting.fill(ring, (200, 200), 8)
    assert [colour_at(filled, *at) for at in ((200, 200), (200, 100), (20, 20))] == [8, 1, 0]
    assert colour_at(painting.stroke(filled, [(200, 200)], painting.ERASER, 16), 200, 200) == 0
    assert painting.stroke(blank, [(5, 5)], painting.ERASER, 16) == blank


def test_a_fill_stops_at_the_outline_of_a_part():
    filled = painting.fill(inventing.first_shroom(), (256, 400), 13)
    assert [colour_at(filled, *at) for at in ((256, 400), (256, 150), (10, 400))] == [13, 0, 0]


def test_the_busiest_painting_fits_the_limit():
    noise = Image.frombytes(
        "P", (512, 512), bytes(random.Random(0).choices(range(16), k=512 * 512))
    )
    noise.putpalette(shroom_paint.sheet(b"").getpalette())
    shroom = replace(SHROOM, paint=shroom_paint.packed(noise))
    assert shroom_files.read_shroom(shroom_files.shroom_json(shroom)) == shroom
    assert len(json.dumps(shroom_files.shroom_json(shroom))) < shroom_files.LARGEST_FILE


def test_a_surprise_is_a_whole_shroom_with_one_mouth_at_most():
    for seed in range(200):
        shroom = inventing.surprise(random.Random(seed))
        assert shroom_files.read_shroom(shroom_files.shroom_json(shroom)) == shroom
        assert sum(map(shroom_art.has_mouth, shroom.parts)) <= 1
        assert {"body", "cap", "eyes"} <= {part.split("/")[0] for part in shroom.parts}
