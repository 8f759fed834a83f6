"""A scene or a script written against the last release is still given its input and its frames."""

import itertools

import pytest
from pyglet.window import key

from game.desktop.core.scene import Scene
from game.desktop.render.canvas import Canvas


def own_scene(app, **attributes):
    typed = []
    methods = {"draw": lambda self, canvas: None, "type": lambda self, text: typed.append(text)}
    app.stack.push(type("Own", (Scene,), methods | attributes)(app))
    return typed


@pytest.mark.parametrize("typing", [True, False])
def test_a_scene_is_still_told_of_a_backspace(driver, typing):
    typed = own_scene(driver.app, typing=typing)
    driver.event("on_text_motion", key.MOTION_BACKSPACE)
    driver.event("on_text_motion", key.MOTION_DELETE)
    assert typed == ["\b"]


def test_a_scene_that_always_names_the_same_picture_does_not_hang(driver):
    canvas, asked = Canvas(), itertools.count()
    canvas.text("Soon", 0, 0, 20, 100)

    def upcoming(self):
        assert next(asked) < 10_000, "the frame would never end"
        return canvas.layers[0][0][0]

    own_scene(driver.app, upcoming=upcoming)
    for _ in range(2):
        driver.window.on_update(0.01)


def test_a_script_need_not_let_go_of_a_key_before_it_types(driver):
    typed = own_scene(driver.app)
    driver.window.inputs.key("J")
    for letter in "jZoë J2":
        driver.window.inputs.text(letter)
    assert "".join(typed) == "Zoë J2"
