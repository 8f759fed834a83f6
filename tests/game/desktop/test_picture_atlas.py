"""The shared atlas holds a field's pictures without growing, and makes room without painting."""

import random
from itertools import combinations

import pytest
from pyglet.image.atlas import AllocatorException

from game.desktop.render import picture_atlas, sprite_batch
from game.desktop.render.picture_atlas import Skyline
from resources import lettering
from tests.game.desktop.hands import Mouse
from tests.game.desktop.screens import SCREENS
from tests.game.desktop.screens.walks import FRIENDS
from tests.game.desktop.test_drawing import differ, on_screen


def test_text_and_plates_are_packed_closely_and_never_overlap():
    luck, skyline, boxes = random.Random(1), Skyline(1600), []
    while not skyline.nearly_full:
        w, h = luck.randrange(10, 260), luck.choice([28, 30, 34, 60, luck.randrange(1, 280)])
        x, y = skyline.alloc(w, h)
        boxes.append((x, y, x + w, y + h))
    assert all(right <= 1600 and top <= 1600 for _, _, right, top in boxes)
    assert not any(
        a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]
        for a, b in combinations(boxes, 2)
    )
    assert sum((right - x) * (top - y) for x, y, right, top in boxes) > 1600 * 1600 / 2


@pytest.mark.parametrize("size", [(321, 1), (1, 321)])
def test_a_picture_with_no_room_is_refused_as_arcade_expects(size):
    skyline = Skyline(320)
    with pytest.raises(AllocatorException):
        skyline.alloc(*size)
    assert skyline.nearly_full


@pytest.mark.parametrize("detail", [1, pytest.param(1.35, marks=pytest.mark.slow)])
def test_what_is_drawn_ahead_for_a_field_is_still_there_when_it_is_needed(driver, detail):
    driver.resize(round(1280 * detail), round(800 * detail))
    SCREENS["preview"][1](Mouse(driver), FRIENDS)
    on_screen(driver.window)  # the window is shared, and a frame drops an earlier test's mod art
    renderer = driver.window.renderer
    renderer.start_afresh()
    size, ahead = renderer._atlas.size, list(iter(driver.scene.upcoming, None))
    for picture in ahead:
        renderer.prepare(picture)
    for _ in range(2):
        on_screen(driver.window)
    assert len(ahead) > 150
    assert all(map(renderer.has, ahead))
    assert renderer._atlas.size == size


def test_a_full_atlas_drops_only_what_is_not_showing(driver, monkeypatch):
    SCREENS["preview"][1](Mouse(driver), FRIENDS)
    renderer, before = driver.window.renderer, on_screen(driver.window)
    spare = (lettering.draw, ("Long gone", 16, 1.0))
    renderer.prepare(spare)
    renderer._atlas.skyline.nearly_full = True
    monkeypatch.setattr(sprite_batch, "texture_of", lambda *_: pytest.fail("It painted again."))
    assert not differ(before, on_screen(driver.window))
    assert not renderer.has(spare)
    assert not renderer._atlas.skyline.nearly_full
    assert len(renderer._atlas.textures) == sum(
        not texture.own_batch for texture in renderer._textures.values()
    )


def test_an_atlas_that_overflows_within_one_frame_grows_and_loses_nothing(driver, monkeypatch):
    whole = driver.picture()
    with monkeypatch.context() as patch:
        patch.setattr(picture_atlas, "SIDE", 320)
        cramped, side = driver.picture(), driver.window.renderer._atlas.width
    driver.window.renderer.start_afresh()  # the window is shared with other tests
    assert side > 320
    assert not differ(whole, cramped)
