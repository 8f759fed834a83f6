"""Every kind of file is decoded in one way, and one that is not Unicode says so."""

import json
import random
import subprocess
import sys

import pytest

from game.base.errors import BadInputError
from game.base.file_warnings import collected_warnings
from game.base.files import decoded
from game.base.json_values import json_object
from levels.table_games import game_texts

WORDS = ("a", "é", "ÉÈÀ", "Zoë’s “pet”", "Ã©", "小明", "Грибы", "🍄🍄🍄", "!?!", "coding: cp1252")
FRAMES = (
    "# {}",
    'name = "{}"',
    'name = "{}"\n',
    "# {}\n" + game_texts()["war"].replace("{", "").replace("}", ""),
)
TEXTS = [frame.format(word * times) for frame in FRAMES for word in WORDS for times in (1, 40)]
UNICODE = [
    (mark, encoding)
    for encoding in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
    for mark in ("", "\ufeff")
]


@pytest.mark.parametrize(("mark", "encoding"), UNICODE)
def test_unicode_is_never_misread_and_needs_no_warning(mark, encoding):
    with collected_warnings() as warnings:
        for text in ("", "a", "{}", *TEXTS):
            assert decoded((mark + text.replace("\n", "\r\n")).encode(encoding)) == text
        written = mark + json.dumps({" Names": WORDS}, ensure_ascii=False)
        assert json_object(written.encode(encoding), 9999) == {"names": list(WORDS)}
    assert warnings == []


@pytest.mark.parametrize(
    ("word", "encoding", "read_as"),
    [
        ("é", "cp1252", "é"),
        ("Zoë’s “pet”", "cp1252", "Zoë’s “pet”"),
        ("Грибы", "cp1251", "Ãðèáû"),
    ],
)
@pytest.mark.parametrize("frame", FRAMES, ids=range(4))
def test_anything_else_is_read_as_windows_1252_with_a_warning(word, encoding, read_as, frame):
    with collected_warnings() as warnings:
        assert decoded(frame.format(word).encode(encoding)) == frame.format(read_as)
    [warning] = warnings
    assert "not UTF-8, so it was read as Windows-1252" in warning
    assert "If its letters look wrong, save it as UTF-8" in warning


@pytest.mark.parametrize(
    "data",
    [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"abc\0", b"ab\x81\x8d", bytes(64), b"name = 1" + bytes(8)]
    + [random.Random(seed).randbytes(2000) for seed in range(3)],
    ids=range(8),
)
def test_binary_data_is_refused(data):
    with pytest.raises(BadInputError, match="not a text file"):
        decoded(data)


@pytest.mark.parametrize(
    ("text", "curly"),
    [
        ('{\n“name”: "x"}', True),
        ('{\n"name": ‘x’}', True),
        ('{\n"name": "x”, "skin": "snow"}', True),
        ('{\n"name": "“Zoë’s”" "skin": "snow"}', False),
        ('{\n"name": "Zoë’s\n}', False),
    ],
)
def test_curly_quotes_are_named_only_when_they_are_the_mistake(text, curly):
    with pytest.raises(BadInputError, match="line 2 is not JSON") as refusal:
        json_object(text.encode(), 999)
    assert ("curly quotes" in str(refusal.value)) == curly


def test_opening_an_empty_folder_imports_neither_library(tmp_path):
    program = f"""
import pathlib, sys
from game.storage.mod_library import ModLibrary
from game.storage.save_store import SaveStore
home = pathlib.Path({str(tmp_path)!r})
ModLibrary(home).start()
store = SaveStore(home, print)
store.settings.load(), store.games.last_played()
print([name for name in ("charset_normalizer", "msgspec") if name in sys.modules])
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"
