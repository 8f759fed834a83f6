"""Writes positions and views as JSON."""

from dataclasses import asdict
from typing import Any

from components.field import LEADER
from components.presets import PRESETS, preset_of
from components.tiles import Tile
from components.views import GangView, View
from game.formats.mod_components import extra_json
from game.formats.replays import result_json
from game.formats.tile_names import tile_json


def _names(tiles: tuple[Tile, ...]) -> list[str]:
    return [tile_json(at) for at in tiles]


def _gang_json(gang: GangView) -> dict[str, Any]:
    return {
        "out": gang.out,
        "homes": _names(gang.homes),
        "reserve": {role: int(count) for role, count in gang.reserve},  # a mod may use numpy's
        "mushrooms": [
            {"at": tile_json(cap.at), "role": cap.role, "frozen": cap.frozen}
            for cap in gang.mushrooms
        ],
        "traps": _names(gang.traps),
        "patches": _names(gang.patches),
    }


def leaders_in(gang: GangView) -> int:
    """Count a gang's leaders on the field and in reserve."""
    return dict(gang.reserve).get(LEADER, 0) + sum(cap.role == LEADER for cap in gang.mushrooms)


def position_json(position: View) -> dict[str, Any]:
    written: dict[str, Any] = {
        "terrain": list(position.terrain),
        "turn": position.turn,
        "to_move": position.to_move,
        "result": result_json(position.result),
        "gangs": [_gang_json(gang) for gang in position.gangs],
    }
    if position.extras is not None:
        written["extras"] = list(map(extra_json, position.extras))
        for gang, its in zip(position.gangs, written["gangs"], strict=True):
            if gang.leaders != leaders_in(gang):  # only a mod can set the two apart
                its["leaders"] = int(gang.leaders)
    if names := position.optional_rules:
        preset = preset_of(names)
        if preset:
            written["preset"] = preset
        if others := [name for name in names if not preset or name not in PRESETS[preset]]:
            written["optional_rules"] = others
    if position.teams.groups:
        written["teams"] = [list(team) for team in position.teams.groups]
    if position.dusk is not None:
        written["dusk"] = asdict(position.dusk)
    return written


def view_json(view: View) -> dict[str, Any]:
    gangs = [_gang_json(gang) | {"leaders": gang.leaders} for gang in view.gangs]
    return position_json(view) | {"gangs": gangs}
