"""The square that a Shroom is painted on, with a pointer or with a pen that the arrows steer."""

from collections.abc import Callable

from components.table.pieces import Shroom
from game.desktop.core.control import Control
from game.desktop.core.scene import Scene
from game.desktop.figures.shroomiez import draw_shroom
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import BARK, GOLD, WHITE, Colour
from game.desktop.tabletop.layout import Spot
from game.desktop.ui.buttons import focus_ring
from game.workshop import painting
from game.workshop.history import UndoHistory
from game.workshop.painting import ERASER, Point
from resources import shroom_paint as paint
from resources.controls import DIRECTIONS, Intent

EASEL = "easel"
PAPER = (208, 222, 204)
WIDTHS = (7, 16, 38)
PEN_STEP = 12


def paint_colour(index: int) -> Colour:
    red, green, blue = bytes.fromhex(paint.PALETTE[index][1:])
    return red, green, blue


class PaintArea:
    def __init__(self, scene: Scene, box: Box, history: UndoHistory[Shroom]) -> None:
        self._scene, self._box, self._history = scene, box, history
        self.tool, self.colour, self.width, self.mirror = "brush", 6, WIDTHS[1], False
        self.steering = False  # the arrows move the pen, and not the focus
        self.pen: Point = (paint.SIDE / 2, paint.SIDE / 2)
        self.line: list[Point] = []  # the stroke being drawn

    def draw(self, canvas: Canvas) -> None:
        box, scale = self._box, self._box.w / paint.SIDE
        canvas.panel(box.inset(-5), PAPER, BARK, radius=8, line=4)
        unit = box.w / paint.UNITS
        draw_shroom(
            canvas,
            self._history.now,
            Spot(box.x - paint.LEFT * unit, box.y - paint.TOP * unit, 100 * unit),
            None,
        )
        canvas.layer()
        tint, alpha = (WHITE, 0.5) if self.tool == "eraser" else (paint_colour(self.colour), 1)
        for line in self._both(self.line):
            for x, y in line:
                canvas.art(
                    "ui/dab",
                    box.x + x * scale,
                    box.y + y * scale,
                    self.width * scale,
                    tint=tint,
                    alpha=alpha,
                )
        canvas.layer()
        if self.mirror:
            canvas.panel(Box(box.cx - 1, box.y, 2, box.h), None, BARK, radius=1, line=1, alpha=0.3)
        nudge: Callable[[Intent], bool] | None = self._steer if self.steering else None
        if self._scene.add(EASEL, Control(box, self._press, nudge, self._point)):
            focus_ring(canvas, box.inset(-4), self._scene.app.time, 6)
            ring = Box.around(
                box.x + self.pen[0] * scale, box.y + self.pen[1] * scale, *[self.width + 10] * 2
            )
            canvas.panel(ring.inset(-2), None, BARK, radius=ring.w / 2 + 2, line=6)
            canvas.panel(ring, None, GOLD if self.line else WHITE, radius=ring.w / 2, line=2)

    def touch(self) -> None:
        """The pointer has been pressed on the paper."""
        self.steering = False
        self.lift()
        self._lower()

    def drag(self, x: float, y: float) -> None:
        if self.line and not self.steering:
            self._move_to(self._on_paper(x, y))

    def lift(self) -> None:
        line, self.line, shroom = self.line, [], self._history.now
        for points in self._both(line) if line else ():
            shroom = painting.stroke(
                shroom, points, ERASER if self.tool == "eraser" else self.colour, self.width
            )
        self._history.change(shroom)

    def stop(self) -> bool:
        """Returns whether the pen was being steered."""
        self.lift()
        was, self.steering = self.steering, False
        return was

    def _press(self) -> None:
        if not self.steering:
            self.steering = True
        elif self.line:
            self.lift()
        else:
            self._lower()

    def _lower(self) -> None:
        if self.tool != "fill":
            self.line = [self.pen]
            return
        shroom = self._history.now
        for (point,) in self._both([self.pen]):
            shroom = painting.fill(shroom, point, self.colour)
        self._history.change(shroom)

    def _point(self, x: float, y: float) -> bool:
        self.stop()
        self.pen = self._on_paper(x, y)
        return True

    def _steer(self, direction: Intent) -> bool:
        across, down = DIRECTIONS[direction]
        self._move_to((self.pen[0] + across * PEN_STEP, self.pen[1] + down * PEN_STEP))
        return True

    def _move_to(self, point: Point) -> None:
        (x, y), to_x, to_y = self.pen, *(max(0, min(paint.SIDE - 1, value)) for value in point)
        self.pen = (to_x, to_y)
        if self.line:  # close enough together to look like a line while it is still dabs
            steps = int(max(abs(to_x - x), abs(to_y - y)) / (self.width / 3)) + 1
            self.line += [
                (x + (to_x - x) * n / steps, y + (to_y - y) * n / steps)
                for n in range(1, steps + 1)
            ]
        self._scene.app.request_redraw()

    def _on_paper(self, x: float, y: float) -> Point:
        scale = paint.SIDE / self._box.w
        return (x - self._box.x) * scale, (y - self._box.y) * scale

    def _both(self, line: list[Point]) -> list[list[Point]]:
        return [line, painting.mirrored(line)] if self.mirror else [line]
