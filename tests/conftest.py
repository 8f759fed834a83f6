import gc
import os
import sys
from collections import Counter

import pytest

from game.mods import starting
from resources.words import use_language
from tests.disks import Disk

os.environ["PYGLET_AUDIO"] = "silent"  # as the game's commands have it
os.environ["LANGUAGE"] = "en"  # the commands follow the system's language


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="run only the tests that are marked slow")
    parser.addoption(
        "--language",
        metavar="CODE",
        help="run the layout tests, both quick and slow, in this language only",
    )


def pytest_collection_finish():
    """Spare the garbage collector, as the game does once it has started."""
    gc.freeze()
    gc.set_threshold(50_000)


def pytest_collection_modifyitems(config, items):
    cases, wanted, others = Counter(), [], []
    for item in items:
        cases[item.function] += 1
        quick_cases = item.get_closest_marker("slow_after")
        slow = item.get_closest_marker("slow") or (
            quick_cases and cases[item.function] > quick_cases.args[0]
        )
        chosen = config.getoption("language") or bool(slow) == config.getoption("slow")
        (wanted if chosen else others).append(item)
    config.hook.pytest_deselected(items=others)
    items[:] = wanted


@pytest.fixture(autouse=True)
def private_home(tmp_path, monkeypatch):
    """No test touches a real player's files."""
    monkeypatch.setenv("SPOREFIELD_HOME", str(tmp_path / "home"))


@pytest.fixture(autouse=True)
def no_mods():
    yield
    starting.start(())


@pytest.fixture(autouse=True)
def english_again():
    yield
    use_language("en")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    # The other systems skip the tests of what only Linux has, such as /proc.
    if report.skipped and os.environ.get("CI") and sys.platform == "linux":
        report.outcome, report.longrepr = "failed", "No test may be skipped in CI on Linux."
    return report


@pytest.fixture
def disk():
    disk = Disk()
    yield disk
    disk.free()


@pytest.fixture
def dice(monkeypatch):
    """The numbers that the die will show. A roll that is not scripted, or not used, fails."""
    script = []
    monkeypatch.setattr("systems.table.words.dice.roll", lambda world, sides: script.pop(0) - 1)
    yield script
    assert script == []


@pytest.fixture
def impatient(monkeypatch):
    """Have a mod that does not return stopped in a moment."""
    monkeypatch.setattr("game.base.mod_watchdog.LIMIT_SECONDS", 0.12)
    monkeypatch.setattr("game.base.mod_watchdog.TICK_SECONDS", 0.005)
