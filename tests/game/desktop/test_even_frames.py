"""No frame of the busiest turn has much more to do than the others. Work is counted, not timed."""

import pytest
from PIL import Image, ImageChops

from components.lobby import Secrecy
from game.desktop.figures.callouts import Callout, draw_callouts
from game.desktop.render import debris, particles, sprite_batch
from game.desktop.render.boxes import PAGE, Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import ALARM, GOLD
from game.desktop.render.pictures import solid
from game.rounds.history import RoundHistory
from resources import lettering
from resources.art import Cutout
from scripts.benchmarks.staging import FRAME, MOVE, brawl
from systems.field.threats import ThreatSearch
from tests.game.desktop.hands import Mouse
from tests.game.desktop.screens import SCREENS
from tests.game.desktop.screens.walks import FRIENDS
from tests.game.desktop.test_drawing import on_screen


def calls_of(monkeypatch, owner, name):
    calls, real = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given: calls.append(given) or real(*given))
    return calls


def pictures_on(canvas):
    return {mark[0] for layer in canvas.layers for mark in layer}


@pytest.fixture
def brawling(windowless):
    """A party whose next move sets off waves of deaths."""
    SCREENS["preview"][1](Mouse(windowless), FRIENDS)
    windowless.app.change(secrecy=Secrecy.OPEN, warnings=True)
    windowless.app.games.apply_settings()
    windowless.evening.session.replace_round(RoundHistory(brawl()))
    windowless.wait(1)
    return windowless


def frames_of_the_turn(driver):
    """Make the move, and yield each frame's canvas with every picture that was known before it."""
    known = pictures_on(driver.app.compose()) | set(iter(driver.scene.upcoming, None))
    driver.evening.play(next(it for it in driver.evening.actions() if str(it) == MOVE))
    driver.app.update(FRAME)
    while driver.scene.board.busy:
        known |= set(iter(driver.scene.upcoming, None))
        driver.app.update(4 * FRAME)
        canvas = driver.app.compose()
        yield canvas, known
        known |= pictures_on(canvas)


def test_the_log_and_the_notes_are_drawn_during_the_animation(brawling):
    before = pictures_on(brawling.app.compose())
    for canvas, known in frames_of_the_turn(brawling):
        new = pictures_on(canvas) - known
    assert len({it for it in pictures_on(canvas) - before if it[0] is lettering.draw}) > 10
    assert len(new) <= 4, new


def test_the_balconys_faces_are_drawn_before_it_reacts(brawling):
    faces, late = set(), set()
    for canvas, known in frames_of_the_turn(brawling):
        gasping = {it for it in pictures_on(canvas) if "-gasp" in str(it[1])}
        faces, late = faces | gasping, late | (gasping - known)
    assert faces
    assert not late


def test_nothing_is_drawn_ahead_in_the_moves_own_frame(brawling):
    brawling.evening.play(brawling.evening.actions()[0])
    brawling.app.update(FRAME)
    assert brawling.scene.upcoming() is None
    assert brawling.scene.upcoming() is not None


def test_the_next_movers_threats_are_found_during_the_animation(brawling, monkeypatch):
    searches = calls_of(monkeypatch, ThreatSearch, "advance")
    board = brawling.scene.board
    counts = [len(searches) for _ in frames_of_the_turn(brawling)]
    assert board.warns
    assert board.picker.actions
    assert counts[-1] == counts[-2] > 0


def test_a_wave_of_deaths_makes_at_most_one_heap_in_a_frame(brawling, monkeypatch):
    heaps, made = [], calls_of(monkeypatch, debris, "_at_rest")
    for _ in frames_of_the_turn(brawling):
        assert len(made) <= 1
        made.clear()
        heaps.append(len(brawling.scene.board.stage.debris.heaps))
    assert max(heaps) >= 10


def test_a_heap_that_was_expected_flies_like_any_other():
    drawn = []
    for expected in (False, True):
        pieces, canvas = debris.Debris(55), Canvas()
        if expected:
            pieces.expect(debris.MUSHROOM)
            pieces.update(FRAME)
        pieces.throw(debris.MUSHROOM, 300, 200, 1)
        pieces.update(0.9)
        pieces.draw(canvas)
        drawn.append(canvas.layers[0])
    assert len(drawn[0]) == len(debris.MUSHROOM)
    assert drawn[0] == drawn[1]


def test_callouts_that_stay_put_are_spread_out_once(monkeypatch):
    callouts = [Callout(f"Death {number}", 601, 403, ALARM, shown=0.5) for number in range(10)]
    draw_callouts(Canvas(), callouts, PAGE)
    tries, canvas = calls_of(monkeypatch, Box, "gaps"), Canvas()
    for callout in callouts:
        callout.shown = 1
    draw_callouts(canvas, callouts, PAGE)
    assert not tries
    assert len(canvas.labels) == 10  # so none covers another


def test_a_burst_is_listed_in_one_go(monkeypatch):
    spores, canvas, puts = particles.Particles(55), Canvas(), calls_of(monkeypatch, Canvas, "put")
    spores.burst(particles.SPORES, 300, 200)
    spores.draw(canvas)
    assert len(canvas.layers[0]) == particles.SPORES.count
    assert not puts


@pytest.mark.parametrize("alpha", [0.001, 0.5, 1.7])
def test_scattering_lists_what_putting_would(alpha):
    spots, singly, together = [(1, 2, 0.5, 30), (3, 4, 0.001, 0), (5, 6, 2, -9)], Canvas(), Canvas()
    for canvas in (singly, together):
        canvas.opacity, canvas.drop = 0.8, 7
    for x, y, scale, angle in spots:
        singly.put((solid, ()), x, y, sx=scale, angle=angle, tint=GOLD, alpha=alpha, glow=True)
    together.scatter((solid, ()), spots, tint=GOLD, alpha=alpha, glow=True)
    assert together.layers == singly.layers


def speck(zoom, margin):
    """Paint the same 6 by 4 pixels about the anchor, with a clear margin that is not even."""
    image = Image.new("RGBA", (6 + 3 * margin, 4 + 4 * margin))
    image.paste("white", (margin, margin, margin + 6, margin + 4))
    return Cutout(image, -margin - 1, -margin - 1)


def test_clear_margins_are_not_drawn():
    texture = sprite_batch.texture_of((speck, (20,)), 1)
    assert (texture.w, texture.h) == (8, 6)
    assert sprite_batch.texture_of((lettering.draw, (" ", 16, 1.0)), 1).w == 3


def test_a_picture_that_loses_its_margins_keeps_its_place(driver, monkeypatch):
    empty, canvas = Canvas(), Canvas()
    canvas.put((speck, (20,)), 300, 200)
    shots = []
    for shown in (empty, canvas):
        monkeypatch.setattr(driver.app, "compose", lambda shown=shown: shown)
        shots.append(on_screen(driver.window))
    assert ImageChops.difference(*shots).getbbox() == (299, 199, 305, 203)
