"""Reads a position from JSON, and refuses one that cannot be."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from components.field import LEADER, Blocked, Cover, Result, Soft
from components.tiles import Tile, parse_tile, tile_name
from components.views import Cap, GangView, View
from game.base.errors import BadInputError
from game.base.json_values import between, expect, member, needed, quoted
from game.formats.mod_components import read_extras
from systems.field.mechanics.traps import MOST_TRAPS
from systems.field.rules import Rules

SIZES = (9, 11, 13)
MOST_TURNS = 10**15


def read_position(data: object, rules: Rules) -> View:
    """The position that some JSON holds. A BadInputError says what is wrong with it."""
    where = "the position"
    whole = expect(data, dict, where)
    terrain = _terrain(member(whole, "terrain", list, where), rules)
    listed = member(whole, "gangs", list, where)
    between(len(listed), 2, 4, "the number of gangs")
    gangs = tuple(_gang(gang, f"gang {n}", len(terrain), rules) for n, gang in enumerate(listed))
    turn = between(needed(whole, "turn", where), 0, MOST_TURNS, '"turn"')
    to_move = _seat(needed(whole, "to_move", where), len(gangs), '"to_move"')
    result = needed(whole, "result", where)
    if result is not None:
        winner = needed(expect(result, dict, '"result"'), "winner", '"result"')
        result = Result(_seat(winner, len(gangs), '"winner"'))
    position = View(terrain, turn, to_move, result, gangs)
    _check_tiles(position, rules)
    _check_progress(position)
    if "extras" in whole and rules.components:
        return replace(position, extras=read_extras(whole["extras"], position, rules))
    return position


def _seat(value: object, gangs: int, where: str) -> int | None:
    return None if value is None else between(value, 0, gangs - 1, where)


def _terrain(rows: list[Any], rules: Rules) -> tuple[str, ...]:
    if len(rows) not in SIZES:
        raise BadInputError(f'"terrain" must have 9, 11 or 13 rows, not {len(rows)}')
    for number, row in zip(range(len(rows), 0, -1), rows, strict=True):
        where = f"terrain row {number}"
        if len(expect(row, str, where)) != len(rows):
            raise BadInputError(f"{where} has {len(row)} tiles, not {len(rows)}")
        for letter in row:
            if letter not in rules.grounds:
                known = " ".join(rules.grounds)
                raise BadInputError(f"{where} has the letter {quoted(letter)}; tiles are {known}")
    return tuple(rows)


def _tile(value: object, size: int, where: str) -> Tile:
    name = expect(value, str, f"a tile in {where}")
    try:
        return parse_tile(name, size)
    except ValueError as error:
        raise BadInputError(f"in {where}, {error}") from None


def _role(value: object, rules: Rules, where: str) -> str:
    if not isinstance(value, str) or value not in rules.roles:
        known = ", ".join(rules.roles)
        raise BadInputError(f"{where} has the role {quoted(value)}; the roles are {known}")
    return value


def _cap(data: object, where: str, size: int, rules: Rules) -> Cap:
    cap = expect(data, dict, where)
    at = _tile(needed(cap, "at", where), size, where)
    role = _role(needed(cap, "role", where), rules, where)
    return Cap(at, role, member(cap, "frozen", bool, where))


def _gang(data: object, where: str, size: int, rules: Rules) -> GangView:
    gang = expect(data, dict, where)
    out = member(gang, "out", bool, where)
    homes, traps, patches = (
        tuple(_tile(at, size, f"{where}'s {key}") for at in member(gang, key, list, where))
        for key in ("homes", "traps", "patches")
    )
    listed = member(gang, "mushrooms", list, where)
    caps = tuple(_cap(cap, f"a mushroom of {where}", size, rules) for cap in listed)
    stock, store = member(gang, "reserve", dict, where), f"{where}'s reserve"
    for role in stock:
        _role(role, rules, store)
    stock = {role: 0 for role in rules.roles if ":" in role} | stock  # a mod's may be left out
    reserve = {
        role: between(needed(stock, role, store), 0, most, f'"{role}" in {store}')
        for role, most in rules.roles.items()
    }
    totals = Counter(str(cap.role) for cap in caps) + Counter(reserve)
    for role, most in rules.roles.items():
        if totals[role] > most:
            raise BadInputError(f"{where} has {totals[role]} {role}s, but a gang has {most}")
    if out and (totals or homes or traps or patches):
        raise BadInputError(f"{where} is out, so its lists and its reserve must be empty")
    if not out and not totals[LEADER]:
        raise BadInputError(f"{where} is standing but has no leader")
    if len(traps) > MOST_TRAPS:
        raise BadInputError(f"{where} has {len(traps)} traps, but a gang keeps {MOST_TRAPS}")
    _refuse_two_on_a_tile(traps, f"traps of {where}")
    return GangView(out, homes, tuple(reserve.items()), caps, traps, patches, totals[LEADER])


def _refuse_two_on_a_tile(tiles: Iterable[Tile], what: str) -> None:
    for at, count in Counter(tiles).items():
        if count > 1:
            raise BadInputError(f"there are two {what} on {tile_name(at)}")


def _check_tiles(position: View, rules: Rules) -> None:
    def has(at: Tile, trait: type) -> bool:
        return rules.has_trait(position.ground(at), trait)

    gangs = position.gangs
    _refuse_two_on_a_tile((cap.at for gang in gangs for cap in gang.mushrooms), "mushrooms")
    _refuse_two_on_a_tile((at for gang in gangs for at in gang.patches), "patches")
    _refuse_two_on_a_tile((at for gang in gangs for at in gang.homes), "homes")
    for gang in gangs:
        for cap in gang.mushrooms:
            ground = rules.ground_words[position.ground(cap.at)]
            if has(cap.at, Blocked):
                raise BadInputError(f"the mushroom on {tile_name(cap.at)} is on {ground}")
            # Cover that is soft takes traps, so a mushroom can be caught there.
            if cap.frozen and has(cap.at, Cover) and not has(cap.at, Soft):
                raise BadInputError(f"the mushroom on {tile_name(cap.at)} is frozen in {ground}")
        for what, tiles in (("trap", gang.traps), ("patch", gang.patches)):
            for at in tiles:
                if not has(at, Soft):
                    soft = " or ".join(rules.words_for(Soft))
                    raise BadInputError(f"the {what} on {tile_name(at)} is not on {soft}")
        for at in gang.homes:
            if has(at, Blocked) or has(at, Cover):
                unfit = " or ".join(rules.words_for(Blocked) + rules.words_for(Cover))
                raise BadInputError(f"the home on {tile_name(at)} is on {unfit}")


def _check_progress(position: View) -> None:
    standing = [n for n, gang in enumerate(position.gangs) if not gang.out]
    if position.result is not None:
        if position.to_move is not None:
            raise BadInputError('the round has a "result", so "to_move" must be null')
        if position.result.winner not in (None, *standing):
            raise BadInputError(f"the winner, gang {position.result.winner}, is out")
    elif position.to_move is None:
        raise BadInputError('"to_move" is null, but the round has no "result"')
    elif position.to_move not in standing:
        raise BadInputError(f"gang {position.to_move} is to move, but it is out")
    elif len(standing) < 2:
        raise BadInputError('only one gang is standing, but the round has no "result"')
