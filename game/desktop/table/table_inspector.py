"""For modders: one seat's entities on the left, and what the next answer runs on the right."""

from functools import lru_cache

from game.desktop.ui.inspector_panels import InspectorPanels, timed_or_fault
from game.mods.table_inspection import table_timings
from game.session.table.session import TableSession
from resources.words import say

_timings = lru_cache(maxsize=2)(timed_or_fault)


class TableInspector(InspectorPanels):
    """Inspects a table game. It keeps nothing about it secret."""

    def __init__(self, session: TableSession, seat: int) -> None:
        position, entities = session.inspect(seat)
        super().__init__(
            say("table_inspector.entities", name=session.players[seat].name),
            entities,
            _timings(table_timings, session.game, position),
        )
