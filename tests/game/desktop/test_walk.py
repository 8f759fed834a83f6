"""Every screen, with each way of playing."""

import pkgutil

import pytest

from game import desktop
from game.desktop.core.scene import Scene
from tests.game.desktop.driver import Pad
from tests.game.desktop.hands import Arrows, Finger, Mouse
from tests.game.desktop.screens import SCREENS
from tests.game.desktop.screens.walks import FRIENDS

HANDS = pytest.mark.parametrize("kind", [Arrows, Pad, Mouse, Finger])
# A pad goes the same ways as the arrows, and a finger as the mouse.
MAIN_HANDS_FIRST = pytest.mark.parametrize(
    "kind", [Arrows, Mouse, *(pytest.param(kind, marks=pytest.mark.slow) for kind in (Pad, Finger))]
)


def test_the_walk_knows_every_scene():
    def leaves(kind):
        below = [it for it in kind.__subclasses__() if it.__module__.startswith("game.desktop")]
        return set().union(*map(leaves, below)) if below else {kind.__name__}

    for module in pkgutil.walk_packages(desktop.__path__, "game.desktop."):
        __import__(module.name)
    # These are opened as they are, though each has a subclass too.
    parents = {"QuestionScene", "FieldScene", "SignInScene"}
    assert leaves(Scene) | parents == {scene for scene, _ in SCREENS.values()}


def arrive(driver, kind, screen):
    hand, (scene, walk) = kind(driver), SCREENS[screen]
    driver.app.change(turn_seconds=None)
    walk(hand, FRIENDS)
    assert driver.screen == scene
    driver.evening.tick = lambda seconds: None  # the walk may take longer than a count-in
    return hand, driver, driver.scene


@MAIN_HANDS_FIRST
@pytest.mark.parametrize("screen", SCREENS)
def test_each_control_is_reached_and_the_screen_is_left(new_driver, kind, screen):
    hand, driver, here = arrive(new_driver(), kind, screen)
    scene, pointer = driver.screen, issubclass(kind, Mouse)
    names = list(driver.controls)
    if not pointer and here.focus.startswith("option"):
        names = [name for name in names if name.startswith("option")]
    if not pointer and here.focus == "reveal":
        names = ["reveal"]  # any direction is the first press; the menu has the rest
    assert names
    for name in names:
        if name not in driver.controls:  # the walk has moved it off the screen
            hand, driver, here = arrive(new_driver(), kind, screen)
        hand.reach(name)
        assert (driver.scene, here.focus) == (here, name)
    for _ in range(3):
        if driver.scene is here and scene != "TitleScene":
            hand.back()
    assert (driver.scene is here) == (scene == "TitleScene")


@HANDS
def test_a_name_is_spelled_and_a_diagonal_step_is_played(driver, kind):
    hand = kind(driver)
    for name in (
        "play",
        "begin",
        "join",
        "badge 2",
        "key 25",
        "key 14",
        "key 0",
        "erase",
        "key 30",
        "done",
    ):
        hand.press(name)
    hand.press("join")
    hand.press("name 0")
    assert [(p.name, p.badge) for p in driver.evening.session.lobby.people] == [
        ("Zoé", 2),
        ("Fern", 0),
    ]
    hand.press("start")
    for text in ("deploy trapper b2", "pass", "step b2 c3"):
        driver.settle()
        hand.play(next(a for a in driver.evening.session.round.actions(0) if str(a) == text))
    assert [cap.at for cap in driver.evening.session.round.view(0).gangs[0].mushrooms] == [
        2 * 16 + 2
    ]
