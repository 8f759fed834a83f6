"""The page fills the real window at any size."""

import pytest

from tests.game.desktop.hands import Mouse
from tests.game.desktop.layout_faults import CROWD, faults
from tests.game.desktop.screens import SCREENS

SIZES = [(1280, 800), (1280, 720), (1920, 1080), (3840, 2160)]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.slow_after(1)
def test_at_each_size_text_lands_in_the_window_and_controls_can_be_clicked(new_driver, size):
    for screen in ("count-in", "preview", "round-end", "sign-in"):
        driver = new_driver()
        SCREENS[screen][1](Mouse(driver), CROWD)
        assert screen == "sign-in" or len(driver.evening.session.lobby.balcony) == 30
        driver.resize(*size)
        picture, renderer = driver.picture(), driver.window.renderer
        assert picture.size == size
        assert renderer.detail == renderer.zoom == min(size[0] / 1280, size[1] / 800)
        assert list(faults(driver)) == []
        for label in driver.window.canvas.labels:
            left, top = renderer.to_window(label.box.x, label.box.y)
            right, bottom = renderer.to_window(label.box.right, label.box.bottom)
            assert 0 <= left < right <= size[0]
            assert 0 <= bottom < top <= size[1]
            ink = picture.crop((left, size[1] - top, right + 1, size[1] - bottom)).convert("L")
            darkest, lightest = ink.getextrema()
            assert lightest - darkest > 30, label.text
        name = list(driver.controls)[-1]
        Mouse(driver).reach(name)
        assert driver.scene.focus == name
