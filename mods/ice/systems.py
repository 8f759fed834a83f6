"""A new tile."""

from game import api

ICE = "i"


class Slid(api.MoveEvent):
    pass


class Slide(api.System[api.Turn]):
    def process(self, world: api.World, turn: api.Turn) -> None:
        layers, origin, start = world.layers, turn.action.origin, turn.action.target
        ice = layers[api.Ground].by[ICE]
        if origin is None or start is None or not (turn.arrived & ice) >> start & 1:
            return
        (x, y), (to_x, to_y) = api.column_row(origin), api.column_row(start)
        way = api.tile((to_x > x) - (to_x < x), (to_y > y) - (to_y < y))
        # Grass stops everyone, so a slide never shows whether someone is hiding there.
        stops = layers[api.Blocked].all | layers[api.Cover].all | layers[api.Mushroom].all
        free, at = layers[api.Ground].all & ~stops, start
        while ice >> at & 1 and at + way in api.tiles_of(api.NEAR[at] & free):
            at += way
        if at != start:
            api.move(world, turn, start, at)
            turn.events.append(Slid(turn.gang, start, at))


def plugin(rules: api.Rules) -> None:
    rules.add_ground(ICE, name="ice:ice", share=0.15)
    rules.schedule.add("react", "ice:slide", Slide(), before="core:spring")
    rules.secrets.announce(Slid)


def dress(look: api.Look) -> None:
    glide, wobble = api.Tween(0.4, "ease_out", along=1), api.Tween(0.3, "shake", angle=18)
    look.add_tween(Slid, glide, wobble)
    look.add_tween(Slid, glide, api.Tween(0.3, scale=1.6, alpha=0), art="ice:slid")
    look.add_sound("ice:slid", 0.3 * api.slide(74, 93, 0.45, 0.02))
