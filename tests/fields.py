"""Positions for tests: from diagrams, from crowded random layouts, and with secrets changed."""

from dataclasses import replace

from components.events import Died
from components.field import FULL_GANG, Options
from components.tiles import parse_tile, tile, tile_name
from components.views import Cap
from components.world import EVERYTHING
from game.formats.field.actions import read_action
from levels.diagram import diagram
from levels.fields import opening
from systems.field.core import core_rules
from systems.field.round import Round

at = parse_tile


def start(picture, options=None, **settings):
    return Round(diagram(picture, **settings), options or Options())


def on_new_ground(picture, *traits):
    """A round in which `x` is a mod's tile with these traits. The picture can have no water."""
    rules = core_rules(lambda rules: rules.add_ground("x", *traits, name="test:marsh"))
    view = diagram(picture.replace(" x", " w"))
    terrain = tuple(row.replace("w", "x") for row in view.terrain)
    return Round(replace(view, terrain=terrain), rules=rules)


def play(round_, *actions):
    for text in actions:
        round_.play(read_action(text, round_))
    return round_


def offered(round_, prefix=""):
    return sorted(text for text in map(str, round_.actions()) if text.startswith(prefix))


def deaths(round_):
    return [event for event in round_.events(EVERYTHING) if isinstance(event, Died)]


def dead(round_):
    return " ".join(sorted(tile_name(death.at) for death in deaths(round_)))


def caps(round_, gang, viewer=EVERYTHING):
    """A gang's mushrooms as in `Lc3 ?d4*`."""
    return " ".join(
        (cap.role or "?")[0].upper() + tile_name(cap.at) + "*" * cap.frozen
        for cap in round_.view(viewer).gangs[gang].mushrooms
    )


def names(tiles):
    return " ".join(map(tile_name, tiles))


def melee(rng, gangs):
    """Everybody crowded together among traps and patches, so that rare rules come up."""
    view = opening(gangs, rng.getrandbits(32))
    span = 4 + gangs
    left, bottom = (rng.randrange(view.size - span + 1) for _ in "xy")
    area = [tile(left + x, bottom + y) for x in range(span) for y in range(span)]
    rows = [list(row) for row in view.terrain]
    for spot in area:
        if view.ground(spot) != "d":
            rows[-1 - spot % 16][spot // 16] = rng.choice("....mmmmggoow")
    view = replace(view, terrain=tuple(map("".join, rows)), turn=rng.randrange(25))
    land = [spot for spot in area if view.ground(spot) != "w"]
    soft = [spot for spot in area if view.ground(spot) in ".m"]
    rng.shuffle(land)
    unpatched, seats = sorted(soft, reverse=True), []
    for gang in view.gangs:
        reserve, mushrooms, leaders = dict(FULL_GANG), [], rng.choice((1, 2, 2))
        reserve["leader"] = leaders
        for role in [role for role, count in reserve.items() for _ in range(count)]:
            if land and rng.random() < 0.7:
                spot = land.pop()
                mushrooms.append(Cap(spot, role, spot in soft and rng.random() < 0.1))
                reserve[role] -= 1
        run = [unpatched.pop() for _ in range(len(soft) // gangs)]
        seats.append(
            replace(
                gang,
                reserve=tuple(reserve.items()),
                mushrooms=tuple(sorted(mushrooms, key=lambda cap: cap.at)),
                traps=tuple(rng.sample(soft, rng.randrange(3))),
                patches=tuple(spot for spot in run if rng.random() < 0.7),
                leaders=leaders,
            )
        )
    return replace(view, gangs=tuple(seats), to_move=rng.randrange(gangs))


def other_secrets(rng, position, viewer):
    """The same position to `viewer`, with everything that they cannot see drawn again."""
    everywhere = [tile(x, y) for x in range(position.size) for y in range(position.size)]
    own = {cap.at for n, cap in position.caps().values() if n == viewer}
    grass = [spot for spot in everywhere if position.ground(spot) == "g" and spot not in own]
    moss = [spot for spot in everywhere if position.ground(spot) == "m"]
    rng.shuffle(grass)
    seats = []
    for number, gang in enumerate(position.gangs):
        secret = "m" if number == viewer else "mg"
        roles = [cap.role for cap in gang.mushrooms if position.ground(cap.at) in secret]
        rng.shuffle(roles)
        mushrooms = []
        for cap in gang.mushrooms:
            if position.ground(cap.at) in secret:
                moved = grass.pop() if position.ground(cap.at) == "g" else cap.at
                cap = Cap(moved, roles.pop(), cap.frozen)
            mushrooms.append(cap)
        traps = [spot for spot in gang.traps if number == viewer or spot not in moss]
        if number != viewer and not gang.out:
            for spot in rng.sample(moss, rng.randrange(3 - len(traps))):
                traps.insert(rng.randrange(len(traps) + 1), spot)
        seats.append(replace(gang, mushrooms=tuple(mushrooms), traps=tuple(traps)))
    return replace(position, gangs=tuple(seats))
