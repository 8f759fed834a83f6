"""The prompts and the table of controls show the buttons of the pad that was used last."""

import pytest

from game.desktop.platform.pad_models import PadFamily
from game.desktop.render import pictures
from game.desktop.ui.pad_glyphs import GLYPHS
from resources import art
from resources.controls import PAD_BUTTONS
from tests.game.desktop.hands import Mouse
from tests.game.desktop.platform.fake_pads import (
    DUALSENSE,
    HID_NINTENDO,
    HID_PLAYSTATION,
    STEAM_VIRTUAL,
    SWITCH_PRO,
)
from tests.game.desktop.platform.test_pads import PLAYERS, nudge, plug, unplug
from tests.game.desktop.screens import SCREENS, walks


def marks(driver):
    """List the marks on the pad glyphs that are on screen. Each is drawn after its plate."""
    drawn = [mark[0] for layer in driver.app.compose().layers for mark in layer]
    names = [details[0] for maker, details in drawn if maker is pictures.drawing]
    glyphs = [name.removeprefix("pad/") for name in names if name.startswith("pad/")]
    return " ".join(glyphs[1::2])


@pytest.mark.parametrize("family", PadFamily)
def test_every_button_has_a_drawing_of_its_own(family):
    glyphs = [GLYPHS[family][button] for button in PAD_BUTTONS]
    assert len({(glyph.mark, glyph.plate) for glyph in glyphs}) == len(PAD_BUTTONS)
    for name in {name for glyph in glyphs for name in (glyph.mark, glyph.plate)}:
        assert art.layer(f"pad/{name}", 0.28).image.getbbox()


def test_the_prompts_follow_the_pad_that_was_used_last(driver):
    pads = [
        (plug(driver, DUALSENSE, HID_PLAYSTATION), "cross circle square l3 triangle l1"),
        (plug(driver), "a b x ls y lb"),
        (plug(driver, SWITCH_PRO, HID_NINTENDO), "a b x ls y l"),
        (plug(driver, STEAM_VIRTUAL), "a b x l3 y l1"),
    ]
    walks.moving(Mouse(driver), PLAYERS)
    driver.wait(0.7)
    assert marks(driver) == ""
    for pad, expected in pads:
        nudge(driver, pad)
        assert marks(driver) == expected


def test_the_table_of_controls_shows_a_pad_that_is_there(driver):
    SCREENS["controls"][1](Mouse(driver), PLAYERS)
    sony = plug(driver, DUALSENSE, HID_PLAYSTATION)
    assert marks(driver) == "cross circle menu create square triangle l1 l3 r1"
    assert "Options" in driver.words()
    nudge(driver, sony)
    plug(driver, SWITCH_PRO, HID_NINTENDO)
    assert marks(driver).startswith("cross")
    unplug(driver, sony)
    assert marks(driver).startswith("a b plus minus x y l ls r")
