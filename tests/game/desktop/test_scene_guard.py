"""A screen that ignores presses for a moment takes them again afterwards."""

from game.desktop.core.scene import Scene
from tests.game.desktop.hands import Mouse


def test_a_guard_set_long_after_a_screen_opened_is_gone_when_it_is_returned_to(windowless):
    windowless.wait(30)
    title = windowless.scene
    title.guard = title.age + 0.5
    windowless.app.stack.push(Scene(windowless.app))
    windowless.app.stack.pop()
    windowless.wait(0.7)
    Mouse(windowless).press("settings")
    assert windowless.screen == "SettingsScene"
