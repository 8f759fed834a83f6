"""A table replay that can be wound to any move."""

from itertools import chain

from components.events import Ended, Event
from components.table.events import Captured, Eliminated, TurnedDown, WentOut
from components.table.views import Moment, TableView
from components.world import PUBLIC, Viewer
from game.formats.table.replays import TableReplay

TURNING_POINTS = (TurnedDown, Eliminated, Captured, WentOut, Ended)
LOGGED_MOVES = 12


class ReplayCursor:
    def __init__(self, replay: TableReplay) -> None:
        self._choices, self._table = replay.choices(), replay.opening()
        heard = self._table.language.secrets.heard
        self._events = [heard(self._table.push(choice), PUBLIC) for choice in self._choices]
        self.turning_points = [
            move
            for move, events in enumerate(self._events, 1)
            if any(isinstance(event, TURNING_POINTS) for event in events)
        ]

    def view(self, moves: int, viewer: Viewer) -> TableView:
        """After that many moves."""
        self._wind(moves)
        return self._table.view(viewer)

    def moments(self, move: int, viewer: Viewer) -> tuple[Moment, ...]:
        """The first move is 1."""
        self._wind(move - 1)
        return self._table.play(self._choices[move - 1], viewer)

    def events(self, moves: int) -> list[Event]:
        """The latest, oldest first."""
        return list(chain(*self._events[max(0, moves - LOGGED_MOVES) : moves]))

    def _wind(self, moves: int) -> None:
        while self._table.depth > moves:
            self._table.undo()
        while self._table.depth < moves:
            self._table.push(self._choices[self._table.depth])
