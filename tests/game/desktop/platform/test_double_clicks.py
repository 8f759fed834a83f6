"""The second half of a double click never acts on a control that the first half put under it."""

import pytest

from game.desktop.core.control import Control
from game.desktop.core.scene import Scene
from game.desktop.render.boxes import Box
from tests.game.desktop.hands import Mouse
from tests.game.desktop.platform.test_presses import walk_to

LEFT, RIGHT = Box(100, 100, 50, 50), Box(150, 100, 50, 50)


class Shifting(Scene):
    """Shows one set of controls until its first tap, and another from then on."""

    def __init__(self, app, before, after):
        super().__init__(app)
        self.boxes, self.after, self.pressed = before, after, []

    def draw(self, canvas):
        for name, box in self.boxes.items():
            self.add(name, Control(box, lambda name=name: self.pressed.append(name)))

    def tap(self, x, y):
        super().tap(x, y)
        self.boxes = self.after


def click_twice(driver, first, second=None, gap=0.2):
    driver.inputs.click(*first)
    driver.inputs.lift()
    driver.wait(gap)
    driver.inputs.click(*(second or first))
    driver.inputs.lift()


def middle(driver, name):
    box = driver.controls[name].box
    return box.cx, box.cy


@pytest.mark.parametrize(
    ("before", "after", "x", "gap", "pressed"),
    [
        ({"a": LEFT}, {"b": LEFT}, 145, 0.2, "a"),
        ({"a": LEFT}, {"b": LEFT}, 145, 0.6, "ab"),
        ({}, {"b": LEFT}, 145, 0.2, ""),
        ({"a": LEFT}, {"a": LEFT}, 145, 0.1, "aa"),
        ({"a": LEFT}, {"a": RIGHT}, 155, 0.2, "aa"),
        ({"a": LEFT, "b": RIGHT}, {"a": LEFT, "b": RIGHT}, 155, 0.1, "ab"),
        ({"a": LEFT, "b": RIGHT}, {"a": LEFT, "c": RIGHT}, 155, 0.1, "a"),
    ],
)
def test_only_a_control_that_has_just_come_is_spared(windowless, before, after, x, gap, pressed):
    windowless.app.stack.push(scene := Shifting(windowless.app, before, after))
    click_twice(windowless, (145, 120), (x, 120), gap)
    assert "".join(scene.pressed) == pressed


def test_previous_does_not_go_on_to_leave_the_editor(windowless):
    driver = walk_to(windowless, "shroom-creature")
    click_twice(driver, middle(driver, "previous"))
    assert (driver.screen, driver.scene.step) == ("ShroomEditorScene", "colour")


def test_blank_does_not_go_on_to_paint(windowless):
    driver = walk_to(windowless, "shroom-parts")
    spot = middle(driver, "blank")
    click_twice(driver, spot)
    assert driver.scene.control_at(*spot) == "easel"
    assert not driver.scene.history.now.paint


def test_no_does_not_go_on_to_the_board(windowless):
    driver = walk_to(windowless, "ask-again")
    scene, tap, taps = driver.scene, driver.scene.tap, []
    scene.tap = lambda x, y: (taps.append(scene.control_at(x, y)), tap(x, y))
    click_twice(driver, middle(driver, "question no"))
    assert taps == ["question no"]


def test_cancel_does_not_go_on_to_the_menu_that_takes_its_name(windowless):
    driver = walk_to(windowless, "preview")
    scene, cancel = driver.scene, driver.controls["prompt back"].box
    driver.inputs.click(cancel.cx, cancel.cy)
    driver.wait(0.2)
    menu = driver.controls["prompt back"].box
    driver.inputs.click(min(max(cancel.cx, menu.x + 1), menu.right - 1), cancel.cy)
    assert driver.scene is scene


@pytest.mark.parametrize("screen", ["dice-run", "protect"])
def test_an_answer_at_the_table_does_not_go_on_to_the_next(new_windowless, screen):
    for name in [it for it in walk_to(new_windowless(), screen).controls if "prompt" not in it]:
        driver = walk_to(new_windowless(), screen)
        spot, scene = middle(driver, name), driver.scene
        press, pressed = scene.press, []
        scene.press = lambda it, press=press, pressed=pressed: (pressed.append(it), press(it))
        click_twice(driver, spot, gap=0.4)
        assert set(pressed) <= {name}


def test_a_stepper_counts_every_click(windowless):
    driver = walk_to(windowless, "house-rules")
    name = next(name for name, it in driver.controls.items() if it.nudge and it.point)
    Mouse(driver).reach(name)
    driver.heard.clear()
    click_twice(driver, middle(driver, name), gap=0.1)
    assert driver.heard.count("confirm") == 2
