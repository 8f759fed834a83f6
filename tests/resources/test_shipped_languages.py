"""Each language that ships is whole, has no mistake, and can be read by translators' tools."""

import re

import pytest

from game.cli.main import main
from resources.phrase_files import TEXT, shipped_codes
from resources.words import languages

MODS = sorted(path.parent for path in (TEXT.parents[1] / "mods").glob("*/mod.toml"))


def test_the_languages_name_themselves():
    assert languages() == {"de": "Deutsch", "en": "English", "es": "Español", "zh": "简体中文"}


@pytest.mark.parametrize("code", shipped_codes())
def test_check_finds_nothing_wrong_or_missing(code, capsys):
    assert main(["check", code]) == 0
    (line,) = capsys.readouterr().out.splitlines()
    assert re.fullmatch(rf"{code}: no mistakes found in .* \(([\d,]+) of \1 phrases\)\.", line)


@pytest.mark.parametrize("code", shipped_codes())
def test_the_files_are_ordinary_tables_under_the_english_names(code):
    """Weblate's reader fails on dotted keys."""
    files = sorted((TEXT / code).iterdir())
    assert [it.name for it in files] == sorted(it.name for it in (TEXT / "en").iterdir())
    ordinary = re.compile(r'|#.*|\[.*\]|("[^"]*"|[\w-]+) = ".*"')
    for file in files:
        lines = file.read_text("utf-8").splitlines()
        assert [line for line in lines if not ordinary.fullmatch(line)] == [], file.name


@pytest.mark.parametrize("mod", MODS, ids=lambda path: path.name)
def test_each_example_mod_speaks_each_language(mod):
    assert {"en", *(it.name for it in (mod / "languages").iterdir())} == set(shipped_codes())
