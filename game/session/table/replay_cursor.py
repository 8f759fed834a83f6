"""A table replay that can be wound to any move."""

from components.events import Ended, Event
from components.table.events import Captured, Eliminated, TurnedDown, WentOut
from components.table.views import Moment, TableView
from components.world import Viewer
from game.formats.table.replays import TableReplay
from game.session.table.log import recent_events

TURNING_POINTS = (TurnedDown, Eliminated, Captured, WentOut, Ended)


class ReplayCursor:
    """Shows a finished table game at any move, through anyone's eyes. The first move is 1."""

    def __init__(self, replay: TableReplay) -> None:
        self._table, self._played = replay.play_through()
        self.turning_points = [
            number
            for number, move in enumerate(self._played, 1)
            if any(isinstance(event, TURNING_POINTS) for event in move.events)
        ]

    def view(self, moves: int, viewer: Viewer) -> TableView:
        """Return the view after that many moves."""
        self._wind(moves)
        return self._table.view(viewer)

    def moments(self, move: int, viewer: Viewer) -> tuple[Moment, ...]:
        """Return what the viewer saw happen in one move."""
        self._wind(move - 1)
        return self._table.play(self._played[move - 1].answer, viewer)

    def events(self, moves: int) -> list[Event]:
        """Return the log as it stood after that many moves."""
        return recent_events(self._played, moves)

    def _wind(self, moves: int) -> None:
        while self._table.depth > moves:
            self._table.undo()
        while self._table.depth < moves:
            self._table.push(self._played[self._table.depth].answer)
