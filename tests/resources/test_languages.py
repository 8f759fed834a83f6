"""The choice of a language, its plural forms, and the way back to English."""

import plistlib
import sys

import pytest
from babel import Locale, localedata

from game.base.background_worker import BackgroundWorker
from game.base.system_language import system_languages
from resources import plurals
from resources.grammar import either, listed, numeral, run_on
from resources.language_codes import PSEUDO, best_match
from resources.mod_assets import Assets, activate_assets
from resources.phrase_files import built_in_phrases
from resources.pseudo_language import stretched
from resources.words import active_language, languages, say, speaking, use_language
from scripts.plural_rules import rules_text

POLISH = {
    "language.name": "Polski",
    "saves.title": "Zapisane gry",
    "saves.moves.one": "{count} ruch",
    "saves.moves.few": "{count} ruchy",
    "saves.moves.many": "{count} ruchów",
    "saves.moves.other": "{count} ruchu",
}
VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def test_the_plural_rules_are_those_of_the_cldr_in_every_language():
    assert plurals.RULES_FILE.read_text("utf-8") == rules_text()
    counts = (*range(125), 200, 1000, 1011, 100_000, 1_000_000)
    for code in (it for it in localedata.locale_identifiers() if "_" not in it or it == "pt_PT"):
        ours, theirs = code.replace("_", "-").lower(), Locale.parse(code).plural_form
        assert [plurals.plural_form(ours, n) for n in counts] == list(map(theirs, counts)), code


def test_a_count_chooses_its_form_and_a_missing_key_is_said_in_english():
    activate_assets(Assets(translations={"pl": POLISH}))
    use_language("pl_PL.UTF-8")
    said = [say("saves.moves", count=count) for count in (1, 3, 5, 22, 1.5)]
    assert said == ["1 ruch", "3 ruchy", "5 ruchów", "22 ruchy", "1.5 ruchu"]
    assert say("saves.title") == "Zapisane gry"
    assert say("saves.between_rounds") == "Between rounds"
    assert languages()["pl"] == "Polski"


def test_english_keeps_its_own_forms_inside_another_language():
    activate_assets(Assets(translations={"ja": {"saves.title": "セーブ"}}))
    with speaking("ja"):
        assert [say("saves.moves", count=n) for n in (1, 2)] == ["1 move played", "2 moves played"]
    assert active_language() == "en"


def test_a_missing_form_is_said_as_other():
    activate_assets(Assets(translations={"pl": {"saves.moves.other": "ruchy: {count}"}}))
    with speaking("pl"):
        assert {say("saves.moves", count=n)[:5] for n in (1, 3, 5)} == {"ruchy"}


def test_a_language_that_is_wanted_takes_over_when_its_mod_starts():
    use_language("pl", "en")
    assert say("saves.title") == "Saved games"
    activate_assets(Assets(translations={"pl": POLISH}))
    assert say("saves.title") == "Zapisane gry"


@pytest.mark.parametrize(
    ("wanted", "found"),
    [
        (["de_AT.UTF-8@euro"], "de"),
        ([" DE "], "de"),
        (["zh-Hans-CN"], "zh"),
        (["es-419;q=0.9"], "es"),
        (["pt"], "pt-br"),
        (["en_US"], "en"),
        (["fi", "es", "de"], "es"),
        (["C.UTF-8", "POSIX", "", "../de"], None),
    ],
)
def test_codes_are_read_as_systems_write_them(wanted, found):
    assert best_match(wanted, ("de", "en", "es", "pt-br", "zh", PSEUDO)) == found


def test_each_system_is_asked_in_its_own_way(monkeypatch, tmp_path):
    for name in VARIABLES:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    monkeypatch.setattr(sys, "platform", "darwin")
    assert system_languages() == []
    (file := tmp_path / "Library/Preferences/.GlobalPreferences.plist").parent.mkdir(parents=True)
    file.write_bytes(plistlib.dumps({"AppleLanguages": ["zh-Hans-CN"]}, fmt=plistlib.FMT_BINARY))
    assert system_languages() == ["zh-Hans-CN"]

    kernel = type("Kernel", (), {"GetUserDefaultUILanguage": lambda: 0x0C0A})
    monkeypatch.setattr("ctypes.windll", type("Dlls", (), {"kernel32": kernel}), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    assert system_languages() == ["es_ES"]
    kernel.GetUserDefaultUILanguage = lambda: 0x580A  # Latin America's
    assert best_match(system_languages(), ("en", "es")) == "es"

    monkeypatch.setenv("LANG", "de_DE.UTF-8")
    assert system_languages() == ["de_DE.UTF-8"]
    monkeypatch.setenv("LANGUAGE", "fi:es")
    assert system_languages() == ["fi", "es"]


def test_the_background_worker_speaks_the_windows_language_even_if_a_mod_brought_it():
    activate_assets(Assets(translations={"pl": POLISH}))
    worker, answers = BackgroundWorker(), []
    try:
        for code in ("pl", "en"):
            use_language(code)
            while (answer := worker.ask(0, say, "saves.title")) is None:
                worker.process.join(0.01)
            answers.append(answer)
    finally:
        worker.close()
    assert answers == ["Zapisane gry", "Saved games"]


def test_the_pseudo_language_is_two_fifths_longer_and_keeps_its_blanks():
    assert stretched("Hi {name}, welcome") == "Híh {name}, wélcóméwélc"
    english = [it for it in built_in_phrases().values() if "{" not in it and it[:1].isalpha()]
    assert all(len(stretched(it)) >= 1.4 * len(it) - 1e-9 for it in english)


def test_lists_and_numbers_follow_the_language():
    marks = {"comma": "、", "and": "{some}和{last}", "between_sentences": ""}
    marks |= {"thousands": ".", "decimal": ","}
    activate_assets(Assets(translations={"xx": {f"language.{k}": it for k, it in marks.items()}}))

    def written():
        return listed("abc"), listed("a"), listed(""), run_on("A.", "", "B."), numeral(1234.5, 1)

    assert written() == ("a, b and c", "a", "", "A. B.", "1,234.5")
    with speaking("xx"):
        assert written() == ("a、b和c", "a", "", "A.B.", "1.234,5")


@pytest.mark.parametrize(
    ("join", "last", "joiner"),
    [
        (listed, "Inés", "e"),
        (listed, "Hilda", "e"),
        (listed, "hielo", "y"),
        (listed, "Iago", "y"),
        (listed, "Óscar", "y"),
        (either, "Óscar", "u"),
        (either, "8", "u"),
        (either, "11", "u"),
        (either, "110", "o"),
        (either, "Inés", "o"),
    ],
)
def test_spanish_changes_a_joining_word_before_its_own_sound(join, last, joiner):
    with speaking("es_MX"):
        assert join(["Ana", last]) == f"Ana {joiner} {last}"
