"""`check` warns of what a mod declares and never does, and names a common slip at its own line."""

import pytest

from game.base.file_warnings import collected_warnings
from game.base.mod_errors import ModError
from game.conformance import suite
from game.mods.files import read_mod
from game.mods.starter import new_mod
from tests.modding import EXAMPLES, marked, one_file, pot, printed, write

PING = """
class Ping(api.TileEvent): pass{event}
class Pinger(api.System):
    def process(self, world, turn):
        turn.events.append(Ping(0, turn.gang))
def plugin(rules):
    rules.schedule.add("end", "odd:pinger", Pinger())
    {plugin}
def dress(look):
    {dress}
"""
HERE, SOUND = "  # here", "api.pluck(60, 0.1)"


def ping(dress, plugin="rules.secrets.announce(Ping)", event=""):
    return PING.format(dress=dress, plugin=plugin, event=event)


def plugged(line, top=""):
    return f"{top}\ndef plugin(rules):\n    {line}"


WARNINGS = {
    'Did you mean "plugin"': "def plugins(r): pass  # here",
    'Did you mean "dress"': "def decorate(look): pass  # here",
    "inside a class": "class Mine:\n    def plugin(self, rules): pass  # here",
    'Did you mean "VERSION"': "VERSON = '1.0'  # here",
    "nothing calls offer": plugged("pass", "def offer(choice): return []  # here"),
    "needs @api.component above it": "class Bang(api.TileEvent):  # here\n    power: int",
    "odd:x was never on offer": plugged(
        "rules.add_action('odd:x', lambda choice: None, print)  # here"
    ),
    "odd:fern never appeared": plugged("rules.add_ground('f', name='odd:fern')  # here"),
    "write Cover()": plugged("rules.add_ground('f', api.Cover, name='odd:fern')  # here"),
    "text is not a trait": plugged("rules.add_ground('f', 'x', name='odd:fern')  # here"),
    "the system Idle never ran": plugged(
        "pass", "class Idle(api.System):  # here\n    def process(self, world, turn): pass"
    ),
    "Mark was never put on": plugged("pass", "@api.component\nclass Mark: pass  # here"),
    "Bang never happened": plugged("pass", "class Bang(api.Event): pass  # here"),
    '"spin" never ran': "def spin(now, answer): pass  # here\n"
    "def table_plugin(language):\n    language.deeds['spin'] = api.Deed(spin)",
    'the id odd:archre. Did you mean "odd:archer"': plugged(
        "rules.add_role('odd:archer', 1)", "OTHER = 'odd:archre'  # here"
    ),
    "text for odd:pign belongs to nothing": ping("look.add_text('odd:pign', log='Hi')  # here"),
    "sound odd:pong belongs to no event": ping(f"look.add_sound('odd:pong', {SOUND})  # here"),
    "{tiel} in the log of odd:ping": ping("look.add_text('odd:ping', log='{name} {tiel}')  # here"),
    "{name} in the callout": ping("look.add_text('odd:ping', callout='{name}!')  # here"),
    "nobody is told of Ping": ping("look.add_text('odd:ping', log='Hi')", "pass", HERE),
    "the sound of Ping never played": ping(
        f"look.add_sound('odd:ping', {SOUND})",
        "rules.secrets.announce(Ping, lambda event, viewer: viewer == event.gang)",
        HERE,
    ),
}


def system(body, top="", head="def process(self, world, turn):", mark=""):
    kind = f"{top}\nclass Mine(api.System):{mark}\n    {head}\n        {body}"
    return plugged("rules.schedule.add('end', 'odd:mine', Mine())", kind)


