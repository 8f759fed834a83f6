"""Builds a world from a position, or from a view with its secrets left blank."""

from components import field
from components.tiles import tile
from components.views import View
from components.world import At, Luck
from systems.engine.world import World
from systems.field.rules import Rules

UNKNOWN = "?"  # the role of a cap in the moss, in a world built from a view


def build_world(position: View, rules: Rules, options: field.Options, luck: Luck) -> World:
    world = World()
    for row, letters in enumerate(reversed(position.terrain)):
        for column, letter in enumerate(letters):
            world.spawn(field.Ground(letter), *rules.grounds[letter], At(tile(column, row)))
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
    world.put(options)
    world.put(luck)
    world.forget()
    return world
