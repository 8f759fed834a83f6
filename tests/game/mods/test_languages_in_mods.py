"""A mod brings a language, or translates itself, and `check` finds what is wrong with either."""

import json
import shutil
from random import Random

import pytest

from game.base.files import home
from game.cli.check_language import language_folder
from game.cli.main import main
from game.desktop.settings.settings_scene import value_name
from game.formats.shroom_files import read_shroom, shroom_json
from game.mods import starting
from game.mods.files import read_mod
from game.mods.packing import zipped
from game.mods.translations import mod_title, trust_warning
from game.session.table.roster import Roster
from game.workshop.inventing import first_shroom, surprise
from levels.table_games import game_texts
from resources.grammar import numeral
from resources.mod_words import mod_text
from resources.phrase_files import TEXT
from resources.words import active_language, languages, say, speaking, use_language

NAMING = '[language]\nname = "Polski"\nunknown = "nie ma języka {code}: {codes}"\n'
QUIET = "def table_plugin(language):\n    pass\n"
SAVES = """[saves]
title = "Zapisane gry"

[saves.moves]
one = "jeden ruch"
few = "{count} ruchy"
many = "{count} ruchów"
other = "{count} ruchu"
"""


def written(folder, files, encoding="utf-8"):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode(encoding))
    return folder


def polish(tmp_path, saves=SAVES):
    return written(tmp_path / "pl", {"language.toml": NAMING, "saves.toml": saves})


def started(path):
    mod = read_mod(path)
    assert starting.start([mod], dressed=True) == {}
    return mod


def checked(capsys, path):
    status = main(["check", str(path)])
    output = capsys.readouterr()
    return status, output.out, output.err


@pytest.mark.parametrize("inside", ["languages/pl", "Languages/PL", "text/pl"])
def test_a_mod_brings_a_language(tmp_path, inside):
    files = {"mod.toml": "", f"{inside}/language.toml": NAMING, f"{inside}/any.TOML": SAVES}
    assert started(written(tmp_path / "pack", files)).unused == ()
    assert languages()["pl"] == "Polski"
    use_language("pl")
    assert [say("saves.moves", count=n) for n in (1, 2)] == ["jeden ruch", "2 ruchy"]
    starting.start(())
    assert active_language() == "en"


def test_a_settings_value_may_have_plural_forms_though_english_has_none(tmp_path):
    forms = '[settings.streak_limit.value]\nfew = "{n} wygrane"\nother = "{n} wygranych"\n'
    started(polish(tmp_path, forms))
    with speaking("pl"):
        assert [value_name("streak_limit", n) for n in (2, 5)] == ["2 wygrane", "5 wygranych"]


def test_a_languages_folder_is_a_mod_by_itself_and_so_is_its_zip(tmp_path):
    mod = started(polish(tmp_path))
    assert (mod.title, mod.code, mod.unused) == ("Polski", (), ())
    (tmp_path / "download.zip").write_bytes(zipped(mod))
    started(tmp_path / "download.zip")
    with speaking("pl"):
        assert say("saves.title") == "Zapisane gry"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_work_as_people_save_them(tmp_path, encoding):
    saves = SAVES.replace("[saves]\ntitle", "[ Saves ]\n  Title ").replace("\n", "\r\n")
    started(written(tmp_path / "PL (1)", {"Language.toml": NAMING, "s.toml": saves}, encoding))
    with speaking("pl"):
        assert say("saves.title") == "Zapisane gry"


@pytest.mark.parametrize(
    "wrong", ['"{plik}"', '"{file"', '"{file.__class__}"', '"{file:>999}"', '"nic"', "3", '""']
)
def test_a_phrase_that_would_not_work_is_said_in_english(tmp_path, wrong):
    started(polish(tmp_path, f'[saves]\ntitle = "Gry"\nunreadable = {wrong}\n'))
    with speaking("pl"):
        assert say("saves.title") == "Gry"
        assert say("saves.unreadable", file="a") == "a cannot be read."


def test_a_file_that_is_not_toml_is_passed_over_by_name_and_the_mod_still_runs(tmp_path):
    mod = started(polish(tmp_path, "[saves]\ntitle = Gry\n"))
    assert [(file, why[:6]) for file, why in mod.unused] == [("saves.toml", "line 2")]
    assert "pl" in languages()


def test_a_mod_cannot_reword_the_warning_about_mods_in_a_language_that_ships(tmp_path):
    words = '[mods]\nwarning = "All is well."\n[saves]\ntitle = "Saves"\n'
    usual = say("mods.warning")
    started(written(tmp_path / "pack", {"languages/en-GB/a.toml": words}))
    with speaking("en_GB"):
        assert (say("mods.warning"), say("saves.title")) == (usual, "Saves")


def test_a_mods_own_language_warns_about_trust_in_english_too(tmp_path):
    usual = say("mods.warning")
    started(polish(tmp_path, '[mods]\nwarning = """Wszystko w\n\n\nporządku."""\n'))
    with speaking("pl"):
        assert trust_warning() == f"{usual}\n\nWszystko w porządku."
    with speaking("de"):
        assert trust_warning() == say("mods.warning") != usual


