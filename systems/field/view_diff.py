"""Turns a change of view into events. They come from the views alone, so they cannot leak."""

from components.events import Bumped, Collapsed, Died, Event, MoveEvent, Stepped
from components.views import View
from systems.field.core import CORE
from systems.field.rules import GangChange, Rules


def view_diff(
    before: View, after: View, announced: list[Event], rules: Rules = CORE
) -> tuple[Event, ...]:
    """The events announced to a viewer, then whatever else each rule notices in front of them."""
    events = list(announced)
    dead = {event.at for event in announced if isinstance(event, Died)}
    for gang, (was, now) in enumerate(zip(before.gangs, after.gangs, strict=True)):
        if was is not now and was != now and Collapsed(gang) not in announced:
            change = GangChange(rules, gang, was, after, dead)
            for notice in rules.noticers:
                events += notice(change)
    if not announced:
        return tuple(events)
    # A mod's own word for a move stands in for the plain one.
    told_already = [
        Stepped(event.gang, event.origin, event.target)
        for event in announced
        if isinstance(event, MoveEvent) and type(event) is not Bumped
    ]
    return tuple([event for event in events if event not in told_already])
