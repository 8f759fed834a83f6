"""Any number can be typed, dialled or picked, with every device."""

import pytest

from game.desktop.dialogs.number_scene import NumberScene
from game.desktop.ui.number_dial import DIAL, round_numbers
from resources.controls import Intent
from tests.game.desktop.hands import Arrows, Mouse


def ask(driver, value=20, numbers=range(1000)):
    given = []
    driver.app.stack.push(NumberScene(driver.app, "How many?", value, numbers, given.append))
    driver.wait(0.3)
    return given


@pytest.mark.parametrize("hand", [Mouse, Arrows])
@pytest.mark.parametrize(
    ("presses", "number"),
    [
        (["number 50"], 50),
        (["plus", "done"], 21),
        (["digit 1", "digit 0", "digit 7", "done"], 107),
        (["erase", "digit 9", "done"], 29),
    ],
)
def test_a_number_is_picked_stepped_or_keyed_in(windowless, hand, presses, number):
    given = ask(windowless)
    for name in presses:
        hand(windowless).press(name)
    assert (given, windowless.screen) == ([number], "TitleScene")


def test_enter_takes_a_typed_number_wherever_the_pointer_is(windowless):
    given = ask(windowless)
    windowless.scene.type("2x1")
    Mouse(windowless).reach("number 50")
    windowless.key("ENTER")
    assert given == [21]


def test_a_number_out_of_range_is_not_taken_and_back_changes_nothing(windowless):
    given = ask(windowless, 20, range(5, 121))
    for typed in ("3", "\b", "500"):
        windowless.scene.type(typed)
        windowless.key("ENTER")
        assert "done" not in windowless.controls
    windowless.key("ESCAPE")
    assert (given, windowless.screen) == ([], "TitleScene")


def test_the_dial_follows_the_wheel_a_drag_and_a_held_direction(windowless):
    ask(windowless, 20, range(121))
    scene, box = windowless.scene, windowless.controls[DIAL].box
    scene.wheel(Intent.UP)
    assert scene.value == 21
    windowless.click(box.cx, box.cy)
    assert scene.value == 60
    scene.drag(box.right + 50, box.cy)
    assert scene.value == 120
    for _ in range(13):
        scene.repeat(Intent.LEFT)
    assert scene.value == 95


def test_a_short_range_is_offered_whole_and_a_long_one_by_its_round_numbers():
    assert round_numbers(range(2, 7)) == [2, 3, 4, 5, 6]
    assert {0, 1, 10, 20, 50, 100} <= set(round_numbers(range(121)))
