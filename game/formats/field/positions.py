"""Reads a position from JSON, and refuses one that cannot be.

A mod may bend any rule, so with mods a position only has to be one that a world can be built from.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Any

from msgspec import UNSET, Meta

from components.field import LEADER, Blocked, Cover, Dusk, Soft
from components.presets import CLASSIC, DUSK
from components.tiles import Tile, holds, tile_name
from components.views import Cap, GangView, View
from game.base.errors import BadInputError, impossible
from game.base.json_values import between, key_in, quoted
from game.base.shapes import Shape, shaped
from game.formats.field.notation import leaders_in
from game.formats.field.optional_rules import known_rules, rules_of_preset
from game.formats.field.teams import check_gang_count, read_teams
from game.formats.mod_components import read_extras
from game.formats.replays import ResultJson, result_of
from game.formats.tile_names import read_tile
from resources.grammar import with_commas
from resources.words import say
from systems.field.mechanics import dusk
from systems.field.mechanics.traps import MOST_TRAPS
from systems.field.rules import Rules

SIZES = (9, 11, 13)
MOST_TURNS = 10**15
MOST_DUSK_TURNS = 99


class _MushroomJson(Shape):
    at: str
    role: Any  # `_role` lists the roles, whatever is wrong with it
    frozen: bool


class _GangJson(Shape):
    out: bool
    homes: list[str]
    traps: list[str]
    patches: list[str]
    mushrooms: list[_MushroomJson]
    reserve: dict[str, int]
    leaders: int | None = None  # read only with mods


class _DuskJson(Shape):
    rings: int
    turns_left: int
    after: int = 0


class _PositionJson(Shape):
    terrain: tuple[str, ...]
    gangs: Annotated[
        list[_GangJson], Meta(min_length=2, max_length=4, title="gang", extra={"first": 0})
    ]
    turn: Annotated[int, Meta(ge=0, le=MOST_TURNS)]
    to_move: int | None
    result: ResultJson | None
    extras: Any = UNSET  # read only if a mod has components
    preset: str = CLASSIC
    optional_rules: tuple[str, ...] = ()  # besides the preset's
    dusk: _DuskJson | None = None
    teams: tuple[tuple[int, ...], ...] = ()


def read_position(data: object, rules: Rules) -> View:
    """The position that some JSON holds. A BadInputError says what is wrong with it."""
    written = shaped(data, _PositionJson, say("in_file.position"))
    _check_terrain(written.terrain, rules)
    size = len(written.terrain)
    gangs = tuple(
        _gang(gang, say("in_file.nth.gang", number=n), size, rules)
        for n, gang in enumerate(written.gangs)
    )
    if written.to_move is not None:
        between(written.to_move, 0, len(gangs) - 1, '"to_move"')
    result = result_of(written.result, len(gangs))
    names = known_rules((*rules_of_preset(written.preset), *written.optional_rules))
    position = View(written.terrain, written.turn, written.to_move, result, gangs, None, names)
    check_gang_count(names, len(gangs))
    position = replace(position, teams=read_teams(written.teams, len(gangs)))
    if written.dusk is not None:
        position = _with_dusk(position, written.dusk)
    elif DUSK in names:
        position = dusk.at_the_start(position, len(gangs) - 1)
    if not _has_mods(rules):
        _check_dark(position)
        _check_tiles(position, rules)
    _check_progress(position, rules)
    if written.extras is not UNSET and _has_mods(rules):
        return replace(position, extras=read_extras(written.extras, position, rules))
    return position


def _has_mods(rules: Rules) -> bool:
    return bool(rules.components)  # with any mod, they include the luck


def _with_dusk(position: View, written: _DuskJson) -> View:
    rings = between(written.rings, 0, position.size // 2 - 1, key_in("rings", say("in_file.dusk")))
    fewest = 0 if position.result else 1
    turns_left = between(
        written.turns_left, fewest, MOST_DUSK_TURNS, key_in("turns_left", say("in_file.dusk"))
    )
    after = between(written.after, 0, len(position.gangs) - 1, key_in("after", say("in_file.dusk")))
    return replace(position, dusk=Dusk(rings, turns_left, after))


def _check_dark(position: View) -> None:
    dark = dusk.dark_tiles(position.size, position.dusk)
    for number, gang in enumerate(position.gangs):
        # A round can end before the dark has taken those that it caught.
        caps = () if position.result else gang.mushrooms
        for at in (*(cap.at for cap in caps), *gang.homes, *gang.traps, *gang.patches):
            if holds(dark, at):
                raise impossible(
                    '"dusk"', f"gang {number} has something on {tile_name(at)}, in the dark"
                )


def _check_terrain(rows: tuple[str, ...], rules: Rules) -> None:
    if len(rows) not in SIZES:
        raise impossible('"terrain"', f'"terrain" must have 9, 11 or 13 rows, not {len(rows)}')
    for number, row in zip(range(len(rows), 0, -1), rows, strict=True):
        where = say("in_file.nth.row", number=number)
        if len(row) != len(rows):
            raise impossible(where, f"{where} has {len(row)} tiles, not {len(rows)}")
        for letter in row:
            if letter not in rules.grounds:
                known = " ".join(rules.grounds)
                raise impossible(
                    where, f"{where} has the letter {quoted(letter)}; tiles are {known}"
                )


def _role(value: object, rules: Rules, where: str) -> str:
    if not isinstance(value, str) or value not in rules.roles:
        known = with_commas(rules.roles)
        raise impossible(where, f"{where} has the role {quoted(value)}; the roles are {known}")
    return value


def _reserve(stock: dict[str, int], where: str, rules: Rules) -> dict[str, int]:
    for role in stock:
        _role(role, rules, where)
    reserve = {}
    for role, most in rules.roles.items():
        if role not in stock and ":" not in role:  # a mod's may be left out
            raise BadInputError(say("bad_file.no_key", where=where, key=role))
        reserve[role] = stock.get(role, 0)
        if not _has_mods(rules):
            between(reserve[role], 0, most, key_in(role, where))
    return reserve


def _gang(gang: _GangJson, where: str, size: int, rules: Rules) -> GangView:
    modded = _has_mods(rules)
    reach = None if modded else size  # a mod may put a piece beside the field
    homes = tuple(
        read_tile(at, size, say("in_file.belonging", key="homes", where=where)) for at in gang.homes
    )
    traps = tuple(
        read_tile(at, reach, say("in_file.belonging", key="traps", where=where))
        for at in gang.traps
    )
    patches = tuple(
        read_tile(at, reach, say("in_file.belonging", key="patches", where=where))
        for at in gang.patches
    )
    one = say("in_file.mushroom_of", where=where)
    caps = tuple(
        Cap(
            read_tile(cap.at, reach, one),
            None if modded and cap.role is None else _role(cap.role, rules, one),
            cap.frozen,
        )
        for cap in gang.mushrooms
    )
    reserve = _reserve(gang.reserve, say("in_file.belonging", key="reserve", where=where), rules)
    view = GangView(gang.out, homes, tuple(reserve.items()), caps, traps, patches, 0)
    if not modded:
        _check_gang(view, where, rules)
    elif gang.leaders is not None:
        return replace(view, leaders=gang.leaders)
    return replace(view, leaders=leaders_in(view))


def _check_gang(gang: GangView, where: str, rules: Rules) -> None:
    totals = Counter(str(cap.role) for cap in gang.mushrooms) + Counter(dict(gang.reserve))
    traps = gang.traps
    for role, most in rules.roles.items():
        if totals[role] > most:
            raise impossible(where, f"{where} has {totals[role]} {role}s, but a gang has {most}")
    if gang.out and (totals or gang.homes or traps or gang.patches):
        raise impossible(where, f"{where} is out, so its lists and its reserve must be empty")
    if not gang.out and not totals[LEADER]:
        raise impossible(where, f"{where} is standing but has no leader")
    if len(traps) > MOST_TRAPS:
        raise impossible(where, f"{where} has {len(traps)} traps, but a gang keeps {MOST_TRAPS}")
    _refuse_two_on_a_tile(traps, "traps", f" of {where}")


def _refuse_two_on_a_tile(tiles: Iterable[Tile], key: str, whose: str = "") -> None:
    for at, count in Counter(tiles).items():
        if count > 1:
            raise impossible(quoted(key), f"there are two {key}{whose} on {tile_name(at)}")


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
                raise impossible(
                    '"mushrooms"', f"the mushroom on {tile_name(cap.at)} is on {ground}"
                )
            # Cover that is soft takes traps, so a mushroom can be caught there.
            if cap.frozen and has(cap.at, Cover) and not has(cap.at, Soft):
                raise impossible(
                    '"frozen"', f"the mushroom on {tile_name(cap.at)} is frozen in {ground}"
                )
        for what, tiles in (("trap", gang.traps), ("patch", gang.patches)):
            for at in tiles:
                if not has(at, Soft):
                    soft = " or ".join(rules.words_for(Soft))
                    raise impossible('"gangs"', f"the {what} on {tile_name(at)} is not on {soft}")
        for at in gang.homes:
            if has(at, Blocked) or has(at, Cover):
                unfit = " or ".join(rules.words_for(Blocked) + rules.words_for(Cover))
                raise impossible('"homes"', f"the home on {tile_name(at)} is on {unfit}")


def _check_progress(position: View, rules: Rules) -> None:
    standing = [n for n, gang in enumerate(position.gangs) if not gang.out]
    if position.result is not None:
        if position.to_move is not None:
            raise impossible('"to_move"', 'the round has a "result", so "to_move" must be null')
        if position.result.winner not in (None, *standing) and not _has_mods(rules):
            raise impossible('"winner"', f"the winner, gang {position.result.winner}, is out")
    elif position.to_move is None:
        raise impossible('"to_move"', '"to_move" is null, but the round has no "result"')
    elif _has_mods(rules) and standing:
        return
    elif position.to_move not in standing:
        raise impossible('"to_move"', f"gang {position.to_move} is to move, but it is out")
    elif len(standing) < 2:
        raise impossible('"result"', 'only one gang is standing, but the round has no "result"')
    elif len(position.teams.among(standing)) < 2:
        raise impossible('"result"', 'only one team is standing, but the round has no "result"')
