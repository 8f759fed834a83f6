"""Tells a story in words. A story is one viewer's, so the words can give nothing away."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from components import events as told
from components.actions import PASS, Action
from components.events import Event, event_kind
from components.field import LEADER, MOSS, Options, Veil
from components.mods import Mods
from components.tiles import tile_label
from components.views import Fate, Story, View
from game.mods.plugins import rules_of
from game.rounds.event_json import event_json
from game.rounds.team_words import won_line
from resources.grammar import listed
from resources.language_codes import ENGLISH
from resources.mod_assets import active_assets
from resources.mod_words import mod_text
from resources.words import active_language, phrases, say
from systems.field.mechanics.leader_must_show_up import GRACE_TURNS

# It goes by the sound: an archer and an heir, but a unicorn and a one-eye.
_VOWEL_SOUND = re.compile(
    r"(?!eu|ewe|onc?e\b|uni(?![mnd])|u[^aeioun][aeiou])[aeiou]|heir|hour|hono|honest", re.IGNORECASE
)


class Line(NamedTuple):
    """One line of the log, in a gang's colour. A grave one stands out, and a fresh one is news."""

    gang: int | None
    text: str
    grave: bool = False
    fresh: bool = False


def role_name(role: str | None) -> str:
    """What players call a role, or a mushroom whose role is hidden."""
    return phrases().get(f"role.{role or 'hidden'}.name") or mod_text(role or "", "name")


def a_role(role: str | None) -> str:
    """A role's name after "a" or "an"."""
    name = role_name(role)
    return say("article.an" if _VOWEL_SOUND.match(name) else "article.a", role=name)


def why_it_dies(fate: Fate) -> str:
    """The cause of a death, in words that can end a sentence."""
    if fate.cause in ("pores", "charge", "dusk"):
        return say(f"why.{fate.cause}")
    if fate.cause != "snare":
        return mod_text(fate.cause, "why") or mod_text(fate.cause, "name")
    if fate.killer is None:
        return say("why.unseen")
    key = "why.outnumbered" if fate.strength else "why.no_web"
    return say(key, theirs=fate.killer_strength, ours=fate.strength)


def narrate(
    story: Story,
    names: Sequence[str],
    mods: Mods = (),
    action: Action | None = None,
    options: Options | None = None,
) -> list[Line]:
    """The log's lines for one story. The round's `mods` say what their own tiles do.

    Give the `action` only if the story's viewer may know it. It names a move that changed nothing.
    With the round's `options`, a leader that had to be deployed is told as such.
    """
    lines = [
        line
        for beat in story.beats
        for event in beat.events
        for line in _tell(event, beat.view, story, names, mods, options)
    ]
    if story.gang is None:
        return lines
    name = names[story.gang]
    if story.why != "action":
        opening = say(f"log.{story.why}", name=name)
    elif action == PASS:
        opening = say("log.passed", name=name)
    elif story.beats[0].events:
        return lines
    else:
        opening = _quiet_move(name, action)
    return [Line(story.gang, opening), *lines]


def _quiet_move(name: str, action: Action | None) -> str:
    """Tell a move that left no trace in the viewer's sight."""
    if action is None:
        return say("log.action", name=name)
    if action.verb == "drop" and action.origin is not None:
        return say("log.feinted", name=name, tile=tile_label(action.origin))
    return say("log.chose", name=name, action=mod_text(action.verb, "name", tile=""))


def _tell(
    event: Event,
    view: View,
    story: Story,
    names: Sequence[str],
    mods: Mods,
    options: Options | None,
) -> Iterator[Line]:
    kind = event_kind(type(event))
    if ":" in kind:
        yield from _mods_line(kind, event, names)
    elif isinstance(event, told.Died):
        yield _death_line(event, story, names)
    elif isinstance(event, told.Ended):
        yield Line(event.winner, won_line([names[gang] for gang in event.winners]), grave=True)
    elif isinstance(event, told.Allied):
        text = say("log.allied", names=listed(names[gang] for gang in event.gangs))
        yield Line(event.gangs[0], text, grave=True)
    elif isinstance(event, told.DuskCalled | told.DuskFell | told.NightFell):
        yield Line(None, say(f"log.{kind}"), grave=True)
    elif isinstance(event, told.Hardened | told.Collapsed | told.LeftTeam):
        yield Line(event.gang, say(f"log.{kind}", name=names[event.gang]), grave=True)
    elif isinstance(event, told.TileEvent | told.MoveEvent) and f"log.{kind}" in phrases():
        at = event.target if isinstance(event, told.MoveEvent) else event.at
        role = event.role if isinstance(event, told.Deployed) else None
        values = {"name": names[event.gang], "tile": tile_label(at), "a_role": a_role(role)}
        if isinstance(event, told.Stepped) and rules_of(mods).has_trait(view.ground(at), Veil):
            kind = "crept"
            values["ground"] = _ground_crept_through(view.ground(at), mods)
        if role == LEADER and options and _leader_was_due(story.before, event.gang, options):
            kind = "had_to_deploy"
        yield Line(event.gang, say(f"log.{kind}", **values))


def _ground_crept_through(letter: str, mods: Mods) -> str:
    """The rules' own word for a mod's tile is English, so other languages use the tile's name."""
    if letter == MOSS:
        return say("log.through_moss")
    tile = active_assets().grounds.get(letter)
    if tile is None or active_language() == ENGLISH:
        return rules_of(mods).ground_words[letter]
    return mod_text(tile, "name")


def _leader_was_due(view: View, gang: int, options: Options) -> bool:
    """This rests on public counts, so a pass and a chosen tile are told alike."""
    its = view.gangs[gang]
    overdue = view.turn >= GRACE_TURNS * len(view.gangs) and not options.leaders_may_hide
    return overdue and dict(its.reserve)[LEADER] >= its.leaders


def _mods_line(kind: str, event: Event, names: Sequence[str]) -> Iterator[Line]:
    values = event_json(event)
    gang = values["gang"] if values.get("gang") in range(len(names)) else None
    values |= {
        "name": "" if gang is None else names[gang],
        "tile": values.get("to", values.get("at")),
    }
    if text := mod_text(kind, "log", **values):
        yield Line(gang, text)
    elif isinstance(event, told.MoveEvent):
        yield Line(gang, say("log.stepped", name=values["name"], tile=values["tile"]))


def _death_line(death: told.Died, story: Story, names: Sequence[str]) -> Line:
    fate = next(fate for fate in story.fates if fate.at == death.at)
    text = say(
        "log.died",
        name=names[death.gang],
        a_role=a_role(death.role),
        tile=tile_label(death.at),
        why=why_it_dies(fate),
    )
    return Line(death.gang, text, grave=True)
