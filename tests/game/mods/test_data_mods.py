"""Mods with no code: what each trait does, how mistakes are told, and the tutorial."""

import re
import shlex
from dataclasses import replace

import pytest

from components.events import Appeared, Bumped, Vanished
from components.presets import HEAD_START
from game.base.mod_errors import ModError
from game.cli.main import main
from game.mods import starting
from game.mods.files import read_mod
from game.mods.plugins import rules_of
from game.rounds.notes import action_name, role_about
from game.storage.mod_library import ModLibrary
from levels.diagram import diagram
from resources import art
from resources.mod_assets import active_assets
from resources.mod_words import mod_text
from systems.field.previews import Previewer
from systems.field.round import Round
from tests.fields import at, caps, dead, offered, play
from tests.modding import ROOT, one_file, start, write

EVERY_TRAIT = """
[runner]
step = 3
jumps = true
crosses_water = true
sees = 2
drops = "trap"
resists = ["pores", "traps"]

[brute]
sprouts = true
pores = true
chills = true
strength = 2
resists = "webs"

[stumpling]
count = 1
"""


def data_mod(folder, roles, file="roles.toml"):
    return write(folder / "odd" / file, roles).parent


def with_traits(folder, traits, picture):
    """The trappers in the picture have a new role, with these traits."""
    rules, view = rules_of(start(data_mod(folder, f"[x]\n{traits}"))), diagram(picture)

    def recast(cap):
        return replace(cap, role="odd:x") if cap.role == "trapper" else cap

    gangs = (replace(it, mushrooms=tuple(map(recast, it.mushrooms))) for it in view.gangs)
    return Round(replace(view, gangs=tuple(gangs)), rules=rules)


def leaps_along_the_row(round_):
    return [move[-2:] for move in offered(round_, "odd:leap") if move.endswith("5")]


@pytest.mark.parametrize(
    ("traits", "row", "targets"),
    [
        ("step = 3", "T0 . . . .", ["c5", "d5"]),
        ("step = 3", "T0 . . w .", ["c5"]),
        ("step = 3", "mT0 . . . .", []),
        ("jumps = true", "T0 S1 . . .", ["c5"]),
        ("jumps = true", "T0 S0 S1 . .", []),
        ("jumps = true", "T0 gS1 . . .", []),
        ("crosses_water = true", "T0 w w . .", ["d5"]),
        ("crosses_water = true", "T0 w S1 . .", []),
    ],
)
def test_long_moves_go_in_a_line_to_a_free_tile(tmp_path, traits, row, targets):
    round_ = with_traits(tmp_path, traits, f"5 | {row}\n a b c d e")
    assert leaps_along_the_row(round_) == targets


def test_a_long_step_bumps_into_someone_hidden_on_the_way(tmp_path):
    round_ = play(with_traits(tmp_path, "step = 2", "5 | T0 gS1 .\n c d e"), "odd:leap c5 e5")
    assert caps(round_, 0) == "Oc5"
    assert Bumped(0, at("c5"), at("d5")) in round_.events(0)
    assert not any(isinstance(event, Bumped) for event in round_.events(1))


@pytest.mark.parametrize(
    ("traits", "row", "victims"),
    [
        ("", "T0 . S1 . .", ""),
        ("pores = true", "T0 . S1 . .", "e5"),
        ("pores = true", "T0 . L1 . .", "d5"),
        ("pores = true", "T0 . T1 . .", "d5 e5"),
        ('pores = true\nresists = "pores"', "T0 . T1 . .", ""),
        ('resists = "pores"', "T0 . L1 . .", ""),
        ("", "T0 . S1 S1 .", "d5"),
        ('resists = "webs"', "T0 . S1 S1 .", ""),
        ('resists = "webs"', "T0 . L1 S1 .", "d5"),
        ("strength = 2", "S0 . S1 T1 .", "d5"),
    ],
)
def test_pores_and_resistance_decide_who_dies_as_previewed(tmp_path, traits, row, victims):
    round_ = with_traits(tmp_path, traits, f"5 | {row}\n c d e f g")
    step = next(action for action in round_.actions() if str(action) == "step c5 d5")
    preview = Previewer(round_.view(0), round_.options, round_.rules).preview(step)
    assert dead(play(round_, "step c5 d5")) == victims
    assert [fate.at for fate in preview.fates if fate.sure] == list(map(at, victims.split()))


