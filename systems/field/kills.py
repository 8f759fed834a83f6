"""Snares and pores doom mushrooms; then all the doomed fall at once."""

from functools import lru_cache

from components.events import Died
from components.field import LEADER, Field, Leaders, Mushroom, Role
from components.tiles import Mask, tiles_of
from systems.engine.world import System, World
from systems.field.gangs import restock
from systems.field.geometry import NEAR, around
from systems.field.rules import Rules, Turn

_beside = lru_cache(maxsize=256)(around)  # most turns move no leader


def _doom(turn: Turn, victims: Mask, cause: str, killers: Mask) -> None:
    for at in tiles_of(victims):
        turn.doomed.setdefault(at, (cause, tiles_of(NEAR[at] & killers)[0]))


class Snare(System[Turn]):
    def process(self, world: World, turn: Turn) -> None:
        layer = world.layers[Mushroom]
        for web in turn.groups:
            if web.strength and (prey := around(web.members) & (layer.all ^ layer.by[web.gang])):
                for other in turn.groups:
                    if other.strength >= web.strength:
                        prey &= ~other.members
                _doom(turn, prey, "snare", web.members)


class Pores(System[Turn]):
    """Runs after `Snare`, whose cause stands where both apply."""

    def process(self, world: World, turn: Turn) -> None:
        layer = world.layers[Mushroom]
        leaders = world.layers[Role].by[LEADER]
        if exposed := _beside(leaders) & (layer.all ^ leaders):
            for gang in sorted(layer.by):
                mine = layer.by[gang]
                if prey := around(leaders & mine) & exposed & ~mine:
                    _doom(turn, prey, "pores", leaders & mine)


class Fall(System[Turn]):
    def process(self, world: World, turn: Turn) -> None:
        for at, (cause, _) in sorted(turn.doomed.items()):
            mushroom = world.on(at, Mushroom)
            gang, role = world.get(mushroom, Mushroom).gang, world.get(mushroom, Role).name
            world.despawn(mushroom)
            turn.events.append(Died(at, gang, role, cause, turn.wave))
            if role == LEADER:
                entity = world.one(Field).gangs[gang]
                world.set(entity, Leaders(world.get(entity, Leaders).left - 1))
            else:
                restock(world, gang, role, +1)


def plugin(rules: Rules) -> None:
    rules.schedule.add("doom", "core:snare", Snare())
    rules.schedule.add("doom", "core:pores", Pores())
    rules.schedule.add("fall", "core:fall", Fall())
    rules.secrets.announce(Died)
