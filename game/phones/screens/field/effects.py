"""Turns a story into the few kinds of effect that the page can animate, and into news marks."""

from collections.abc import Iterator, Sequence

from components import events as told
from components.events import Event, event_kind
from components.views import Story, View
from game.phones.screens.drawings import Json
from game.phones.screens.field.board import mushroom_art
from game.phones.screens.field.numbering import ArtSheet, square
from game.rounds.recent_turns import news_marks
from resources.mod_words import mod_text
from resources.words import say

_MOVES = {told.Tunnelled: "tunnel", told.Bumped: "bump"}
_ARRIVALS = (told.Deployed, told.Appeared)
_DROPS = (told.TrapSet, told.PatchSet)
_CALLOUTS = {told.Bumped: "callout.bump", told.Trapped: "callout.trapped"}


def effects(story: Story, sheet: ArtSheet) -> list[Json]:
    """List a turn's effects in order. One that removes a mushroom comes with its picture."""
    return [
        effect
        for before, beat in zip(story.views, story.beats, strict=False)
        for event in beat.events
        for effect in _effects_of(event, before, sheet)
    ]


def callouts(story: Story) -> list[str]:
    """List the exclamations that go with a turn."""
    words = (
        say(_CALLOUTS[type(event)])
        if type(event) in _CALLOUTS
        else mod_text(event_kind(type(event)), "callout")
        for event in story.events
    )
    return list(dict.fromkeys(filter(None, words)))


def news(events: Sequence[Event], size: int, sheet: ArtSheet) -> Json:
    """Describe the arrows and the marks that show what has just happened."""
    trails, flagged = news_marks(events)
    return {
        "trails": [
            {"gang": it.gang, "from": square(it.origin, size), "to": square(it.target, size)}
            for it in trails
        ],
        "marks": [
            {
                "gang": gang,
                "at": square(at, size),
                "icon": icon,
                "art": [] if icon else sheet.art("marker/news", gang),
            }
            for at, (gang, icon) in flagged.items()
        ],
    }


def _effects_of(event: Event, before: View, sheet: ArtSheet) -> Iterator[Json]:
    size = before.size
    if isinstance(event, told.MoveEvent):
        ends = {"from": square(event.origin, size), "at": square(event.target, size)}
        yield {"kind": _MOVES.get(type(event), "hop"), **ends}
    elif isinstance(event, told.Hardened):
        yield from ({"kind": "drop", "at": square(at, size)} for at in event.tiles)
    elif isinstance(event, told.TileEvent):
        place = {"at": square(event.at, size), "gang": event.gang}
        if isinstance(event, told.Died):
            body = mushroom_art(sheet, event.gang, event.role, "dead")
            yield {"kind": "die", **place, "wave": event.wave, "body": body}
        elif isinstance(event, told.Vanished):
            body = mushroom_art(sheet, event.gang, before.role_at(event.at))
            yield {"kind": "vanish", **place, "body": body}
        elif isinstance(event, _ARRIVALS):
            yield {"kind": "appear", **place}
        elif isinstance(event, _DROPS):
            yield {"kind": "drop", **place}
        elif isinstance(event, told.Trapped) or ":" in event_kind(type(event)):
            yield {"kind": "ripple", **place}
