"""Writes an event's values as the referee's replies and a mod's log lines name them."""

from dataclasses import fields
from typing import Any

from components.events import Ended, Event, event_kind
from components.tiles import tile_name

_TILE_FIELDS = ("at", "origin", "target", "tiles")
JSON_NAMES = {"origin": "from", "target": "to"}


def event_json(event: Event) -> dict[str, Any]:
    written: dict[str, Any] = {"kind": event_kind(type(event))}
    for field in fields(event):
        value = getattr(event, field.name)
        if field.name in _TILE_FIELDS and value is not None:
            value = [*map(tile_name, value)] if isinstance(value, tuple) else tile_name(value)
        written[JSON_NAMES.get(field.name, field.name)] = value
    if isinstance(event, Ended) and written.pop("co_winners"):
        written["winners"] = event.winners
    return written
