"""What a tile is, and what a move would do, in words. Both come from a view alone."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from components.actions import Action
from components.tiles import Tile, holds, tile_name
from components.views import Fate, Group, Preview, View
from game.rounds.narration import role_name, why_it_dies
from resources.mod_assets import active_assets, mod_text
from resources.words import capital, phrases, say


class Note(NamedTuple):
    """A short explanation with a title, for the panel beside the field."""

    title: str
    body: str
    urgent: bool = False


def _linked_as(groups: Sequence[Group], at: Tile) -> str:
    """Say whether a mushroom is alone, in a web or in a loose chain."""
    group = next((group for group in groups if holds(group.members, at)), None)
    if group is None or not group.links:
        return say("company.alone")
    return say("company.web", size=group.strength) if group.strength else say("company.chain")


def tile_notes(
    view: View, groups: Sequence[Group], at: Tile, names: Sequence[str]
) -> Iterator[Note]:
    """A note for each thing on a tile, from the mushroom down to the ground."""
    tile, ground = tile_name(at), view.ground(at)
    if at in view.caps():
        cap = view.caps()[at][1]
        about = phrases().get(f"role.{cap.role or 'hidden'}.about") or mod_text(
            str(cap.role), "about"
        )
        frozen = say("company.frozen") if cap.frozen else ""
        title = say("note.on", thing=role_name(cap.role).capitalize(), tile=tile)
        yield Note(title, " ".join(filter(None, (_linked_as(groups, at), frozen, about))))
    yield from extra_notes(view, at)
    for name, gang_view in zip(names, view.gangs, strict=True):
        for thing, tiles in (("trap", gang_view.traps), ("patch", gang_view.patches)):
            if at in tiles:
                title = say("note.on", thing=say(f"thing.{thing}.name"), tile=tile)
                yield Note(title, say(f"thing.{thing}.about", name=name))
        if at in gang_view.homes:
            title = say("note.on", thing=say("thing.home.name"), tile=tile)
            yield Note(title, say("thing.home.about", name=name))
            return
    kind = active_assets().grounds.get(ground, ground)
    name, about = (
        phrases().get(f"ground.{ground}.{key}") or mod_text(kind, key) for key in ("name", "about")
    )
    yield Note(say("note.on", thing=capital(name), tile=tile), about)


def extra_notes(view: View, at: Tile | None) -> Iterator[Note]:
    """Mods' components that have help: those on a tile, or else the world's and the mover's."""
    for place, parts in view.extras or ():
        if place.at == at and (at is not None or place.seat in (None, view.to_move)):
            for kind, values in parts:
                if about := mod_text(kind, "about", **dict(values)):
                    yield Note(capital(mod_text(kind, "name", **dict(values))), about)


def action_name(view: View, action: Action) -> str:
    """What a menu calls an action."""
    if action.verb == "drop":
        return phrases().get(f"drop.{view.role_at(action.origin)}", say("drop.hidden"))
    tile = "" if action.target is None else tile_name(action.target)
    if f"action.{action.verb}" not in phrases():
        name, role = mod_text(action.verb, "name", tile=tile), role_name(action.role)
        return capital(f"{name} {role}" if action.role else name)
    return say(f"action.{action.verb}", role=role_name(action.role), tile=tile)


def preview_note(view: View, preview: Preview) -> Note:
    """Say where a move would end, and who would die of it."""
    action, sentences = preview.action, []
    if preview.fault:
        sentences.append(say("preview.fault", mod=preview.fault))
    elif preview.landing is not None:
        if action.target not in (None, preview.landing):
            sentences.append(say("preview.lands", tile=tile_name(preview.landing)))
        sentences.append(_linked_as(preview.groups, preview.landing))
    elif action.verb == "drop":
        role = view.role_at(action.origin)
        usual = mod_text(role, "about") if role else say("drop.about.hidden")
        sentences.append(phrases().get(f"drop.about.{role}", usual))
    for side, ours in (("win", False), ("lose", True)):
        fates = [fate for fate in preview.fates if (fate.gang == view.to_move) == ours]
        sentences += _deaths_foreseen(side, fates)
    if not preview.fates:
        sentences.append(mod_text(action.verb, "about"))
    return Note(action_name(view, action), " ".join(filter(None, sentences)), urgent=True)


def _deaths_foreseen(side: str, fates: Sequence[Fate]) -> Iterator[str]:
    for doubt, sure in (("will", True), ("may", False)):
        if chosen := [fate for fate in fates if fate.sure == sure]:
            tile, why = tile_name(chosen[0].at), why_it_dies(chosen[0])
            yield say(f"preview.{side}.{doubt}", count=len(chosen), tile=tile, why=why)
