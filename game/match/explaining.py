"""What a tile is, and what a move would do, in words. Both come from a view alone."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from components.actions import Action
from components.tiles import Tile, tile_name
from components.views import Fate, Group, Preview, View
from game.match.narration import role_name, why_it_dies
from resources.words import phrases, say


class Note(NamedTuple):
    title: str
    body: str
    urgent: bool = False


def _company(groups: Sequence[Group], at: Tile) -> str:
    group = next((group for group in groups if group.members >> at & 1), None)
    if group is None or not group.links:
        return say("company.alone")
    return say("company.web", size=group.strength) if group.strength else say("company.chain")


def tile_notes(
    view: View, groups: Sequence[Group], at: Tile, names: Sequence[str]
) -> Iterator[Note]:
    """Whatever stands on a tile, from the top down."""
    tile, ground = tile_name(at), view.ground(at)
    if at in view.caps():
        cap = view.caps()[at][1]
        about = phrases().get(f"role.{cap.role or 'hidden'}.about", "")
        frozen = say("company.frozen") if cap.frozen else ""
        title = say("note.on", thing=role_name(cap.role).capitalize(), tile=tile)
        yield Note(title, " ".join(filter(None, (_company(groups, at), frozen, about))))
    for name, gang_view in zip(names, view.gangs, strict=True):
        for thing, tiles in (("trap", gang_view.traps), ("patch", gang_view.patches)):
            if at in tiles:
                title = say("note.on", thing=say(f"thing.{thing}.name"), tile=tile)
                yield Note(title, say(f"thing.{thing}.about", name=name))
        if at in gang_view.homes:
            title = say("note.on", thing=say("thing.home.name"), tile=tile)
            yield Note(title, say("thing.home.about", name=name))
            return
    title = say("note.on", thing=say(f"ground.{ground}.name"), tile=tile)
    yield Note(title, say(f"ground.{ground}.about"))


def action_name(view: View, action: Action) -> str:
    if action.verb == "drop" and action.origin is not None:
        return phrases().get(f"drop.{view.caps()[action.origin][1].role}", say("drop.hidden"))
    if f"action.{action.verb}" not in phrases():
        return str(action)
    tile = "" if action.target is None else tile_name(action.target)
    return say(f"action.{action.verb}", role=role_name(action.role), tile=tile)


def preview_note(view: View, preview: Preview) -> Note:
    action, sentences = preview.action, []
    if action.target is not None:
        sentences.append(_company(preview.groups, action.target))
    elif action.origin is not None:
        role = view.caps()[action.origin][1].role
        sentences.append(phrases().get(f"drop.about.{role}", say("drop.about.hidden")))
    for side, ours in (("win", False), ("lose", True)):
        fates = [fate for fate in preview.fates if (fate.gang == view.to_move) == ours]
        sentences += _toll(side, fates)
    return Note(action_name(view, action), " ".join(sentences), urgent=True)


def _toll(side: str, fates: Sequence[Fate]) -> Iterator[str]:
    for doubt, sure in (("will", True), ("may", False)):
        if chosen := [fate for fate in fates if fate.sure == sure]:
            tile, why = tile_name(chosen[0].at), why_it_dies(chosen[0])
            yield say(f"preview.{side}.{doubt}", count=len(chosen), tile=tile, why=why)
