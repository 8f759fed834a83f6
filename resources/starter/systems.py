"""The rules. The game calls `plugin` and `dress` in any file that has them."""

from game import api

from .components import Scratched, Snagged

BRAMBLE = "starter:bramble"


class Snag(api.System[api.Turn]):
    def process(self, world: api.World, turn: api.Turn) -> None:
        # A layer holds the tiles on which a component lies, as the bits of one number.
        layers = world.layers
        brambles = layers[api.Role].by[BRAMBLE] & ~layers[api.Mushroom].by[turn.gang]
        safe = layers[Scratched].all | layers[api.Cover].all
        for at in api.tiles_of(turn.arrived & api.around(brambles) & ~safe):
            mushroom = world.on(at, api.Mushroom)
            world.set(mushroom, api.Frozen())
            world.set(mushroom, Scratched())
            turn.events.append(Snagged(at, turn.gang))


def plugin(rules: api.Rules) -> None:
    rules.add_role(BRAMBLE, 1)
    rules.schedule.add("react", "starter:snag", Snag(), after="core:spring")
    rules.secrets.reveal(Scratched, api.unveiled)
    rules.secrets.announce(Snagged)


def dress(look: api.Look) -> None:
    look.add_tween(Snagged, api.Tween(0.4, "there_and_back", stretch=1.3))
    look.add_sound("starter:snagged", 0.4 * api.rustle(0.3, 2))
