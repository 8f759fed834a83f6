"""What the screen and the speakers give away: nothing."""

import random

import pytest

from components.lobby import Secrecy
from components.world import PUBLIC
from levels.diagram import diagram
from tests.fields import at, melee, other_secrets
from tests.game.desktop.hands import Mouse
from tests.game.desktop.screens.walks import FRIENDS, action

HIDDEN = """
7 | mT0 .    .    .
5 | .   gS1  g    .
4 | .   gS0  g    .
1 | .   .    .    mL0
    c   d    e    f
"""
QUIET = ["pass", "drop c7", "drop f1", "step d4 e4", "step d4 d5"]


def frames(driver, viewer_moves):
    """The hand-over, the private view, the danger map, and each preview."""
    yield driver.picture()
    driver.key("ENTER", "X")
    yield driver.picture()
    for move in viewer_moves(driver.evening.actions()):
        driver.point_out(move)
        yield driver.picture()


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.slow_after(2)
def test_positions_that_differ_only_in_secrets_give_the_same_pixels(new_driver, seed):
    rng = random.Random(seed)
    position = melee(rng, 2 + seed % 3)
    twin = other_secrets(rng, position, 0)
    assert twin != position
    films = []
    for world in (position, twin):
        driver = new_driver()
        driver.party(FRIENDS[: len(world.gangs)], world)
        films.append(
            [
                hash(f.tobytes())
                for f in frames(driver, lambda actions: actions[1 :: len(actions) // 5 + 1])
            ]
        )
    assert films[0] == films[1]
    assert len(set(films[0])) > 2


@pytest.mark.parametrize("skip", [False, True])
def test_after_a_secret_move_the_room_sees_and_hears_the_same(new_driver, skip):
    records = set()
    for text in QUIET:
        driver = new_driver()
        driver.party(FRIENDS[:2], diagram(HIDDEN))
        driver.key("ENTER")
        driver.heard.clear()
        Mouse(driver).play(action(driver, text))
        ticks = 0
        if skip:
            driver.key("E")
        while driver.evening.viewer is not PUBLIC:
            driver.wait()
            ticks += 1
        driver.app.time = 0  # choosing took longer for some moves than for others
        records.add((hash(driver.picture().tobytes()), ticks, tuple(driver.heard)))
    assert len(records) == 1
    assert records.pop()[2][0] == "quiet"


def test_the_first_frame_of_a_hand_over_shows_nothing_of_the_last_players_view(driver):
    driver.party(FRIENDS[:2], diagram(HIDDEN))
    driver.key("ENTER", "X")
    Mouse(driver).play(action(driver, "step d4 d5"))
    driver.wait(0.2)
    assert "Bump!" in driver.words()
    while driver.evening.viewer is not PUBLIC:
        driver.wait()
    assert "bump" not in driver.words().lower()
    assert "Mara made no visible move" in driver.words()
    assert set(driver.scene.board.stage.mushrooms) == {at("c7"), at("f1")}


def test_the_first_press_only_opens_the_view_and_a_hasty_one_does_not(driver):
    driver.party(FRIENDS[:2], diagram(HIDDEN))
    driver.click(*driver.centre("c7"))
    assert (driver.evening.viewer, driver.scene.board.picker.selected) == (0, None)
    driver.key("P", "P", "ENTER", "ENTER")
    assert driver.evening.session.round.view(PUBLIC).to_move == 1
    assert driver.evening.viewer is PUBLIC


@pytest.mark.parametrize("away", ["ESCAPE", "J", "on_deactivate"])
def test_anything_that_covers_a_private_view_closes_it(driver, away):
    driver.party(FRIENDS[:2], diagram(HIDDEN))
    driver.key("ENTER")
    field = driver.scene
    driver.app.compose()
    assert at("d4") in field.board.stage.mushrooms
    driver.event(away) if away.startswith("on") else driver.key(away)
    driver.app.compose()
    assert at("d4") not in field.board.stage.mushrooms


def test_in_crowd_play_a_peek_ends_with_the_turn(driver):
    driver.app.change(secrecy=Secrecy.CROWD)
    driver.party(FRIENDS[:2], diagram(HIDDEN))
    assert driver.evening.actions()
    driver.key("SPACE")
    assert driver.evening.viewer == 0
    Mouse(driver).play(action(driver, "step d4 e4"))
    driver.settle()
    assert driver.evening.viewer is PUBLIC
