"""No text is clipped, crushed, too small or on top of other text."""

import itertools
import random

import pytest

from game.desktop.render.boxes import PAGE
from levels.lessons import lessons
from levels.rulebook import chapters
from resources import lettering
from tests.fields import melee
from tests.game.desktop.driver import Arrows, Mouse, Pad
from tests.game.desktop.screens import SCREENS

SIZES = [(1280, 800), (1280, 720), (1920, 1080), (3840, 2160)]
WIDEST = sorted("WMЖШЩЮΜ語あ", key=lettering.width)[-3:]
CROWD = [WIDEST[-1] * 4 + "".join(end) for end in itertools.product(WIDEST[::-1], repeat=4)][:34]


def faults(driver):
    scene, names = driver.scene, []
    driver.app.compose()  # a lost focus composes it twice
    scene.add = lambda name, control: names.append(name) or type(scene).add(scene, name, control)
    labels = driver.app.compose().labels
    del scene.add
    if len(set(names)) < len(names):
        yield f"two controls have one name: {names}"
    controls = [
        c.box for name, c in driver.scene.controls.items() if name not in ("board", "reveal")
    ]
    for label in labels:
        box, named = label.box, CROWD[0][:4] in label.text
        if label.spills or box.kept_in(PAGE) != box:
            yield f"clipped: {label.text}"
        if label.size < 16 or label.squeeze < (0.7 if named else 0.9):
            yield f"crushed to {label.size} x {label.squeeze:.2f}: {label.text}"
        afloat = label.text == driver.app.notices.text  # on a panel of its own, over everything
        if not afloat and any(max(box.gaps(c)) < -1 and box.kept_in(c) != box for c in controls):
            yield f"across a button's edge: {label.text}"
    for one, other in itertools.combinations(labels, 2):
        if max(one.box.gaps(other.box)) < -0.5:
            yield f"overlap: {one.text} / {other.text}"


def test_the_check_catches_bad_text(driver, monkeypatch):
    def draw(canvas):
        canvas.text("off the page", 1250, 20, 20, 300)
        canvas.text("much too long for its place", 100, 100, 20, 60)
        canvas.text("on top", 110, 104, 20, 100)

    monkeypatch.setattr(driver.scene, "draw", draw)
    assert [fault.split()[0] for fault in faults(driver)] == ["clipped:", "crushed", "overlap:"]


@pytest.mark.parametrize("large_text", [False, True])
@pytest.mark.parametrize("screen", SCREENS)
def test_every_screen_with_the_widest_names(new_driver, screen, large_text):
    for kind in (Mouse, Arrows, Pad):
        driver = new_driver()
        driver.app.change(large_text=large_text, recent_names=tuple(name[::-1] for name in CROWD))
        SCREENS[screen][1](kind(driver), CROWD)
        assert list(faults(driver)) == []


@pytest.mark.parametrize("size", SIZES)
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


@pytest.mark.parametrize("large_text", [False, True])
def test_previews_and_the_log_fit_in_crowded_games(new_driver, large_text):
    for seed in range(6):
        rng, driver = random.Random(seed), new_driver()
        driver.app.change(large_text=large_text)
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


@pytest.mark.parametrize("large_text", [False, True])
def test_every_page_of_the_rulebook_and_the_lessons_fits(driver, large_text):
    hand = Mouse(driver)
    driver.app.change(large_text=large_text)
    hand.press("rulebook")
    for chapter in chapters():
        hand.press(chapter)
        assert list(faults(driver)) == []
    hand.back()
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
