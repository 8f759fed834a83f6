"""Turns a pointer, or a pen that the arrows steer, into strokes of paint on a Shroom."""

from collections.abc import Callable

from components.table.pieces import Shroom
from game.desktop.render.boxes import Box
from game.formats.shroom_files import has_room
from game.storage.undo_history import UndoHistory
from game.workshop import painting, part_painting
from game.workshop.painting import ERASER, Point
from resources.controls import DIRECTIONS, Intent
from resources.shroom_paint import SIDE
from resources.words import say

TOOLS = ("brush", "eraser", "fill")
WIDTHS = (7, 16, 38)
PEN_STEP = 12
_FIRST_COLOUR = 6  # red


class Painter:
    """Remembers the tool and the pen, and adds each finished stroke to the Shroom as one change.

    The pen and the stroke are in pixels of the Shroom's paint. A pointer's place is on the screen.
    """

    def __init__(
        self,
        history: UndoHistory[Shroom],
        pen_moved: Callable[[], object],
        tell: Callable[[str], object],
    ) -> None:
        """`tell` is given a notice for the player if the Shroom can hold no more paint."""
        self._history, self._pen_moved, self._tell = history, pen_moved, tell
        self._paper = Box(0, 0, SIDE, SIDE)
        self.tool, self.colour, self.width, self.mirror = "brush", _FIRST_COLOUR, WIDTHS[1], False
        self.steering = False  # the arrows move the pen, and not the focus
        self.pen: Point = (SIDE / 2, SIDE / 2)
        self.line: list[Point] = []  # the stroke being drawn; empty while the pen is up

    def choose_tool(self, tool: str) -> None:
        self.tool = tool

    def choose_width(self, width: int) -> None:
        self.width = width

    def choose_colour(self, index: int) -> None:
        """Choosing a colour also swaps the eraser for the brush."""
        self.colour = index
        if self.tool == "eraser":
            self.tool = "brush"

    def toggle_mirror(self) -> None:
        self.mirror = not self.mirror

    def place_paper(self, box: Box) -> None:
        """Take the paper's place on the screen, for this frame."""
        self._paper = box

    def point(self, x: float, y: float) -> bool:
        """Put the pen under a pointer that is over the paper. A tap there may always press."""
        self.stop()
        self.pen = self._on_paper(x, y)
        return True

    def touch(self) -> None:
        """Start a stroke, because the pointer has been pressed on the paper."""
        self.stop()
        self._lower()

    def drag(self, x: float, y: float) -> None:
        if self.line and not self.steering:
            self._move_to(self._on_paper(x, y))

    def press(self) -> None:
        """The first press of Confirm takes hold of the pen. Later ones lower it and lift it."""
        if not self.steering:
            self.steering = True
        elif self.line:
            self.lift()
        else:
            self._lower()

    def steer(self, direction: Intent) -> bool:
        """Move the pen one step. Returns True, since the arrow must not move the focus too."""
        (x, y), (across, down) = self.pen, DIRECTIONS[direction]
        self._move_to((x + across * PEN_STEP, y + down * PEN_STEP))
        return True

    def lift(self) -> None:
        """Finish the stroke, if there is one, and paint it on to the Shroom."""
        if not self.line:
            return
        shroom, colour = self._history.now, ERASER if self.tool == "eraser" else self.colour
        for line in self.with_mirror_image(self.line):
            shroom = part_painting.stroke(shroom, line, colour, self.width)
        self.line = []
        self._keep(shroom)

    def stop(self) -> bool:
        """Lift the pen and let go of it. Returns whether it was being steered."""
        self.lift()
        was_steering, self.steering = self.steering, False
        return was_steering

    def with_mirror_image(self, line: list[Point]) -> list[list[Point]]:
        """Return a line, and also its reflection if the mirror is on."""
        return [line, painting.mirrored(line)] if self.mirror else [line]

    def _lower(self) -> None:
        if self.tool != "fill":
            self.line = [self.pen]
            return
        shroom = self._history.now
        for (point,) in self.with_mirror_image([self.pen]):
            shroom = part_painting.fill(shroom, point, self.colour)
        self._keep(shroom)

    def _keep(self, shroom: Shroom) -> None:
        if has_room(shroom):
            self._history.change(shroom)
        else:
            self._tell(say("shroom.too_much_paint"))

    def _move_to(self, point: Point) -> None:
        x, y = self.pen
        to_x, to_y = (max(0, min(SIDE - 1, value)) for value in point)
        self.pen = (to_x, to_y)
        if self.line:  # the points are close enough together for their dabs to look like a line
            steps = int(max(abs(to_x - x), abs(to_y - y)) / (self.width / 3)) + 1
            self.line += [
                (x + (to_x - x) * step / steps, y + (to_y - y) * step / steps)
                for step in range(1, steps + 1)
            ]
        self._pen_moved()

    def _on_paper(self, x: float, y: float) -> Point:
        scale = SIDE / self._paper.w
        return (x - self._paper.x) * scale, (y - self._paper.y) * scale
