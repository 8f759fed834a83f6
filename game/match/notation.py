"""Writes views and events as JSON, and reads actions from text."""

import re
from dataclasses import fields
from typing import Any

from components.actions import Action
from components.events import Event
from components.field import HOLE, LEADER, MOSS, MUD, WATER
from components.tiles import Tile, parse_tile, tile_name
from components.views import GangView, View
from game.match.checks import BadInputError, quoted
from game.match.extra_notation import extra_json
from systems.field.geometry import NEAR
from systems.field.round import Round

_TILE_FIELDS = ("at", "origin", "target", "tiles")
_EXPLAINED = ("deploy", "step", "tunnel", "drop")
_JSON_NAMES = {"origin": "from", "target": "to"}


def _names(tiles: tuple[Tile, ...]) -> list[str]:
    return [tile_name(at) for at in tiles]


def _gang_json(gang: GangView) -> dict[str, Any]:
    return {
        "out": gang.out,
        "homes": _names(gang.homes),
        "reserve": dict(gang.reserve),
        "mushrooms": [
            {"at": tile_name(cap.at), "role": cap.role, "frozen": cap.frozen}
            for cap in gang.mushrooms
        ],
        "traps": _names(gang.traps),
        "patches": _names(gang.patches),
    }


def position_json(position: View) -> dict[str, Any]:
    return {
        "terrain": list(position.terrain),
        "turn": position.turn,
        "to_move": position.to_move,
        "result": position.result and {"winner": position.result.winner},
        "gangs": [_gang_json(gang) for gang in position.gangs],
    } | ({} if position.extras is None else {"extras": list(map(extra_json, position.extras))})


def view_json(view: View) -> dict[str, Any]:
    gangs = [_gang_json(gang) | {"leaders": gang.leaders} for gang in view.gangs]
    return position_json(view) | {"gangs": gangs}


def event_kind(kind: type[Event]) -> str:
    return vars(kind).get("mod_id") or re.sub(r"(?<=.)(?=[A-Z])", "_", kind.__name__).lower()


def event_json(event: Event) -> dict[str, Any]:
    written: dict[str, Any] = {"kind": event_kind(type(event))}
    for field in fields(event):
        value = getattr(event, field.name)
        if field.name in _TILE_FIELDS and value is not None:
            value = _names(value) if isinstance(value, tuple) else tile_name(value)
        written[_JSON_NAMES.get(field.name, field.name)] = value
    return written


def read_action(text: str, round_: Round) -> Action:
    """The legal action that `text` names. A refusal tells only what the mover can see."""
    gang = round_.to_move
    if gang is None:
        raise BadInputError("the round is over")
    words = text.lower().split()
    for action in round_.actions():
        if str(action).split() == words:
            return action
    try:
        reason = _objection(words, round_, gang)
    except ValueError as error:
        reason = str(error)
    raise BadInputError(f"illegal action {quoted(' '.join(words))}: {reason}")


def _objection(words: list[str], round_: Round, gang: int) -> str:
    verbs = round_.rules.verbs
    if not words or words[0] not in verbs:
        return "the actions are " + ", ".join(verb.usage for verb in verbs.values())
    form = verbs[words[0]].usage.split()
    if len(words) != len(form):
        return "write it as " + " ".join(form)
    view = round_.view(gang)
    parts = dict(zip(form[1:], words[1:], strict=True))
    role = parts.pop("ROLE", None)
    tiles = [parse_tile(word, view.size) for word in parts.values()]
    if role is not None and role not in round_.rules.roles:
        return "the roles are " + ", ".join(round_.rules.roles)
    room = set(view.gangs[gang].homes) - set(view.caps())
    if round_.leader_due(gang) == 0 and room and role != LEADER:
        return f"gang {gang} must deploy a leader now, or pass"
    if words[0] not in _EXPLAINED:
        return "the rules do not offer it"
    if role is not None:
        return _deploy_objection(view, gang, role, tiles[0])
    return _move_objection(view, gang, words[0], tiles[0], tiles[-1])


def _deploy_objection(view: View, gang: int, role: str, at: Tile) -> str:
    if not dict(view.gangs[gang].reserve)[role]:
        return f"gang {gang} has no {role} in reserve"
    if at not in view.gangs[gang].homes:
        return f"{tile_name(at)} is not a home of gang {gang}"
    return f"{tile_name(at)} is taken"


def _move_objection(view: View, gang: int, verb: str, origin: Tile, target: Tile) -> str:
    caps, here, there = view.caps(), tile_name(origin), tile_name(target)
    if origin not in caps or caps[origin][0] != gang:
        return f"gang {gang} has no mushroom on {here}"
    if caps[origin][1].frozen:
        return f"the mushroom on {here} is frozen"
    if verb == "drop":
        if view.ground(origin) not in (MUD, MOSS):
            return f"{here} is neither mud nor moss"
        return f"the {caps[origin][1].role} on {here} has nothing new to drop there"
    if target in caps:
        return f"{there} is taken"
    if verb == "tunnel":
        solid = [tile_name(at) for at in (origin, target) if view.ground(at) != HOLE]
        return f"{solid[0]} is not a hole" if solid else f"a strand covers {there}"
    if not NEAR[origin] >> target & 1:
        return f"{there} is not next to {here}"
    return f"{there} is water" if view.ground(target) == WATER else "the rules do not offer it"
