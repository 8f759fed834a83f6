"""Four patches of one gang in a square harden into dead wood, which is a new home of that gang."""

from collections.abc import Iterator

from components.events import Event, Hardened
from components.field import DEADWOOD, STUMPLING, Ground, Home, Patch, Role, Trap
from components.tiles import tiles_of
from systems.engine.world import World
from systems.field.geometry import squares
from systems.field.mechanics.ground import change_ground
from systems.field.rules import GangChange, Rules, Turn
from systems.field.short_turns import OccasionalSystem, TurnKind


class Harden(OccasionalSystem):
    """Each square that a stumpling's drop completes becomes a home, and is cleared of drops."""

    def is_needed(self, kind: TurnKind) -> bool:
        return kind.verb == "drop"

    def process(self, world: World, turn: Turn) -> None:
        if not turn.dropped or not turn.dropped & world.layers[Role].by[STUMPLING]:
            return
        patches = world.layers[Patch].by[turn.gang]
        for dropped in tiles_of(turn.dropped):
            for at in tiles_of(squares(patches, dropped)):
                for entity in world.all_on(at, Patch) + world.all_on(at, Trap):
                    world.despawn(entity)
                change_ground(world, turn.rules, at, DEADWOOD)
                world.set(world.on(at, Ground), Home(turn.gang))


def _notice(change: GangChange) -> Iterator[Event]:
    homes = tuple([at for at in change.after.homes if at not in change.before.homes])
    if homes:
        yield Hardened(change.gang, homes)


def plugin(rules: Rules) -> None:
    rules.schedule.add("react", "core:harden", Harden())
    rules.add_noticer(_notice)