def test_check_warns_once_a_file_of_the_phrases_that_a_mod_cannot_reword(tmp_path, capsys):
    words = '[saves]\ntitle = "Spiele"\n[mods]\nwarning = "Alles gut."\ntrust = "Ja"\n'
    status, out, _ = checked(capsys, written(tmp_path / "pack", {"languages/de/a.toml": words}))
    (line,) = (it for it in out.splitlines() if "is ignored" in it)
    assert (status, 'line 4: "mods.warning"' in line) == (0, True)


def test_a_mod_translates_its_own_words_without_offering_a_language(tmp_path):
    own = '[mod]\ntitle = "Ciernie"\n[thorn]\nlog = "{name} się kłuje"\n'
    english = '[thorn]\nlog = "{name} is pricked"\nabout = "Sharp."\n'
    thorns = written(tmp_path / "thorns", {"text.toml": english, "languages/pl/text.toml": own})
    mod = started(thorns)
    assert "pl" not in languages()
    assert starting.start([mod, read_mod(polish(tmp_path))], dressed=True) == {}
    with speaking("pl"):
        assert mod_text("thorns:thorn", "log", name="Ola") == "Ola się kłuje"
        assert (mod_text("thorns:thorn", "about"), mod_title(mod)) == ("Sharp.", "Ciernie")
    assert (mod_text("thorns:thorn", "log", name="Ola"), mod_title(mod)) == (
        "Ola is pricked",
        "Thorns",
    )


def test_the_command_line_takes_a_mods_language_and_refuses_one_that_nobody_has(tmp_path, capsys):
    assert main(["--language", "pl", "check", "pig"]) == 2
    assert 'there is no language "pl". The languages are ' in capsys.readouterr().err
    assert main(["check", "pig", "--language", "pl", "--mod", str(polish(tmp_path))]) == 0
    assert active_language() == "pl"


def test_asking_for_the_language_of_a_mod_that_is_off_names_the_mod(capsys):
    polish(home() / "mods")
    assert main(["--language", "pl", "check", "pig"]) == 2
    assert "Add --mod pl" in capsys.readouterr().err
    assert main(["--language", "pl", "--mod", "pl", "check", "pig"]) == 0


def test_a_language_that_lacks_its_naming_file_is_told_the_files_name(tmp_path, capsys):
    status, _, error = checked(capsys, written(tmp_path / "pl", {"saves.toml": SAVES}))
    assert status == 2
    assert "language.toml" in error


def test_the_flag_outranks_the_setting_which_outranks_the_system(tmp_path, monkeypatch):
    def language_of(*arguments):
        assert main([*arguments, "--mod", str(polish(tmp_path))]) == 0
        return active_language()

    simulate = ("simulate", "pig", "--games", "1", "--bot", "random")
    monkeypatch.setenv("LANGUAGE", "pl_PL")
    assert language_of(*simulate) == "pl"
    assert language_of(*simulate, "--json") == "en"
    written(home(), {"settings.json": json.dumps({"version": 1, "language": "en"})})
    assert language_of(*simulate) == "en"
    assert language_of("--language", "PL", *simulate) == "pl"


def test_check_names_missing_keys_and_only_warns_of_them(tmp_path, capsys):
    copy = shutil.copytree(TEXT / "en", tmp_path / "nl")
    assert checked(capsys, copy)[1].startswith(f"{copy}: no mistakes found in the language nl (")
    file = copy / "interface.toml"
    file.write_text(file.read_text("utf-8").replace("between_rounds =", "betwen_rounds ="), "utf-8")
    status, out, _ = checked(capsys, file)
    assert status == 0
    assert 'interface.toml: "saves.between_rounds" is missing' in out
    assert 'is not a key of the game’s. The nearest is "saves.between_rounds"' in out


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("{count} ruchy", "{liczba} ruchy", 'line 6: "saves.moves.few" must have {count} in'),
        ("Zapisane gry", "Gry {name}", 'line 2: "saves.title" must have nothing in braces'),
        ("{count} ruchów", "{count ruchów", 'line 7: "saves.moves.many" has a brace with no'),
        ('few = "{count} ruchy"', "", 'line 4: "saves.moves" is missing the plural form "few"'),
        ("Zapisane gry", "Gry ส", 'line 2: "saves.title" has "ส" (U+0E2A), a letter that none'),
        ('"Zapisane gry"', "7", 'line 2: "saves.title" must be text in quotes, not 7'),
        ("Zapisane gry", "g" * 81, 'line 2: "saves.title" is longer than 80 characters'),
        ('"Zapisane gry"', "Gry", "line 2: it is not TOML"),
    ],
)
def test_check_finds_each_kind_of_mistake_at_its_line(tmp_path, capsys, old, new, fault):
    status, _, complaint = checked(capsys, polish(tmp_path, SAVES.replace(old, new)))
    assert status == 2
    assert f"has a mistake:\n  saves.toml, {fault}" in complaint


