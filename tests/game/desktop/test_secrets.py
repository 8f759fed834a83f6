"""What the screen and the speakers give away: nothing."""

import random

import pytest

from components.lobby import Secrecy
from components.world import PUBLIC
from game.desktop.party.field_question import YES
from levels.diagram import diagram
from tests.fields import at, melee, other_secrets
from tests.game.desktop.hands import Arrows, Mouse
from tests.game.desktop.screens import trouble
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
    driver.key("P", "P", *["ENTER"] * 12)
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


def marks(driver):
    driver.app.time = 0
    return [mark for layer in driver.app.compose().layers for mark in layer]


@pytest.mark.parametrize("kind", [Arrows, Mouse])
def test_a_crowd_never_sees_where_a_move_into_grass_goes(new_windowless, kind):
    films = []
    for text in ("step c4 c5", "step c4 d5", "step c4 d4"):
        driver = new_windowless()
        driver.app.change(turn_seconds=None)
        hand, film = kind(driver), []
        trouble.in_a_meadow(hand, FRIENDS)
        move = action(driver, text)
        driver.point_out(move)
        film.append(marks(driver))
        hand.press_tile(move.target)
        film.append(marks(driver))
        assert driver.evening.viewer is PUBLIC
        driver.wait(0.4)
        hand.press(YES)
        assert driver.evening.viewer == 0
        driver.app.compose()
        hand.press_tile(move.target)
        if kind is Mouse:  # the pointer has to leave the hiding place
            driver.wait(0.4)
            hand.press(YES)
        assert (driver.evening.session.round.moves, driver.evening.viewer) == ([text], PUBLIC)
        for _ in range(12):
            film.append(marks(driver))
            driver.wait(0.1)
        films.append(film)
    assert films[0] == films[1] == films[2]


@pytest.mark.parametrize("secrecy", [Secrecy.PASS, Secrecy.CROWD])
def test_warnings_and_questions_tell_nothing_of_hidden_enemies(new_windowless, secrecy):
    films = []
    for lurker, far, cap in (("gL1", "g", "mS1"), ("g", "gS1", "mL1")):
        picture = f"""
            8 | {far} .  .   .  .        .
            6 | .     S1 T1  .  {lurker} {cap}
            4 | .     L0 .   .  S0       .
                a     c  d   e  g        h
        """
        driver = new_windowless()
        driver.app.change(secrecy=secrecy)
        driver.party(FRIENDS[:2], diagram(picture))
        Mouse(driver).take_the_device()
        film = [marks(driver), marks(driver)]
        assert "in danger" in driver.words()
        for text in ("step g4 g5", "step g4 f4", "step c4 c5"):
            driver.point_out(action(driver, text))
            film += [marks(driver), marks(driver)]
        driver.key("ENTER")
        assert YES in driver.controls
        films.append([*film, marks(driver)])
    assert films[0] == films[1]


def test_a_skipped_hand_over_cannot_be_told_from_a_trap_or_a_pass(new_windowless):
    films = {}
    for third in ("drop c3", "pass", "deploy stumpling a1"):
        driver = new_windowless()
        driver.party(FRIENDS[:2], diagram("3 | m\n c"))
        for mine in ("deploy trapper b2", "step b2 c3", third, "step c3 d3"):
            for text in (mine, "pass"):
                Mouse(driver).play(action(driver, text))
                driver.settle()
        films[third] = (driver.evening.handing_over, driver.words())
    assert films["drop c3"] == films["pass"]
    assert (films["pass"][0], films["deploy stumpling a1"][0]) == (True, False)


def test_a_crowd_is_told_to_look_away_before_a_hint(windowless):
    trouble.in_a_meadow(Mouse(windowless), FRIENDS)
    windowless.app.worker.ask = lambda *question: None
    Mouse(windowless).press("prompt hint")
    assert windowless.evening.viewer is PUBLIC
    windowless.wait(0.4)
    Mouse(windowless).press(YES)
    assert windowless.evening.viewer == 0
    assert "thinking it over" in windowless.words()
