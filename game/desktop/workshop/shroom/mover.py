"""Turns a drag, or steering with the arrows, into a new place for one of a Shroom's parts."""

from collections.abc import Callable

from components.table.pieces import Shroom
from game.desktop.render.boxes import Box
from game.storage.undo_history import UndoHistory
from game.workshop import placing
from game.workshop.painting import Point
from resources.controls import DIRECTIONS, Intent
from resources.shroom_paint import SIDE

STEP = 8  # how far an arrow moves a part
_WOBBLE = 5  # a finger that only taps may move this far


class Mover:
    """Remembers which part is chosen and how far it has been carried. Each carry is one change.

    Distances are in pixels of the paper. A pointer's place is on the screen.
    """

    def __init__(self, history: UndoHistory[Shroom], moved: Callable[[], object]) -> None:
        self._history, self._moved = history, moved
        self._paper = Box(0, 0, SIDE, SIDE)
        self._wanted = "cap"
        self._grip: Point | None = None  # where a pointer took hold
        self.steering = False  # the arrows move the part, and not the focus
        self.carried: Point = (0, 0)

    @property
    def chosen(self) -> str:
        """This is the chosen part's place, or another's if that has been taken off."""
        places = [piece.place for piece in placing.movable(self._history.now)]
        return self._wanted if self._wanted in places else next(iter(places), "")

    def choose(self, place: str) -> None:
        self._wanted = place

    def place_paper(self, box: Box) -> None:
        """Take the paper's place on the screen, for this frame."""
        self._paper = box

    def touch(self, x: float, y: float) -> None:
        """Take hold of the part under a pointer that has been pressed."""
        self.stop()
        point = self._on_paper(x, y)
        if place := placing.place_at(self._history.now, point, self.chosen):
            self._wanted, self._grip = place, point

    def drag(self, x: float, y: float) -> None:
        if self._grip is None:
            return
        (to_x, to_y), (from_x, from_y) = self._on_paper(x, y), self._grip
        if any(self.carried) or max(abs(to_x - from_x), abs(to_y - from_y)) > _WOBBLE:
            self.carried = (to_x - from_x, to_y - from_y)
            self._moved()

    def release(self) -> None:
        if not self.steering:
            self.stop()

    def press(self) -> None:
        """Confirm picks the chosen part up, and then puts it down."""
        self.steering = not self.stop() and bool(self.chosen)

    def steer(self, direction: Intent) -> bool:
        """Carry the part one step. Returns True, since the arrow must not move the focus too."""
        x, y = (
            max(-SIDE / 2, min(SIDE / 2, far + way * STEP))
            for far, way in zip(self.carried, DIRECTIONS[direction], strict=True)
        )
        self.carried = (x, y)
        self._moved()
        return True

    def stop(self) -> bool:
        """Put the part down where it is. Returns whether it was being steered."""
        if any(self.carried):
            self._history.change(placing.moved(self._history.now, self.chosen, self.carried))
        was_steering = self.steering
        self._grip, self.steering, self.carried = None, False, (0, 0)
        return was_steering

    def _on_paper(self, x: float, y: float) -> Point:
        paper, scale = self._paper, SIDE / self._paper.w
        x, y = (max(0, min(SIDE - 1, it * scale)) for it in (x - paper.x, y - paper.y))
        return x, y