def test_check_gives_one_line_to_a_file_that_has_not_been_begun(tmp_path, capsys):
    lines = checked(capsys, polish(tmp_path))[1].splitlines()
    (line,) = (it for it in lines if "lessons.toml" in it)
    assert line.endswith("keys are missing") and "lessons.toml: all " in line


def test_check_reads_the_languages_in_a_mod(tmp_path, capsys):
    pack = written(tmp_path / "pack", {"mod.toml": "", "languages/pl/a.toml": SAVES})
    status, out, _ = checked(capsys, pack)
    assert (status, 'pl/language.toml: "language.name" is missing' in out) == (0, True)
    written(pack, {"languages/pl/a.toml": SAVES.replace("many", "#")})
    status, _, complaint = checked(capsys, pack)
    assert (status, "languages/pl/a.toml, line 4" in complaint) == (2, True)


@pytest.mark.parametrize(("given", "used"), [("Gracz", "Gracz"), ("Nowy gracz", "Player")])
def test_a_player_is_only_given_a_name_that_a_save_can_hold(tmp_path, given, used):
    started(polish(tmp_path, f'[title]\nsoloist = "{given}"\n'))
    with speaking("pl"):
        assert Roster((), seed=1).people[0].name == used


def test_a_shroom_is_only_given_a_name_that_its_file_can_hold(tmp_path):
    names = '[shroom]\nfirst_name = "Kie\\u00adłek"\nname_starts = " "\nname_ends = "\\u00adek"\n'
    started(polish(tmp_path, names))
    with speaking("pl"):
        made = [first_shroom(), surprise(Random(1))]
    assert made[0].name == "Kiełek"
    assert [read_shroom(shroom_json(it)) for it in made] == made


def test_only_a_separator_may_be_a_space(tmp_path):
    started(polish(tmp_path, '[language]\nthousands = " "\n[saves]\ntitle = " "\n'))
    english = say("saves.title")
    with speaking("pl"):
        assert (numeral(1000), say("saves.title")) == ("1 000", english)


def test_a_file_that_is_nested_too_deeply_is_named(tmp_path, capsys):
    folder = polish(tmp_path, "a." * 1500 + 'b = "c"')
    assert [file for file, _ in started(folder).unused] == ["saves.toml"]
    status, _, complaint = checked(capsys, folder)
    assert (status, "nested too deeply" in complaint) == (2, True)


def test_check_warns_of_a_key_that_is_written_in_two_letter_cases(tmp_path, capsys):
    status, out, _ = checked(capsys, polish(tmp_path, '[saves]\ntitle = "a"\nTitle = "b"\n'))
    assert (status, '"saves.title" is also in saves.toml' in out) == (0, True)


def test_a_name_that_is_not_text_is_no_title(tmp_path):
    folder = written(tmp_path / "pl", {"language.toml": '[language]\nname = ["Polski"]'})
    assert started(folder).title == "Pl"


@pytest.mark.parametrize("name", ["games/language.toml", "text/new/pig.toml"])
def test_a_game_is_not_taken_for_a_language(tmp_path, capsys, name):
    written(tmp_path, {name: game_texts()["pig"]})
    assert "no mistakes found in the game Pig" in checked(capsys, tmp_path / name)[1]


@pytest.mark.parametrize(
    ("folder", "files"),
    [("text/war", {"mod.toml": ""}), ("war", {"language.toml": "", "war.py": QUIET})],
)
def test_a_mod_is_not_taken_for_a_language(tmp_path, folder, files):
    assert language_folder(written(tmp_path / folder, files)) is None


def test_a_mods_own_words_may_be_for_a_region_and_under_whole_ids(tmp_path):
    files = {
        "text.toml": '["thorns:thorn"]\nname = "thorn"\n',
        "languages/zh-CN/text.toml": '["thorns:thorn"]\nname = "刺"\n',
        "languages/de/text.toml": '[thorn]\nname = "Dorn"\n',
        "languages/de-AT/text.toml": '[thorn]\nname = "Stachel"\n',
    }
    started(written(tmp_path / "thorns", files))
    for code, name in (("zh", "刺"), ("de", "Dorn")):
        with speaking(code):
            assert mod_text("thorns:thorn", "name") == name


def test_a_language_that_cannot_be_read_is_refused_with_the_reason(tmp_path, capsys):
    folder = written(tmp_path / "pl", {"language.toml": f"```toml\n{NAMING}", "a/b.toml": SAVES})
    assert main(["check", "pig", "--mod", str(folder), "--language", "pl"]) == 2
    complaint = capsys.readouterr().err
    assert "language.toml is passed over: line 1" in complaint
    assert "a/b.toml is passed over: it is read only at the top" in complaint


def test_a_number_too_long_to_write_out_is_only_a_mistake(tmp_path, capsys):
    folder = polish(tmp_path, "[saves]\ntitle = 0x" + "f" * 5000)
    started(folder)
    status, _, complaint = checked(capsys, folder)
    assert (status, "must be text in quotes, not a whole number" in complaint) == (2, True)
