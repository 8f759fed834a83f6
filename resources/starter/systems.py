"""The rules. The game calls `plugin` and `dress` in any file that has them."""

from game import api

from .components import Scratched, Snagged

BRAMBLE = "starter:bramble"


class Snag(api.System[api.Turn]):
    """A mushroom that moves next to an enemy bramble is frozen, but only the first time."""

    def process(self, world: api.World, turn: api.Turn) -> None:
        # A query yields each entity that has all the components named, along with them.
        brambles = [
            at.tile
            for _, at, mushroom, role in world.query(api.At, api.Mushroom, api.Role)
            if role.name == BRAMBLE and mushroom.gang != turn.gang
        ]
        # A mask is a set of tiles. A layer has the mask of all those that hold a component.
        hidden, scratched = world.layers[api.Cover].all, world.layers[Scratched].all
        exposed = api.without(turn.arrived, hidden, scratched)
        for tile in api.tiles_of(exposed):
            if any(api.next_to(bramble, tile) for bramble in brambles):
                victim = world.on(tile, api.Mushroom)
                world.set(victim, api.Frozen())
                world.set(victim, Scratched())
                turn.events.append(Snagged(tile, turn.gang))


def plugin(rules: api.Rules) -> None:
    rules.add_role(BRAMBLE, 1)
    rules.schedule.add("react", "starter:snag", Snag(), after="core:spring")
    rules.secrets.reveal(Scratched, api.unveiled)
    rules.secrets.announce(Snagged)


def dress(look: api.Look) -> None:
    look.add_tween(Snagged, api.Tween(0.4, "there_and_back", stretch=1.3))
    look.add_sound("starter:snagged", 0.4 * api.rustle(0.3, 2))
