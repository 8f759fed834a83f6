"""The walk-throughs in docs/architecture.md work, and the page names only what exists."""

import re
from pathlib import Path

import pytest

from tests.game.desktop.hands import Arrows
from tests.game.desktop.layout_faults import CROWD, faults

ROOT = Path(__file__).parents[3]
PAGE = (ROOT / "docs" / "architecture.md").read_text("utf-8")
RULE, RULE_TEST, SEATS, SCREEN = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


def run(*blocks):
    names = {"__name__": "walk_through"}
    for block in blocks:
        exec(block, names)
    return names


def test_add_a_rule():
    assert "PatchGone" in repr(run(RULE, RULE_TEST)["round_"].events(None))
    with pytest.raises(AssertionError):
        run("def plugin(rules): pass", RULE_TEST)


def test_a_round_through_seats():
    assert run(SEATS)["party"].lobby.result is not None


def test_add_a_screen(windowless):
    for name in CROWD:
        windowless.evening.session.sign_in(name)
    windowless.app.stack.push(run(SCREEN)["RollCallScene"](windowless.app))
    assert list(faults(windowless)) == []
    Arrows(windowless).press("person 2")
    assert windowless.app.notices.text == CROWD[2]
    Arrows(windowless).press("back")
    assert windowless.screen == "TitleScene"


def test_every_file_and_class_that_it_names_exists():
    folders = ("components", "game", "levels", "resources", "systems", "tests", "mods")
    files = [path for folder in folders for path in (ROOT / folder).rglob("*.py")]
    paths = "\n".join(path.as_posix() for path in files)
    source = "\n".join(path.read_text("utf-8") for path in files if "compat" not in path.parts)
    named = set(re.findall(r"`([\w/]+\.py|[\w/]+/|[A-Z][a-z]\w+)`", PAGE)) - {"resources/text/en/"}
    assert len(named) > 60
    assert [it for it in named if f"/{it}" not in paths and f"class {it}" not in source] == []
