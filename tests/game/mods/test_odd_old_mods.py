"""A mod that worked under API 1 still does, however oddly it was written or named."""

import pytest

from game.mods.files import read_mod
from game.mods.packing import contents_of
from game.mods.plugins import rules_of
from resources.mod_assets import active_assets
from systems.field.round import Round
from tests.game.mods.test_sharing import folder_of, png
from tests.modding import one_file, start

ODDITIES = {
    "an unused tile with no brackets": "rules.add_ground('x', api.Blocked, name='odd:wall')",
    "a placeholder that is replaced": """
    class Later(api.System): pass
    rules.schedule.add("end", "odd:later", Later())
    rules.schedule.replace("odd:later", rules.schedule.systems()["core:thaw"])""",
    "a question with no terminal": """
    try: input()
    except EOFError: pass""",
}
ROLE = "def plugin(rules): rules.add_role('odd:{}', 1)"
SVG = '<svg viewBox="0 0 9 9"><circle r="9"/></svg>'


@pytest.mark.parametrize("oddity", ODDITIES)
def test_it_plays(tmp_path, oddity):
    mods = start(one_file(tmp_path, "odd", f"def plugin(rules):\n    {ODDITIES[oddity]}"))
    round_ = Round.new(2, 0, rules=rules_of(mods))
    round_.play(round_.actions()[-1])
    assert round_.to_move == 1


@pytest.mark.parametrize("value", ["{'reach': 2}", "dict(reach=2)", "['reach']"])
def test_a_constant_of_its_own_may_be_called_mod_settings(tmp_path, value):
    assert start(one_file(tmp_path, "odd", f"MOD_SETTINGS = {value}"))[0].settings == ()


def test_it_keeps_the_name_that_its_saves_know_it_by(tmp_path):
    folder = folder_of(tmp_path / "arenas-main", {"mod.toml": ""})
    file = one_file(tmp_path, "tired (1)", "")
    assert [read_mod(path).name for path in (folder, file)] == ["arenas_main", "tired_1"]


def test_a_second_file_that_is_only_named_like_a_copy_is_used(tmp_path):
    files = {"mod.toml": "", "a.py": ROLE.format("one"), "a (2).py": ROLE.format("two")}
    files |= {"art/one.svg": SVG, "art/one (2).svg": SVG}
    [mod] = start(folder_of(tmp_path / "odd", files))
    assert {"odd:one", "odd:two"} <= rules_of((mod,)).roles.keys()
    assert "odd:one_2" in active_assets().art
    assert (mod.unused, contents_of(mod).keys()) == ((), files.keys())


def test_a_png_in_another_folder_does_not_replace_its_svg(tmp_path):
    files = {"mod.toml": "", "art/one.svg": SVG, "art/sketches/one.png": png(9, 9)}
    start(folder_of(tmp_path / "odd", files))
    assert "circle" in active_assets().art["odd:one"]