@pytest.mark.parametrize(("ground", "victims"), [("", "e5"), ("m", "")])
def test_a_strong_role_tips_a_tie_between_webs_unless_it_is_in_moss(tmp_path, ground, victims):
    round_ = with_traits(tmp_path, "strength = 2", f"5 | {ground}T0 S0 . S1 S1\n b c d e f")
    assert dead(play(round_, "step c5 d5")) == victims


@pytest.mark.parametrize(
    ("traits", "row", "after"),
    [
        ("", "T0 t1 .", "Od5*"),
        ('resists = "traps"', "T0 t1 .", "Od5"),
        ("chills = true", "S0 . T1", "Sd5*"),
        ("chills = true", "S0 g T1", "Sd5"),
        ("chills = true", "S0 . T0", "Sd5 Oe5"),
    ],
)
def test_who_is_frozen(tmp_path, traits, row, after):
    round_ = with_traits(tmp_path, traits, f"5 | {row}\n c d e")
    assert caps(play(round_, "step c5 d5"), 0) == after


def test_a_role_drops_and_sprouts(tmp_path):
    round_ = with_traits(tmp_path, 'drops = "patch"\nsprouts = true', "5 | g T0 .\n c d e")
    assert play(round_, "drop d5").view(1).gangs[0].patches == (at("d5"),)
    round_ = play(Round.new(2, 0, rules=round_.rules), "deploy leader b2", "pass")
    sprouts = offered(round_, "odd:sprout")
    assert sprouts and all(re.fullmatch("odd:sprout odd:x (c[123]|[ab]3)", it) for it in sprouts)
    assert "O" in caps(play(round_, sprouts[0]), 0)


def test_a_lookout_shows_only_its_own_gang_who_hides_near_it(tmp_path):
    round_ = with_traits(tmp_path, "sees = 1", "5 | gS1 T0 . gS1 . . L1\n b c d e f g h")
    assert [caps(round_, 1, viewer) for viewer in (0, None)] == ["Sb5 Lh5", "Lh5"]
    play(round_, "step c5 d5")
    assert caps(round_, 1, 0) == "Se5 Lh5"
    assert {Vanished(at("b5"), 1), Appeared(at("e5"), 1)} <= set(round_.events(0))


@pytest.mark.slow
def test_every_trait_at_once_passes_the_checks(tmp_path):
    assert main(["check", str(data_mod(tmp_path, EVERY_TRAIT))]) == 0


def test_built_in_counts_change_from_code_or_data_but_not_from_both(tmp_path):
    counts = one_file(tmp_path, "counts", "def plugin(rules): rules.add_role(api.STUMPLING, 3)")
    reserve = Round.new(2, 0, rules=rules_of(start(counts))).position().gangs[1].reserve
    assert dict(reserve) == {"leader": 2, "trapper": 1, "stumpling": 3}
    fewer = data_mod(tmp_path, "[stumpling]\ncount = 1\n[trapper]\ncount = 0\n[leader]\ncount = 3")
    round_ = Round.new(2, 0, rules=rules_of(start(fewer)), optional_rules=[HEAD_START])
    gang = round_.position().gangs[0]
    assert sorted(cap.role for cap in gang.mushrooms) == ["leader", "stumpling"]
    assert (gang.leaders, dict(gang.reserve)) == (3, {"leader": 2, "trapper": 0, "stumpling": 0})
    [fault] = starting.start(map(read_mod, (counts, fewer))).values()
    assert "counts and odd both count the stumplings" in fault.cause


@pytest.mark.parametrize(
    ("file", "text", "line", "words"),
    [
        ("roles.toml", "[a]\n[b]\ncount = 1\njumsp = true", 4, ['"jumsp" under [b]', 'is "jumps"']),
        ("roles.toml", "[a]\nstep = 2\n[b]\nstep = 9", 4, ['"step" under [b]', "1 to 4, not 9"]),
        ("roles.toml", '[a]\nresists = ["pores", "web"]', 2, ['"resists"', 'nearest is "webs"']),
        ("roles.toml", '[a]\ndrops = "traps"', 2, ['"drops"', 'nearest is "trap"']),
        ("roles.toml", "[a]\npores = 2", 2, ["true or false, not 2"]),
        ("roles.toml", "[a]\ncount = true", 2, ["0 to 5, not true"]),
        ("roles.toml", '[a]\ncount = "{many}"', 2, ['"{many}"', "no setting"]),
        ("roles.toml", "[a]\n[Big Foot]", 2, ["Write [big_foot]"]),
        ("roles.toml", "[a]\njumps = yes", 2, ["Write true or false, or put text in quotes"]),
        ("roles.toml", "step = 2", 1, ["must be a heading"]),
        ("roles.toml", "[a]\n[A]", 1, ["twice"]),
        ("roles.toml", '[leader]\nresists = "webs"', 2, ["no round could then be won"]),
        ("roles.toml", "[leader]\ncount = 0", 2, ["1 to 5"]),
        ("tiles.toml", "[bog]\nsoft = true", 1, ['"letter" under [bog]']),
        ("tiles.toml", '[bog]\n\nletter = "m"', 3, ["already a ground 'm'"]),
        ("tiles.toml", '[bog]\nletter = "b"\nviel = true', 3, ['nearest is "veil"']),
    ],
)
def test_a_mistake_is_told_with_its_file_line_and_key(tmp_path, file, text, line, words):
    [fault] = starting.start([read_mod(data_mod(tmp_path, text, file))], dressed=True).values()
    assert isinstance(fault, ModError)
    assert fault.where == ("odd", str(tmp_path / "odd" / file), line)
    assert [word for word in words if word not in fault.cause] == []


