"""What a tile is, and what a move would do, in words. Both come from a view alone."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from components.actions import Action
from components.field import DEADWOOD, MUD
from components.tiles import Tile, holds, tile_label
from components.views import Fate, Group, Preview, View
from game.rounds.dusk_notes import about_tile, dark_in
from game.rounds.move_picker import MovePicker
from game.rounds.narration import role_name, why_it_dies
from resources.grammar import run_on
from resources.mod_assets import active_assets, dropping_as
from resources.mod_words import mod_text
from resources.words import capital, phrases, say

_PLAIN_GROUND = (MUD, DEADWOOD)  # these do nothing that a player would not expect


class Note(NamedTuple):
    """A short explanation with a title, for the panel beside the field."""

    title: str
    body: str
    urgent: bool = False
    ends_with_deaths: bool = False  # its last sentences then matter most


def _group_at(groups: Sequence[Group], at: Tile) -> Group | None:
    return next((it for it in groups if holds(it.members, at) and it.links), None)


def _standing(groups: Sequence[Group], at: Tile) -> str:
    """Say what a mushroom's company means for it."""
    group = _group_at(groups, at)
    if group is None:
        return say("standing.alone")
    return say("standing.web", size=group.strength) if group.strength else say("standing.chain")


def _linked_as(groups: Sequence[Group], at: Tile) -> str:
    """Say whether a mushroom is alone, in a web or in a loose chain."""
    group = _group_at(groups, at)
    if group is None:
        return say("company.alone")
    return say("company.web", size=group.strength) if group.strength else say("company.chain")


def _seeming(groups: Sequence[Group], at: Tile) -> str:
    """Say how a mushroom's company looks, when some of its gang are out of sight."""
    group = _group_at(groups, at)
    kind = "alone" if group is None else "web" if group.strength else "chain"
    return run_on(say(f"seeming.{kind}", size=group.strength if group else 0), say("seeming.why"))


def role_about(role: str | None) -> str:
    """Say what a role does, or why a mushroom's role cannot be seen."""
    return phrases().get(f"role.{role or 'hidden'}.about") or mod_text(str(role), "about")


def tile_notes(
    view: View, groups: Sequence[Group], at: Tile, names: Sequence[str], *, whole_gang: bool = True
) -> Iterator[Note]:
    """A note for each thing on a tile that is worth a word, as it matters to the mover.

    Unless the view shows the mover's `whole_gang`, their webs are only said to look so.
    """
    caps, ground = view.caps(), view.ground(at)
    if at in caps:
        gang, cap = caps[at]
        frozen = say("company.frozen") if cap.frozen else ""
        ours = gang == view.to_move
        standing = _seeming if ours and not whole_gang else _standing
        about = say("note.own_cap") if ours and cap.role is None else role_about(cap.role)
        allied = say("teams.ally") if not ours and not view.is_enemy(gang, view.to_move) else ""
        sentences = (allied, standing(groups, at), frozen, about)
        role = role_name(cap.role)
        title = say("note.ours" if ours else "note.theirs", thing=role, name=names[gang])
        yield Note(title, run_on(*sentences))
    if dusk := about_tile(view, at, names):
        yield Note(*dusk)
    if holds(dark_in(view), at):
        return
    yield from extra_notes(view, at)
    for gang, its in enumerate(view.gangs):
        side = "ours" if gang == view.to_move else "theirs"
        free_homes = () if at in caps else its.homes
        for thing, tiles in (("trap", its.traps), ("patch", its.patches), ("home", free_homes)):
            if at in tiles:
                an_allys = side == "theirs" and not view.is_enemy(gang, view.to_move)
                about = say(f"teams.allys.{thing}") if an_allys else say(f"thing.{thing}.{side}")
                noun = say(f"thing.{thing}.name")
                yield Note(say(f"thing.{thing}.title.{side}", thing=noun, name=names[gang]), about)
    if any(at in its.homes for its in view.gangs):
        return
    kind = active_assets().grounds.get(ground, ground)
    name, about = (
        phrases().get(f"ground.{ground}.{key}") or mod_text(kind, key) for key in ("name", "about")
    )
    if ground not in _PLAIN_GROUND:
        yield Note(capital(name), about)


