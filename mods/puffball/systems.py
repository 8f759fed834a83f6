"""A new role."""

from game import api

PUFFBALL = "puffball:puffball"


class Burst(api.TileEvent):
    pass


class Blow(api.System[api.Turn]):
    """Those it kills fall in the next wave, so one puffball can set off another."""

    def process(self, world: api.World, turn: api.Turn) -> None:
        soft = world.layers[api.Mushroom].all & ~world.layers[api.Role].by[api.LEADER]
        for death in [event for event in turn.events if isinstance(event, api.Died)]:
            if death.role == PUFFBALL and death.wave == turn.wave - 1:
                turn.events.append(Burst(death.at, death.gang))
                for at in api.tiles_of(api.NEAR[death.at] & soft):
                    turn.doomed.setdefault(at, ("puffball:burst", death.at))


def threat(world: api.World, gang: int) -> float:
    """Bots like a puffball to be near enemies, and not near friends."""
    mushrooms = world.layers[api.Mushroom]
    mine = mushrooms.by[gang]
    reach = api.around(world.layers[api.Role].by[PUFFBALL] & mine)
    return (
        6 * (api.around(reach) & mushrooms.all & ~mine).bit_count() - 3 * (reach & mine).bit_count()
    )


def plugin(rules: api.Rules) -> None:
    rules.add_role(PUFFBALL, 1)
    rules.schedule.add("doom", "puffball:blow", Blow())
    rules.secrets.announce(Burst)
    rules.add_hint(threat)


def dress(look: api.Look) -> None:
    swell, fade = api.Tween(0.3, "ease_out", scale=3), api.Tween(0.7, scale=3.4, alpha=0, angle=20)
    look.add_tween(Burst, swell, fade, art="puffball:burst")
    thump, hiss = api.slide(60, 30, 0.25), api.rustle(0.9, 14)
    look.add_sound("puffball:burst", api.mix((0, 0.8, thump), (0.02, 0.5, hiss)))
