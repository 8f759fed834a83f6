"""A tip for the first turn of a gang that starts on the field."""

from collections.abc import Sequence
from functools import lru_cache

from components.actions import Action
from components.presets import HEAD_START
from components.tiles import Tile, holds, tile_label
from components.views import View
from game.rounds.history import RoundHistory
from game.rounds.notes import Note
from resources.words import say


def opening_tip(history: RoundHistory, view: View, actions: Sequence[Action]) -> Note | None:
    """Name up to two steps whose previews leave the mushroom in the largest web."""
    if HEAD_START not in view.optional_rules or view.turn >= len(view.gangs):
        return None
    steps = [
        say("opening.step", origin=tile_label(origin), target=tile_label(target))
        for origin, target in _steps_that_keep_a_web(history, view, tuple(actions))[:2]
    ]
    if not steps:
        return Note(say("opening.title"), say("opening.loosens"))
    named = say("opening.either", one=steps[0], other=steps[1]) if steps[1:] else steps[0]
    return Note(say("opening.title"), say("opening.keeps", steps=named))


@lru_cache(maxsize=1)  # it is asked for on every frame of the turn
def _steps_that_keep_a_web(
    history: RoundHistory, view: View, actions: tuple[Action, ...]
) -> list[tuple[Tile, Tile]]:
    by_strength: dict[int, list[tuple[Tile, Tile]]] = {}
    for action in actions:
        origin, target = action.origin, action.target
        if action.verb != "step" or origin is None or target is None:
            continue
        preview = history.preview(view, action)
        if any(fate.gang == view.to_move for fate in preview.fates):
            continue
        for group in preview.groups:
            if group.strength and holds(group.members, target):
                by_strength.setdefault(group.strength, []).append((origin, target))
    return by_strength[max(by_strength)] if by_strength else []
