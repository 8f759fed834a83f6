import pytest

from tests.game.phones.browsers import chromium, phones_in
from tests.game.phones.hosts import RunningHost


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def phones(browser):
    with phones_in(browser) as phones:
        yield phones


@pytest.fixture
def running(tmp_path):
    running = RunningHost(tmp_path / "home")
    yield running
    running.close()
