"""Everyone who is doomed dies at once: a leader for good, and the rest back to their reserve.

Deaths come in waves. `Round` works links out again after each one, until nobody is doomed.
A dying trapper also loses its traps: see `Disarm` in traps.py.
"""

from components.events import Died
from components.field import LEADER, Field, Leaders, Mushroom, Role
from components.tiles import Mask, tiles_of
from systems.engine.world import System, World, shared
from systems.field.geometry import NEAR
from systems.field.mechanics.gangs import restock
from systems.field.rules import Rules, Turn


def doom(turn: Turn, victims: Mask, cause: str, killers: Mask) -> None:
    """Mark mushrooms to die in this wave, each by a killer next to it. The first cause stands."""
    for at in tiles_of(victims):
        killer = tiles_of(NEAR[at] & killers)[0]
        turn.doomed.setdefault(at, (cause, killer))


class Fall(System[Turn]):
    """The doomed leave the field, and everyone is told of each death."""

    def process(self, world: World, turn: Turn) -> None:
        for at, (cause, _) in sorted(turn.doomed.items()):
            mushroom = world.on(at, Mushroom)
            gang = world.get(mushroom, Mushroom).gang
            role = world.get(mushroom, Role).name
            world.despawn(mushroom)
            turn.events.append(Died(at, gang, role, cause, turn.wave))
            if role == LEADER:
                entity = world.one(Field).gangs[gang]
                world.set(entity, shared(Leaders, world.get(entity, Leaders).left - 1))
            else:
                restock(world, gang, role, +1)


def plugin(rules: Rules) -> None:
    rules.schedule.add("fall", "core:fall", Fall())
    rules.secrets.announce(Died)
