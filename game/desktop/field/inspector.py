"""For modders: the entities under the cursor on the left, and the timed schedule on the right."""

from functools import lru_cache

from components.tiles import Tile, tile_name
from components.world import EVERYTHING
from game.desktop.ui.inspector_panels import InspectorPanels, timed_or_fault
from game.mods.inspection import timings
from game.rounds.history import RoundHistory
from resources.words import say

_timings = lru_cache(maxsize=2)(timed_or_fault)


class Inspector(InspectorPanels):
    """Inspects a round of the field game. It keeps nothing about it secret."""

    def __init__(self, history: RoundHistory, cursor: Tile) -> None:
        super().__init__(
            say("inspector.entities", tile=tile_name(cursor)),
            history.inspect(cursor),
            _timings(timings, history.view(EVERYTHING), history.options, history.mods),
        )
