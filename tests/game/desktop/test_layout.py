"""No text is clipped, crushed, too small or on top of other text. This needs no window."""

import random

import pytest

from game.desktop.core.devices import Device
from game.formats.settings import TextSize
from levels.lessons import lessons
from levels.rulebook import chapters
from tests.fields import melee
from tests.game.desktop.hands import Mouse
from tests.game.desktop.layout_faults import CROWD, faults
from tests.game.desktop.screens import SCREENS


def test_the_check_catches_bad_text(windowless, monkeypatch):
    driver = windowless

    def draw(canvas):
        canvas.text("off the page", 1250, 20, 20, 300)
        canvas.text("much too long for its place", 100, 100, 20, 60)
        canvas.text("on top", 110, 104, 20, 100)

    monkeypatch.setattr(driver.scene, "draw", draw)
    assert [fault.split()[0] for fault in faults(driver)] == ["clipped:", "crushed", "overlap:"]


@pytest.mark.parametrize("large_text", [False, True])
@pytest.mark.parametrize("screen", SCREENS)
def test_every_screen_with_the_widest_names(new_windowless, screen, large_text):
    driver = new_windowless()
    driver.app.change(large_text=large_text, recent_names=tuple(name[::-1] for name in CROWD))
    SCREENS[screen][1](Mouse(driver), CROWD)
    for driver.app.device in Device:  # each has prompts of its own
        assert list(faults(driver)) == []


@pytest.mark.parametrize("size", TextSize)
@pytest.mark.slow_after(1)
def test_previews_and_the_log_fit_in_crowded_games(new_windowless, size):
    for seed in range(6):
        rng, driver = random.Random(seed), new_windowless()
        driver.app.change(**size.switches)
        driver.party(CROWD, melee(rng, 4))
        while driver.screen == "FieldScene" and len(driver.evening.session.round.turns) < 6:
            driver.key("ENTER")
            actions = driver.evening.actions()
            for action in rng.sample(actions, min(5, len(actions))):
                driver.point_out(action)
                assert list(faults(driver)) == []
            driver.evening.play(rng.choice(actions))
            for _ in range(4):
                driver.wait(0.4)
                assert list(faults(driver)) == []
            driver.settle()


@pytest.mark.parametrize("size", TextSize)
def test_every_page_of_the_rulebook_and_the_lessons_fits(windowless, size):
    driver, hand = windowless, Mouse(windowless)
    driver.app.change(**size.switches)
    hand.press("more")
    hand.press("rulebook")
    for chapter in chapters():
        hand.press(chapter)
        assert list(faults(driver)) == []
    hand.back()
    hand.press("more")
    hand.press("lessons")
    hand.press("deploying")
    for _ in (step for lesson in lessons().values() for step in lesson.steps):
        assert list(faults(driver)) == []
        hand.play(driver.scene.coach.answer)
        driver.settle()
        assert list(faults(driver)) == []
        hand.press("go")
    assert driver.screen == "LessonListScene"
    assert driver.app.settings.lessons_done == tuple(lessons())
