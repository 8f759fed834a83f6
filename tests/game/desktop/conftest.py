"""Window tests need a display. They fail without one, and are never skipped."""

import functools

import pytest

from game.desktop.platform import file_manager
from game.phones.addresses import Address
from resources import art
from tests.game.desktop.windowless import WindowlessDriver


@pytest.fixture(scope="session")
def window(tmp_path_factory):
    from game.desktop.game_window import GameWindow

    art.pixels = functools.lru_cache(4096)(art.pixels)  # tests go back and forth between sizes
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SPOREFIELD_SOUND", "off")
        window = GameWindow(tmp_path_factory.mktemp("home"), 0)
    yield window
    window.close()


@pytest.fixture
def new_driver(window, tmp_path_factory):
    from tests.game.desktop.driver import Driver

    def make(seed=5, folder=None):
        if window.get_size() != (1280, 800):
            Driver(window, tmp_path_factory.mktemp("home")).resize(1280, 800)
        return Driver(window, folder or tmp_path_factory.mktemp("home"), seed)

    return make


@pytest.fixture
def driver(new_driver):
    return new_driver()


@pytest.fixture
def new_windowless(tmp_path_factory):
    made = []

    def make(seed=5):
        made.append(WindowlessDriver(tmp_path_factory.mktemp("home"), seed))
        return made[-1]

    yield make
    for driver in made:
        driver.app.close()


@pytest.fixture
def windowless(new_windowless):
    return new_windowless()


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    """As far as a test can tell, this machine has no network."""
    monkeypatch.setattr("game.phones.host.own_addresses", lambda: [Address("127.0.0.1", "lo")])


@pytest.fixture(autouse=True)
def opened(monkeypatch):
    """What the game asked the desktop to open. A test never opens anything."""
    asked = []
    monkeypatch.setattr(file_manager, "show", lambda folder: asked.append(folder.as_uri()))
    return asked
