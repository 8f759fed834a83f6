"""A frozen mushroom cannot act on its gang's next turn, and thaws when that turn ends.

`Choice.ready` leaves it out, so no action is offered for it.
"""

from collections.abc import Iterator

from components.events import Event, Thawed, Trapped
from components.field import Frozen, Mushroom
from components.tiles import holds
from components.world import At
from systems.engine.world import System, World
from systems.field.mechanics.grass import in_sight
from systems.field.rules import GangChange, Rules, Turn


class Thaw(System[Turn]):
    """A frozen mushroom thaws at the end of the turn that it sat out."""

    def process(self, world: World, turn: Turn) -> None:
        frozen = world.layers[Frozen].all
        if not frozen or not frozen & world.layers[Mushroom].by[turn.gang]:
            return  # as on most turns, so the search is spared the query
        for entity, at, mushroom, _ in world.query(At, Mushroom, Frozen):
            if mushroom.gang == turn.gang and not holds(turn.arrived, at.tile):
                world.remove(entity, Frozen)


def _notice(change: GangChange) -> Iterator[Event]:
    was_frozen = [cap.at for cap in change.before.mushrooms if cap.frozen]
    for cap in change.after.mushrooms:
        if cap.frozen and cap.at not in was_frozen:
            yield Trapped(cap.at, change.gang)
        elif cap.at in was_frozen and not cap.frozen:
            yield Thawed(cap.at, change.gang)


def plugin(rules: Rules) -> None:
    rules.schedule.add("end", "core:thaw", Thaw(), before="core:advance")
    rules.secrets.reveal(Frozen, in_sight)
    rules.add_noticer(_notice)