def test_data_is_read_as_people_type_it(tmp_path):
    text = '["Big Foot"]\r\nCount = "2"\r\n"Crosses water" = "Yes"\r\n'
    text += 'step = 2.0\r\nDrops = " \uff34rap"'
    rules = rules_of(start(data_mod(tmp_path, "\ufeff" + text, "Roles.TOML")))
    assert rules.roles["odd:big_foot"] == 2
    about = "It moves up to 2 tiles in a line. It crosses water. It sets traps."
    assert mod_text("odd:big_foot", "about") == about


def test_a_changed_built_in_role_is_described_as_it_now_is(tmp_path):
    mods = start(data_mod(tmp_path, '[stumpling]\ndrops = "trap"\n[trapper]\njumps = true'))
    assert role_about("stumpling") == "It sets traps."
    assert role_about("trapper").endswith("an enemy for a turn. It jumps over a mushroom.")
    round_ = Round(diagram("5 | S0\n c"), rules=rules_of(mods))
    drop = next(action for action in round_.actions() if action.verb == "drop")
    assert action_name(round_.view(0), drop) == "Set a trap"
    assert play(round_, "drop c5").view(0).gangs[0].traps == (at("c5"),)


def test_an_older_mod_keeps_a_file_of_that_name_that_its_code_reads(tmp_path):
    folder = data_mod(tmp_path, "of_my_own = 1")
    write(folder / "rules.py", "FILE = 'roles.toml'")
    assert start(folder)[0].pieces == ()


def test_a_mod_of_data_that_gains_code_is_off_until_it_is_trusted(tmp_path):
    folder, library = data_mod(tmp_path / "mods", "[x]"), ModLibrary(tmp_path)
    library.switch(library.named("odd"))
    assert library.start() == [] and library.is_running(library.named("odd"))
    write(folder / "code.py", f"open({str(tmp_path / 'ran')!r}, 'w').close()")
    assert library.start() == [] and not library.is_on(library.named("odd"))
    assert not (tmp_path / "ran").exists()


def tutorial(folder):
    """Write each file of the first tutorial as it is printed, and return its commands."""
    page = (ROOT / "docs" / "modding.md").read_text("utf-8").split("\n## ")[1]
    for name, text in re.findall(r"`([\w/.-]+)`:\n\n```(?:toml|xml)\n(.*?)```", page, re.S):
        write(folder / "inkcap" / name, text)
    return re.search(r"```sh\n(.*?)```", page, re.S)[1].splitlines()


def test_the_five_minute_tutorial_makes_the_mushroom_that_it_says(tmp_path):
    tutorial(tmp_path)
    [mod] = mods = start(tmp_path / "inkcap")
    assert (mod.code, mod.unused, [it.key for it in mod.settings]) == ((), (), ["inkcaps"])
    assert art.exists("inkcap:inkcap-hat") and "inkcap:inkcap" in active_assets().words
    opening = Round.new(2, 0, rules=rules_of(mods)).position()
    enemy = diagram("5 | S1\n e")
    round_ = Round(replace(enemy, gangs=(opening.gangs[0], enemy.gangs[1])), rules=rules_of(mods))
    assert dead(play(round_, "deploy inkcap:inkcap b2", "pass", "inkcap:leap b2 d4")) == "e5"


@pytest.mark.slow
def test_the_five_minute_tutorials_commands_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert [main(shlex.split(line)[1:]) for line in tutorial(tmp_path)] == [0, 0]
