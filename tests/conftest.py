import os

import pytest

from game.mods import starting


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="run only the tests that are marked slow")


def pytest_collection_modifyitems(config, items):
    def wanted(item):
        return bool(item.get_closest_marker("slow")) == config.getoption("slow")

    config.hook.pytest_deselected(items=[item for item in items if not wanted(item)])
    items[:] = filter(wanted, items)


@pytest.fixture(autouse=True)
def private_home(tmp_path, monkeypatch):
    """No test touches a real player's files."""
    monkeypatch.setenv("SPOREFIELD_HOME", str(tmp_path / "home"))


@pytest.fixture(autouse=True)
def no_mods():
    yield
    starting.start(())


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", "No test may be skipped in CI."
    return report
