"""Draws whatever is in the air, and so passes over the panels as well as the felt."""

import math

from game.desktop.core.tweens import smooth, there_and_back
from game.desktop.figures.callouts import draw_callouts
from game.desktop.figures.shroomiez import draw_shroom
from game.desktop.render.canvas import Canvas
from game.desktop.tabletop.speech_bubbles import draw_speech
from game.desktop.tabletop.sprites import TableSprite
from game.desktop.tabletop.table_stage import Flight, TableStage


def draw_flying(canvas: Canvas, stage: TableStage, time: float) -> None:
    canvas.layer()
    for key, sprite in stage.sprites.items():
        if key[0] in ("battle", "held") and not sprite.arrived and sprite.delay <= 0:
            sprite.draw_as_card(canvas)
    for shroom_number, sprite in stage.leaving:
        if shroom_number is None:
            sprite.draw_as_card(canvas)
        else:
            _draw_fading_shroom(canvas, stage, shroom_number, sprite, time)
    for flight in stage.flights:
        if flight.age >= 0:
            _draw_flight(canvas, flight)
    stage.particles.draw(canvas)
    canvas.layer()
    draw_speech(canvas, stage)
    draw_callouts(canvas, stage.callouts, stage.layout.felt)


def _draw_fading_shroom(
    canvas: Canvas, stage: TableStage, number: int, sprite: TableSprite, time: float
) -> None:
    shroom, alpha = stage.view.cast[number].shroom, sprite.alpha
    tilt = 0 if stage.reduced_motion else 9 * math.sin(alpha * 9)
    scale = min(1, 0.4 + alpha * 0.6)
    draw_shroom(canvas, shroom, sprite.goal, time, "dizzy", scale=scale, angle=tilt, alpha=alpha)


def _draw_flight(canvas: Canvas, flight: Flight) -> None:
    origin, target, share = flight.origin, flight.target, smooth(flight.age)
    arc = 0 if flight.fades else 110 * there_and_back(flight.age)
    x = origin.x + (target.x - origin.x) * share
    y = origin.y + (target.y - origin.y) * share - 20 - arc
    alpha = 2 - 2 * flight.age if flight.fades else 1
    canvas.art(flight.art, x, y, 32, angle=400 * share, alpha=alpha)
