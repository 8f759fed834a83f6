"""Gathers what the inspector shows at the table: entities, and the time of each system and deed."""

from copy import copy
from dataclasses import fields, is_dataclass, replace
from typing import Any

from components.table.agenda import Agenda, Question
from components.table.games import Game
from components.table.pieces import Seating, Team
from components.table.views import TableView
from components.world import ROOT
from game.base.mod_errors import blaming
from game.mods.inspection import Stopwatch, Timing, components_shown
from game.mods.plugins import language_of
from systems.engine.world import World
from systems.table.core import ENGLISH
from systems.table.table import Table

DEEDS = "deeds"  # a heading, beside those of the stages
_MOST_ANSWERS = 50


def entities_of_seat(world: World, seat: int) -> list[tuple[str, list[str]]]:
    """List the components of a player, their Shroomiez, the world and the mods' own entities."""
    seating = world.one(Seating)
    player = seating.players[seat]
    team = world.find(player, Team) or Team(())
    shroomiez = [seating.cast[number] for number in team.shroomiez]
    modded = [
        entity
        for entity, parts in world.state().items()
        if any(hasattr(part, "mod_id") for part in parts)
        and entity not in (ROOT, *seating.players, *seating.cast)
    ]
    labelled = {f"#{player} seat {seat}": player, f"#{ROOT} world": ROOT}
    labelled |= {f"#{entity}": entity for entity in (*modded, *shroomiez)}
    return [
        (label, components_shown(filter(_is_worth_a_line, world.components(entity))))
        for label, entity in labelled.items()
    ]


def _is_worth_a_line(component: Any) -> bool:
    """Leave out the interpreter's own state, and the many built-in components that are empty."""
    named = fields(component) if is_dataclass(component) else ()
    values = [getattr(component, field.name) for field in named]
    in_use = not isinstance(component, Agenda | Question) and (any(values) or not values)
    return in_use or hasattr(component, "mod_id")


def table_timings(game: Game, position: TableView) -> list[Timing]:
    """Time what runs for each answer to the open question, and list all that mods have added."""
    watch, language = Stopwatch(), copy(language_of(game.mods))
    schedule = language.schedule = copy(language.schedule)  # the first is shared with real games
    schedule.steps = {
        stage: tuple(map(watch.timed, schedule.names(stage), steps))
        for stage, steps in schedule.steps.items()
    }
    language.deeds = {
        form: replace(deed, perform=watch.timed(form, deed.perform))
        for form, deed in language.deeds.items()
    }
    with blaming(game.mods):
        table = Table(game, position, language=language)
        for answer in table.question.choices[:_MOST_ANSWERS] if table.question else ():
            table.push(answer)
            table.undo()
    built_in = {*ENGLISH.deeds, *ENGLISH.schedule.systems()}
    named = [(DEEDS, form) for form in language.deeds]
    named += [(stage, name) for stage in schedule.steps for name in schedule.names(stage)]
    return [
        Timing(stage, name, watch.mean(name), name in built_in)
        for stage, name in named
        if name not in built_in or watch.mean(name) is not None
    ]
