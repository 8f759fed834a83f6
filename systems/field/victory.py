"""Gangs collapse, and rounds end."""

from components.events import Collapsed, Ended
from components.field import (
    Field,
    Home,
    Leaders,
    Mushroom,
    Options,
    Patch,
    Progress,
    Reserve,
    Result,
    Standing,
    Trap,
)
from components.tiles import tiles_of
from components.world import ROOT
from systems.engine.world import System, World
from systems.field.rules import Rules, Turn


def leaders_left(world: World) -> dict[int, int]:
    entities = world.one(Field).gangs
    return {gang: world.get(entities[gang], Leaders).left for gang in world.one(Standing).gangs}


def end_round(world: World, turn: Turn, winner: int | None) -> None:
    world.put(Result(winner))
    world.put(Progress(world.one(Progress).turn, None))
    turn.events.append(Ended(winner))


class Collapse(System[Turn]):
    def process(self, world: World, turn: Turn) -> None:
        for gang, leaders in leaders_left(world).items():
            if leaders <= 0:
                self._clear(world, gang)
                world.put(Standing(tuple(g for g in world.one(Standing).gangs if g != gang)))
                turn.events.append(Collapsed(gang))

    def _clear(self, world: World, gang: int) -> None:
        for kind in (Mushroom, Trap, Patch):
            layer = world.layers[kind]
            for at in tiles_of(layer.by[gang]):
                for entity, owner in layer.holders[at]:
                    if owner == gang:
                        world.despawn(entity)
        for at in tiles_of(world.layers[Home].by[gang]):
            world.remove(world.on(at, Home), Home)
        entity = world.one(Field).gangs[gang]
        world.set(entity, Reserve(tuple((r, 0) for r, _ in world.get(entity, Reserve).counts)))


class LastStanding(System[Turn]):
    def process(self, world: World, turn: Turn) -> None:
        standing = world.one(Standing).gangs
        if len(standing) <= 1:
            end_round(world, turn, standing[0] if standing else None)


class TurnLimit(System[Turn]):
    def process(self, world: World, turn: Turn) -> None:
        limit = world.one(Options).turn_limit
        if limit and world.one(Progress).turn >= limit and world.find(ROOT, Result) is None:
            leaders = leaders_left(world)
            best = [gang for gang, left in leaders.items() if left == max(leaders.values())]
            end_round(world, turn, best[0] if len(best) == 1 else None)


def plugin(rules: Rules) -> None:
    rules.schedule.add("collapse", "core:collapse", Collapse())
    rules.schedule.add("judge", "core:last_standing", LastStanding())
    rules.schedule.add("end", "core:turn_limit", TurnLimit(), after="core:advance")
    rules.secrets.announce(Collapsed)
    rules.secrets.announce(Ended)
