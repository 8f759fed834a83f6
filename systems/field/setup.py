"""Builds a world from a position, or from a view with its secrets left blank."""

from dataclasses import replace

from components import field
from components.actions import PASS
from components.extras import GANG, THING, WORLD, Extra
from components.tiles import tile
from components.views import View
from components.world import EVERYTHING, At, Luck
from systems.engine.extras import in_order
from systems.engine.sight import Sight
from systems.engine.world import World
from systems.field.core import CORE
from systems.field.extras import extras_of, put_extras
from systems.field.mechanics.dusk import dark_tiles, darken
from systems.field.rules import SETUP, Rules, Turn

UNKNOWN = "?"  # the role of a cap in the moss, in a world built from a view


def build_world(position: View, rules: Rules, options: field.Options, luck: Luck) -> World:
    """A world that holds all that a position shows, with nothing to undo."""
    world = World(lazy=rules is CORE)
    grounds = {letter: (field.Ground(letter), *traits) for letter, traits in rules.grounds.items()}
    world.spread(
        (tile(column, row), grounds[letter])
        for row, letters in enumerate(reversed(position.terrain))
        for column, letter in enumerate(letters)
    )
    entities = []
    for number, gang in enumerate(position.gangs):
        counts = tuple((role, dict(gang.reserve).get(role, 0)) for role in rules.roles)
        entities.append(world.spawn(field.Reserve(counts), field.Leaders(gang.leaders)))
        for at in gang.homes:
            world.set(world.on(at, field.Ground), field.Home(number))
        for cap in sorted(gang.mushrooms, key=lambda cap: cap.at):
            entity = world.spawn(field.Mushroom(number), field.Role(cap.role or UNKNOWN))
            world.set(entity, At(cap.at))
            if cap.frozen:
                world.set(entity, field.Frozen())
        for at in gang.traps:
            world.spawn(field.Trap(number), At(at))
        for at in sorted(gang.patches):
            world.spawn(field.Patch(number), At(at))
    world.put(field.Field(position.size, tuple(entities)))
    world.put(field.Standing(tuple(n for n, gang in enumerate(position.gangs) if not gang.out)))
    world.put(field.Progress(position.turn, position.to_move))
    if position.result is not None:
        world.put(position.result)
    if position.dusk is not None:
        world.put(position.dusk)
        darken(world, rules, dark_tiles(position.size, position.dusk))
    world.put(field.OptionalRules(position.optional_rules))
    world.put(position.teams)
    world.put(options)
    world.put(luck)
    if position.extras is None:
        rules.schedule.run(world, Turn(rules, position.to_move or 0, PASS), SETUP)
        one_team = len(world.one(field.Teams).of(0)) == len(entities)
        if one_team and not position.turn and position.result is None:
            raise ValueError("A round cannot start with every gang in one team.")
    else:
        put_extras(world, rules, position.extras)
    world.forget()
    return world


def imagined(view: View, rules: Rules, options: field.Options) -> View:
    """A view with what mods hide on the world or on a gang filled in, as `setup` leaves it."""
    if view.extras is None or not rules.mods_set_up:
        return view
    held = dict(view.extras)
    at_first = replace(view, extras=None, teams=field.NO_TEAMS)
    for place, parts in _unseen_at_first(at_first, rules, options):
        known = {part.kind for part in held.get(place, ())}
        held[place] = (*held.get(place, ()), *(part for part in parts if part.kind not in known))
    things = (extra for extra in view.extras if extra.place.on == THING)
    others = (Extra(place, parts) for place, parts in held.items() if place.on != THING)
    return replace(view, extras=in_order((*things, *others)))


def _unseen_at_first(view: View, rules: Rules, options: field.Options) -> list[Extra]:
    """The components that `setup` puts on the world or a gang, and that not everyone sees."""
    world = build_world(view, rules, options, Luck(0))
    found = []
    for place, parts in extras_of(world, rules, Sight(world, rules.secrets, EVERYTHING)):
        kinds = ((part, rules.components[part.kind]) for part in parts)
        secret = tuple(
            part
            for part, kind in kinds
            if kind is not Luck and rules.secrets.showings.get(kind, False) is not None
        )
        if secret and place.on in (WORLD, GANG):
            found.append(Extra(place, secret))
    return found
