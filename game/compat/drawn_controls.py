"""Buttons, steppers and the panel that a dialog sits on."""

import math
from collections.abc import Callable

from game.desktop.core.control import Control
from game.desktop.core.scene import Scene
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import BARK, BUTTON, CREAM, EDGE, FADED, GOLD, WELL, WHITE, blend
from resources.controls import Intent
from resources.words import say


def focus_ring(canvas: Canvas, box: Box, time: float, radius: float = 14) -> None:
    ring = box.inset(-5)
    canvas.panel(ring, None, WHITE, radius=radius + 5, line=3, alpha=0.85 + math.sin(time * 5) / 7)


def plate(scene: Scene, canvas: Canvas, name: str, control: Control, *, lit: bool = False) -> bool:
    """A button with no face, for the caller to draw on. Returns whether it has the focus."""
    focused, box = scene.add(name, control), control.box
    fill = blend(GOLD if lit else BUTTON, WHITE, 0.14 * focused)
    canvas.panel(box, fill, BARK if lit else blend(EDGE, WHITE, 0.12), radius=14)
    if focused:
        focus_ring(canvas, box, scene.app.time)
    return focused


def button(
    scene: Scene,
    canvas: Canvas,
    name: str,
    box: Box,
    label: str,
    press: Callable[[], object] | None,
    icon: str = "",
    *,
    lit: bool = False,
    size: float = 21,
) -> None:
    """With nothing to `press`, it is greyed out."""
    ink = BARK if lit else CREAM
    if press is None:
        canvas.panel(box, WELL, blend(EDGE, WELL, 0.5), radius=14)
        ink = blend(FADED, WELL, 0.45)
    else:
        plate(scene, canvas, name, Control(box, press), lit=lit)
    glyph = (size + 3 + 9 * bool(label)) * bool(icon)
    room = box.w - glyph - min(24, box.w / 5)
    left = box.cx - (min(room, canvas.width(label, size)) + glyph) / 2
    if icon:
        canvas.icon(icon, left + (size + 3) / 2, box.cy, size + 1, ink)
    canvas.text(label, left + glyph, box.cy, size, room, ink)


def back_button(scene: Scene, canvas: Canvas, box: Box) -> None:
    button(scene, canvas, "back", box, say("button.back"), scene.back, "left")


def stepper(
    scene: Scene,
    canvas: Canvas,
    name: str,
    box: Box,
    label: str,
    value: str,
    turn: Callable[[int], object],
) -> None:
    """A row whose value turns with left and right, with a press, or with a tap on either arrow."""
    well = Box(box.right - 296, box.y + 7, 288, box.h - 14)
    way = 1

    def nudge(direction: Intent) -> bool:
        sideways = direction in (Intent.LEFT, Intent.RIGHT)
        if sideways:
            turn(1 if direction is Intent.RIGHT else -1)
        return sideways

    def point(x: float, y: float) -> bool:
        nonlocal way
        way = -1 if well.x - 20 <= x < well.x + well.w / 3 else 1
        return True

    plate(scene, canvas, name, Control(box, lambda: turn(way), nudge, point))
    canvas.text(label, box.x + 20, box.cy, 21, well.x - box.x - 30)
    canvas.panel(well, WELL, WELL, radius=10)
    canvas.icon("left", well.x + 22, well.cy, 18, GOLD)
    canvas.icon("right", well.right - 22, well.cy, 18, GOLD)
    canvas.text(value, well.cx, well.cy, 19, well.w - 80, GOLD, align=0.5)


def dialog(canvas: Canvas, box: Box, title: str) -> None:
    canvas.panel(box, edge=blend(EDGE, GOLD, 0.35), radius=24, line=3)
    canvas.text(title, box.cx, box.y + 46, 32, box.w - 160, GOLD, align=0.5)
    for x in (box.x + 44, box.right - 44):
        canvas.art("fx/glow", x, box.y + 34, 110, tint=GOLD, alpha=0.3, glow=True)
        canvas.art("ui/lantern", x, box.y + 27, 100)
