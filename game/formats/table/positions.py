"""A table game's position as JSON. Only a game with mods stores one, in case they change."""

from dataclasses import replace
from itertools import chain
from typing import Any

import msgspec

from components.extras import PLAYER, SHROOM, THING, WORLD, Extra, Place
from components.table.games import Game
from components.table.views import ShroomView, TableView
from components.world import Luck
from game.base.errors import impossible
from game.base.json_values import between, key_in, quoted
from game.formats.mod_components import parts_json, read_parts
from game.formats.refitting import Json, as_read, fit_extras
from game.formats.table.games import Teams
from game.mods.plugins import language_of
from resources.words import say
from systems.engine.extras import in_order
from systems.table.table import Table


def table_json(table: Table) -> Json:
    """The Shroomiez themselves are left out, since the file's players hold them."""
    position = table.position()
    written: Json = msgspec.to_builtins(replace(position, cast=(), extras=()), enc_hook=_built_in)
    return written | {
        "cast": [[it.evolutions, it.abilities] for it in position.cast],
        "extras": list(map(_extra_json, position.extras)),
        "luck": table.world.one(Luck).state,
    }


def _built_in(value: Any) -> object:
    """A mod may put one of numpy's numbers in an answer."""
    return value.item() if hasattr(value, "item") else str(value)


def _extra_json(extra: Extra) -> Json:
    on, _, seat = extra.place
    return {"on": on, **({} if seat is None else {"seat": seat}), "has": parts_json(extra.parts)}


def refitted_table(stored: Json, game: Game) -> tuple[Json, set[str]]:
    """Return a position that the game's mods can read, and the names of all that was left out."""
    position = as_read(stored)
    return position, fit_extras(position, language_of(game.mods).components)


def read_table(stored: Json, game: Game, teams: Teams) -> Table:
    """Lay out the table that a position stands for. A BadInputError says what is wrong with it."""
    language = language_of(game.mods)
    try:
        position = msgspec.convert(stored | {"cast": (), "extras": ()}, TableView)
        grown = msgspec.convert(stored.get("cast"), list[tuple[int, tuple[str, ...]]])
        listed = msgspec.convert(stored.get("extras"), list[dict[str, Any]])
    except msgspec.ValidationError as error:
        raise impossible(say("in_file.position"), f"its position is at fault: {error}") from None
    shroomiez = list(chain(*teams))
    between(len(grown), len(shroomiez), len(shroomiez), say("in_file.length_of", key="cast"))
    cast = tuple(ShroomView(shroom, *it) for shroom, it in zip(shroomiez, grown, strict=True))
    position = replace(position, cast=cast)
    _check_numbers(position, len(teams))
    extras = (
        Extra(
            _place(it, position),
            read_parts(it.get("has"), language.components, say("in_file.nth.extra", number=n)),
        )
        for n, it in enumerate(listed, 1)
    )
    table = Table(game, replace(position, extras=in_order(extras)), language=language)
    table.world.put(Luck(between(stored.get("luck"), 0, 2**64 - 1, '"luck"')))
    table.forget()
    return table


def _place(extra: Json, position: TableView) -> Place:
    on = extra.get("on")
    if on in (WORLD, THING):
        return Place(on)
    if on not in (PLAYER, SHROOM):
        raise impossible('"extras"', f"an extra cannot be on {quoted(on)}")
    holders = len(position.seats if on == PLAYER else position.cast)
    return Place(
        on, None, between(extra.get("seat"), 0, holders - 1, key_in("seat", say("in_file.extra")))
    )


def _check_numbers(position: TableView, seats: int) -> None:
    between(len(position.seats), seats, seats, say("in_file.length_of", key="seats"))
    if position.question is not None:
        between(position.question.seat, 0, seats - 1, say("in_file.asked_seat"))
        if not position.question.choices:
            raise impossible('"question"', "its question has no answers")
    for seat in position.seats:
        for number in (*seat.team, *seat.hidden_team):
            between(number, 0, len(position.cast) - 1, say("in_file.shroom_in_team"))
