"""Picks out the events that the table's log shows."""

from collections.abc import Sequence

from components.events import Event
from game.formats.table.replays import PlayedMove

LOGGED_MOVES = 12


def recent_events(played: Sequence[PlayedMove], moves: int) -> list[Event]:
    """Return the latest public events as they stood after that many moves, oldest first."""
    return [event for move in played[max(0, moves - LOGGED_MOVES) : moves] for event in move.events]