def extra_notes(view: View, at: Tile | None) -> Iterator[Note]:
    """Mods' components that have help: those on a tile, or else the world's and the mover's."""
    for place, parts in view.extras or ():
        if place.at == at and (at is not None or place.seat in (None, view.to_move)):
            for kind, values in parts:
                if about := mod_text(kind, "about", **dict(values)):
                    yield Note(capital(mod_text(kind, "name", **dict(values))), about)


def how_to_move(picker: MovePicker) -> Note:
    """Say how a move begins, with what the mover has to choose from."""
    if not picker.lone_targets:
        return Note(say("field.how"), say("field.how_to_move"))
    return Note(
        say("field.how"), say("field.how_about" if picker.movers else "field.how_to_deploy")
    )


def action_name(view: View, action: Action) -> str:
    """What a menu calls an action."""
    if action.verb == "drop":
        return phrases().get(f"drop.{dropping_as(view.role_at(action.origin))}", say("drop.hidden"))
    tile = "" if action.target is None else tile_label(action.target)
    if f"action.{action.verb}" not in phrases():
        name, role = mod_text(action.verb, "name", tile=tile), role_name(action.role)
        return capital(
            say("note.action_with_role", action=name, role=role) if action.role else name
        )
    return say(f"action.{action.verb}", role=role_name(action.role), tile=tile)


def option_label(view: View, action: Action) -> str:
    """Name an action among others on the same tile."""
    if action.verb == "deploy":
        return capital(role_name(action.role))
    return action_name(view, action)


def action_about(view: View, action: Action) -> str:
    """Say what an action is good for, in a few words for a menu."""
    if action.verb == "deploy":
        return role_about(action.role)
    if action.verb == "drop":
        role = view.role_at(action.origin)
        usual = mod_text(role, "about") if role else say("drop.about.hidden")
        return phrases().get(f"drop.about.{dropping_as(role)}", usual)
    return mod_text(action.verb, "about")


def preview_note(view: View, preview: Preview, *, whole_gang: bool = True) -> Note:
    """Say where a move would end, and who would die. Without the `whole_gang`, nothing is sure."""
    action, sentences = preview.action, []
    if preview.fault:
        sentences.append(say("preview.fault", mod=preview.fault))
    elif preview.landing is not None:
        if action.target not in (None, preview.landing):
            sentences.append(say("preview.lands", tile=tile_label(preview.landing)))
        company = _linked_as if whole_gang else _seeming
        sentences.append(company(preview.groups, preview.landing))
    elif action.verb == "drop":
        sentences.append(action_about(view, action))
    for side, ours in (("win", False), ("lose", True)):
        fates = [
            fate for fate in preview.fates if view.teams.allied(fate.gang, view.to_move) == ours
        ]
        if not whole_gang:
            fates = [replace(fate, sure=fate.sure and fate.cause == "dusk") for fate in fates]
        sentences += _deaths_foreseen(side, fates)
    if not preview.fates:
        sentences.append(mod_text(action.verb, "about"))
    return Note(
        action_name(view, action),
        run_on(*sentences),
        urgent=True,
        ends_with_deaths=bool(preview.fates),
    )


def _deaths_foreseen(side: str, fates: Sequence[Fate]) -> Iterator[str]:
    for doubt, sure in (("will", True), ("may", False)):
        chosen = [fate for fate in fates if fate.sure == sure]
        if len(chosen) == 1:
            tile, why = tile_label(chosen[0].at), why_it_dies(chosen[0])
            yield say(f"preview.{side}.single.{doubt}", tile=tile, why=why)
        elif chosen:
            yield say(f"preview.{side}.{doubt}", count=len(chosen))
