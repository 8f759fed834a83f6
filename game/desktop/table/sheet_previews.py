"""Finds what each open line of a score sheet would score, by asking the seat for previews."""

from collections.abc import Iterable

from components.table.agenda import Answer
from game.session.table.game_features import points_from_rule
from game.session.table.session import TableSeat


class SheetPreviews:
    """Works out one line in each frame, since a whole sheet at once would make the screen stall."""

    def __init__(self) -> None:
        self.known: dict[int | None, int] = {}  # points, by rule
        self._waiting: list[Answer] = []

    def begin(self, choices: Iterable[Answer]) -> None:
        """A line that needs a further choice, such as a card, has no one worth."""
        self.known, self._waiting = {}, [it for it in choices if it == Answer(it.rule)]

    def work_one_out(self, seat: TableSeat, number: int | None) -> bool:
        """Returns whether there was one left."""
        if not self._waiting or number is None:
            return False
        choice = self._waiting.pop(0)
        self.known[choice.rule] = points_from_rule(seat.preview(choice) or (), number)
        return True
