"""Turns a change of view into events. They come from the views alone, so they cannot leak."""

from collections.abc import Iterator

from components import events as told
from components.events import Collapsed, Died, Event
from components.field import HOLE
from components.tiles import Tile
from components.views import GangView, View
from systems.field.geometry import NEAR


def view_diff(before: View, after: View, announced: list[Event]) -> tuple[Event, ...]:
    """The events announced to a viewer, then whatever else changed in front of them."""
    events = list(announced)
    dead = {event.at for event in announced if isinstance(event, Died)}
    for gang, (was, now) in enumerate(zip(before.gangs, after.gangs, strict=True)):
        if was is not now and was != now and Collapsed(gang) not in announced:
            events += _mushroom_news(after, gang, was, dead)
            events += _ground_news(gang, was, now)
    if not announced:
        return tuple(events)
    # A mod's own word for a move stands in for the plain one.
    moves = [
        told.Stepped(e.gang, e.origin, e.target)
        for e in announced
        if type(e) is not told.Bumped and isinstance(e, told.MoveEvent)
    ]
    return tuple([event for event in events if event not in moves])


def _mushroom_news(after: View, gang: int, was: GangView, dead: set[Tile]) -> Iterator[Event]:
    now = after.gangs[gang]
    old = {cap.at: cap for cap in was.mushrooms}
    new = {cap.at: cap for cap in now.mushrooms}
    gone = [at for at in old if at not in new and at not in dead]
    came = [at for at in new if at not in old]
    spent = [role for role, count in now.reserve if count < dict(was.reserve)[role]]
    if len(came) == 1 and spent:
        yield told.Deployed(came[0], gang, spent[0])
    elif len(came) == len(gone) == 1:
        origin, target = gone[0], came[0]
        dug = after.ground(origin) == after.ground(target) == HOLE
        far = not NEAR[origin] >> target & 1
        yield (told.Tunnelled if dug and far else told.Stepped)(gang, origin, target)
    else:
        yield from (told.Vanished(at, gang) for at in gone)
        yield from (told.Appeared(at, gang) for at in came)
    for at, cap in new.items():
        if cap.frozen != (at in old and old[at].frozen):
            yield (told.Trapped if cap.frozen else told.Thawed)(at, gang)


def _ground_news(gang: int, was: GangView, now: GangView) -> Iterator[Event]:
    homes = tuple(at for at in now.homes if at not in was.homes)
    if homes:
        yield told.Hardened(gang, homes)
    yield from (told.TrapGone(at, gang) for at in sorted(was.traps) if at not in now.traps)
    yield from (told.TrapSet(at, gang) for at in now.traps if at not in was.traps)
    yield from (told.PatchGone(at, gang) for at in was.patches if at not in now.patches + homes)
    yield from (told.PatchSet(at, gang) for at in now.patches if at not in was.patches)