ON_A_TILE = "world.set(world.on(0, api.Ground), {})"
SLIPS = {
    "write Blocked()": plugged("rules.add_ground('f', api.Blocked, share=0.1)  # here"),
    "A str is not a component": plugged("rules.add_ground('f', 'odd:f', share=0.1)  # here"),
    "add brackets": system(ON_A_TILE.format("api.Frozen") + HERE),
    "Spent needs @api.component": system(ON_A_TILE.format("Spent()"), "class Spent: pass  # here"),
    "Count needs @api.component": system("Count(1)", "class Count:  # here\n    n: int"),
    "Mine needs a method": system("pass", head="def proces(self, world, turn):", mark=HERE),
    "cannot call it": system("pass", head="def process(world, turn):  # here"),
    "offer() takes 0": plugged("rules.add_action('odd:x', offer, print)", "def offer(): 0  # here"),
    "ZeroDivisionError": plugged("rules.add_clock(lambda choice, usual: 1 // 0)  # here"),
    "'NoneType' and 'int'": plugged("rules.add_clock(lambda choice, usual: usual // 2)  # here"),
    "whole seconds": plugged("rules.add_clock(slow)", "def slow(choice, usual): return ''  # here"),
    "IndexError": plugged("rules.add_queue_order(lambda line: [line[0]])  # here"),
    "some of the people": plugged("rules.add_queue_order(mix)", "def mix(line): 0  # here"),
    "the actions that stay": plugged("rules.add_limit(few)", "def few(choice, all): 0  # here"),
}


@pytest.fixture(autouse=True)
def only_the_survey(monkeypatch):
    monkeypatch.setattr(suite, "CHECKS", {})


def warnings_of(path):
    with collected_warnings() as warnings:
        list(suite.check_mods(read_mod(path)))
    return warnings


@pytest.mark.parametrize("words", WARNINGS)
def test_it_is_warned_of_at_its_line(tmp_path, words, monkeypatch):
    monkeypatch.setattr(suite, "MOST_GAMES", 1)
    path = one_file(tmp_path, "odd", WARNINGS[words])
    (warning,) = (line for line in warnings_of(path) if words in line)
    assert warning.startswith(f"odd.py, line {marked(path)}: ")


@pytest.mark.parametrize("words", SLIPS)
def test_a_slip_is_reported_at_its_own_line(tmp_path, words):
    path = one_file(tmp_path, "odd", SLIPS[words])
    with pytest.raises(ModError) as caught:
        warnings_of(path)
    assert words in caught.value.cause
    assert caught.value.where == ("odd", str(path), marked(path))


def test_a_folders_loose_text_and_art_are_named_by_their_own_files(tmp_path):
    new_mod(folder := tmp_path / "thorns")
    (folder / "art/bramble-hat.svg").rename(folder / "art/bramble-hta.svg")
    write(folder / "text.toml", '[snagged]\nlog = "{nmae} is stuck"\n\n[brambel]\nabout = "Ow."')
    places = [warning.partition(": ")[0] for warning in warnings_of(folder)]
    assert places == ["art/bramble-hta.svg", "text.toml, line 2", "text.toml, line 5"]


def test_no_mod_that_ships_or_is_printed_gets_a_warning(tmp_path):
    new_mod(tmp_path / "thorns")
    first, second, third = printed("modding.md")[:3]
    tutorial = "\n".join((first.partition("def plugin")[0], second, third))
    paths = (tmp_path / "thorns", pot(tmp_path), write(tmp_path / "stinkhorn.py", tutorial))
    assert [warning for path in (*paths, *EXAMPLES.values()) for warning in warnings_of(path)] == []


def test_sound_hooks_for_the_queue_and_the_clock_pass(tmp_path):
    manual = write(tmp_path / "a.py", next(it for it in printed("api.md") if "add_clock" in it))
    endless = one_file(
        tmp_path, "b", plugged("rules.add_queue_order(cycle)", "from itertools import cycle")
    )
    for path in (manual, endless):
        assert list(suite.check_mods(read_mod(path))) == ["loading", "the queue and the clock"]


def test_a_setting_and_a_trait_from_data_get_no_warning(tmp_path):
    write(tmp_path / "odd/mod.toml", "[settings.loud]\ndefault = true")
    write(tmp_path / "odd/roles.toml", "[inkcap]\npores = true\nstep = 2\nsprouts = true")
    write(tmp_path / "odd/look.py", "def dress(look):\n    look.settings['odd:loud']")
    assert warnings_of(tmp_path / "odd") == []
