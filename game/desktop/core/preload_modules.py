"""Work that would cause a stutter later is done ahead, a little in each calm frame."""

import gc
import importlib
from collections.abc import Callable, Iterator
from functools import partial

# The title screen opens without these. Each leads to the next, so that none takes long.
_MODULES = (
    "numpy",
    "components.views",
    "systems.field.round",
    "components.table.events",
    "systems.table.core",
    "game.bots.field.levels",
    "game.session.party.session",
    "game.formats.records",
    "game.desktop.field.board_widget",
    "game.desktop.party.lobby_scene",
    "game.desktop.party.party_start_scene",
    "game.desktop.solo.field_scene",
    "game.desktop.table.setup.setup_scene",
    "game.desktop.workshop.workshop_scene",
)
# With Python's 700, the busiest frames, which make the most objects, would each pay for several.
_OBJECTS_BETWEEN_COLLECTIONS = 10_000


def after_launch(prepare_sound: Callable[[str], None]) -> Iterator[Callable[[], object]]:
    """Yield small jobs that import the rest of the game, and then make its sounds."""
    yield from (partial(importlib.import_module, name) for name in _MODULES)
    yield gc.freeze  # or every full collection would walk all that, in the middle of a frame
    yield partial(gc.set_threshold, _OBJECTS_BETWEEN_COLLECTIONS)
    from resources.sounds import EFFECTS

    yield from (partial(prepare_sound, name) for name in EFFECTS)
