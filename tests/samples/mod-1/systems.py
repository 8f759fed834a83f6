"""New components, and a new action."""

from game import api

from .components import Found, Gem, Purse


def gems_of(world: api.World, gang: int) -> int:
    purse = world.find(world.one(api.Field).gangs[gang], Purse)
    return purse.gems if purse else 0


def pay(world: api.World, gang: int, change: int) -> None:
    world.set(world.one(api.Field).gangs[gang], Purse(gems_of(world, gang) + change))


class Scatter(api.System[api.Turn]):
    """Four Gems, a quarter turn apart, so that no gang is nearer to one than another is."""

    def process(self, world: api.World, turn: api.Turn) -> None:
        last = world.one(api.Field).size - 1
        soft = world.layers[api.Soft].all & ~world.layers[api.Mushroom].all
        fair = [at for at in api.tiles_of(soft) if 2 * api.column_row(at)[0] == last]
        for x, y in map(api.column_row, api.shuffled(world, fair[: len(fair) // 2])[:1]):
            spots = (api.tile(x, y), api.tile(y, x), api.tile(x, last - y), api.tile(last - y, x))
            for at in api.tiles_of(api.mask_of(spots) & soft):
                world.spawn(Gem(), api.At(at))


class Collect(api.System[api.Turn]):
    def process(self, world: api.World, turn: api.Turn) -> None:
        for at in api.tiles_of(turn.arrived & world.layers[Gem].all):
            world.despawn(world.on(at, Gem))
            pay(world, turn.gang, +1)
            turn.events.append(Found(at, turn.gang))


def ways(choice: api.Choice, origin: api.Tile) -> dict[api.Tile, api.Tile]:
    """Each tile two steps away, and the open tile that a dash there crosses."""
    free = choice.anywhere(api.Ground) & ~(choice.where(api.Blocked) | choice.taken)
    return {
        target: middle
        for middle in api.tiles_of(api.NEAR[origin] & free & ~choice.where(api.Cover))
        for target in api.tiles_of(api.NEAR[middle] & free & ~api.NEAR[origin])
    }


def offer(choice: api.Choice) -> list[api.Action]:
    purse = choice.find(Purse, choice.read(api.Field).gangs[choice.gang])
    origins = api.tiles_of(choice.ready) if purse and purse.gems else ()
    return [api.Action("gems:dash", None, at, to) for at in origins for to in ways(choice, at)]


def dash(world: api.World, turn: api.Turn) -> None:
    _, _, origin, target = turn.action
    assert origin is not None and target is not None
    # As the public sees it, or where the Gem drops could give a secret away.
    middle = ways(api.Choice(world, turn.rules, None, turn.gang), origin)[target]
    pay(world, turn.gang, -1)
    world.spawn(Gem(), api.At(middle))
    api.step(world, turn)


def plugin(rules: api.Rules) -> None:
    rules.schedule.add("setup", "gems:scatter", Scatter())
    rules.schedule.add("react", "gems:collect", Collect())
    rules.add_action("gems:dash FROM TO", offer, dash)
    rules.secrets.reveal(Gem)
    rules.secrets.reveal(Purse)
    rules.secrets.announce(Found)
    rules.add_hint(lambda world, gang: 45 * gems_of(world, gang))


def dress(look: api.Look) -> None:
    rise, fade = api.Tween(0.3, "overshoot", lift=0.8, scale=1.5), api.Tween(0.3, alpha=0)
    look.add_tween(Found, rise, fade, art="gems:gem")
    look.add_sound("gems:found", api.mix((0, 0.2, api.pluck(93)), (0.07, 0.2, api.pluck(98))))
