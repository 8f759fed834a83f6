"""The styles of play. Each says how much a rival likes a move, beyond what its search finds.

A style is given a guess at the position, and never the position itself, so it cannot cheat. A
leader is worth 1,000 and a step of the plan of attack about 20, so most likings choose among the
safe moves and never outweigh a leader.
"""

from collections.abc import Callable

from components import field
from components.actions import Action
from components.events import Died
from components.field import LEADER, STUMPLING, TRAPPER, Mushroom
from components.tiles import (
    STRIDE,
    Mask,
    Tile,
    holds,
    inside,
    middle_of,
    steps_between,
    tile_mask,
    tiles_of,
    without,
)
from game.bots.field.memory import Memory
from game.bots.field.weights import WON
from systems.field.geometry import around
from systems.field.mechanics.teams import enemies_of, team_tiles
from systems.field.mechanics.traps import MOST_TRAPS
from systems.field.round import Round

Liking = Callable[[Round, Memory, Action], float]

FAR = 99
WAKEFUL_EVERY = 4  # a wanderer takes an enemy only on one turn in this many
PATIENT_TURNS, LEAST_KEENNESS = 90, 0.4
MOST_HOME_TILES, MOST_AT_DUSK = 12, 8  # a builder is content with these
_SQUARE = 0b11 | 0b11 << STRIDE  # a1, a2, b1 and b2


def wandering(round_: Round, memory: Memory, move: Action) -> float:
    """It misses most of its chances, and its leaders tend to stray towards the enemy."""
    dreaming = memory.calm % WAKEFUL_EVERY != WAKEFUL_EVERY - 1
    liking = -2.0 * WON if dreaming and _victims(round_, memory.seat, move) else 0
    if _role(round_, move) == LEADER:
        liking += 120 if move.origin is None else 120 * _steps_gained(round_, memory.seat, move)
    return liking


def trapping(round_: Round, memory: Memory, move: Action) -> float:
    """It sets traps where enemies will walk, and then keeps its trapper out of harm's way."""
    layers, seat = round_.world.layers, memory.seat
    traps, origin, target = layers[field.Trap].by[seat], move.origin, move.target
    if any(it.gang == seat and it.role == TRAPPER for it in _deaths(round_, move)):
        return -250  # its traps would go with it
    is_trapper = _role(round_, move) == TRAPPER
    if origin is None:
        return 60 * is_trapper
    # A trap catches nobody while a friend stands on it.
    liking = 0 if target is None else 110 * (holds(traps, origin) - holds(traps, target))
    if not is_trapper:
        return liking
    # Everyone crosses the moss in the middle, and it hides a trap.
    middle = tile_mask(middle_of(memory.view.size))
    crossing = (middle | around(middle)) & layers[field.Soft].all
    places = without(crossing, traps) if (traps & crossing).bit_count() < MOST_TRAPS else 0
    if target is None:
        return 200 * holds(places, origin)
    enemies = enemies_of(round_.world, seat)
    reach = around(around(enemies))
    nearer = _distance(target, places) < _distance(origin, places)
    danger = holds(reach, target) - holds(reach, origin)
    return liking + 70 * nearer * _keenness(memory) - (30 if places else 90) * danger


def tunnelling(round_: Round, memory: Memory, move: Action) -> float:
    """It heads for the holes, and goes underground whenever that brings it nearer the enemy."""
    if move.origin is None or move.target is None:
        return 0
    holes, enemies = round_.world.layers[field.Mouth].all, _enemies(round_, memory.seat)
    if move.verb == "tunnel":
        gained = _steps_gained(round_, memory.seat, move)
        return (100 if gained > 0 else 40 if gained == 0 else 0) * _keenness(memory)
    nearest_exit = min((_distance(hole, enemies) for hole in tiles_of(holes)), default=FAR)
    if nearest_exit >= _distance(move.origin, enemies):
        return 0
    nearer = _distance(move.target, holes) < _distance(move.origin, holes)
    return (55 if holds(holes, move.target) else 20 * nearer) * _keenness(memory)


def building(round_: Round, memory: Memory, move: Action) -> float:
    """It has a stumpling patch one square after another, until it has homes enough."""
    layers, seat = round_.world.layers, memory.seat
    enough = MOST_HOME_TILES if memory.view.dusk is None else MOST_AT_DUSK
    if _role(round_, move) != STUMPLING or layers[field.Home].by[seat].bit_count() >= enough:
        return 0
    if move.origin is None:
        return 50
    if any(it.gang == seat for it in _deaths(round_, move)):
        return -150
    unpatched = _tiles_to_patch(round_, memory)
    if move.verb == "drop":
        return 200 * holds(unpatched, move.origin)
    builders = layers[Mushroom].by[seat] & layers[field.Role].by[STUMPLING]
    nearest = min(_distance(at, unpatched) for at in tiles_of(builders))
    return 150 * (move.target is not None and _distance(move.target, unpatched) < nearest)


def ambushing(round_: Round, memory: Memory, move: Action) -> float:
    """It slips into the grass, lies in wait while an enemy is near, and strikes from there."""
    if move.origin is None or move.target is None:
        return 0
    grass, enemies = round_.world.layers[field.Cover].all, _enemies(round_, memory.seat)
    if holds(grass, move.origin):
        if _victims(round_, memory.seat, move):
            return 120
        waiting = _distance(move.origin, enemies) <= 4 and not holds(grass, move.target)
        return -45 * waiting * _keenness(memory)
    if holds(grass, move.target):
        return 70 * _keenness(memory)
    return 15 * holds(around(grass), move.target) * _keenness(memory)


def charging(round_: Round, memory: Memory, move: Action) -> float:
    """It runs straight at the enemy, and takes whatever it can."""
    seat = memory.seat
    return 25 * _steps_gained(round_, seat, move) + 80 * len(_victims(round_, seat, move))


def scheming(round_: Round, memory: Memory, move: Action) -> float:
    """It sets traps and ambushes too, but only where they cost it little."""
    return 0.4 * (trapping(round_, memory, move) + ambushing(round_, memory, move))


def _keenness(memory: Memory) -> float:
    """A style fades while no leader falls, so that a rival still comes out and fights."""
    return max(LEAST_KEENNESS, 1 - memory.calm / PATIENT_TURNS)


def _role(round_: Round, move: Action) -> str | None:
    if move.origin is None:
        return move.role
    roles = round_.world.layers[field.Role].by
    return next((it for it in (LEADER, TRAPPER, STUMPLING) if holds(roles[it], move.origin)), None)


def _enemies(round_: Round, seat: int) -> Mask:
    """Return the tiles of the enemies, or those of their homes while none is on the field."""
    world = round_.world
    homes = without(world.layers[field.Home].all, team_tiles(world, seat, field.Home))
    return enemies_of(world, seat) or homes


def _distance(at: Tile, tiles: Mask) -> int:
    """Count the steps to the nearest of some tiles, as if nothing were in the way."""
    return min((steps_between(at, other) for other in tiles_of(tiles)), default=FAR)


def _steps_gained(round_: Round, seat: int, move: Action) -> int:
    """Count the steps by which a move brings its mushroom nearer to the enemy."""
    if move.origin is None or move.target is None:
        return 0
    enemies = _enemies(round_, seat)
    return _distance(move.origin, enemies) - _distance(move.target, enemies)


def _deaths(round_: Round, move: Action) -> list[Died]:
    events = round_.push(move).events
    round_.undo()
    return [event for event in events if isinstance(event, Died)]


def _victims(round_: Round, seat: int, move: Action) -> list[Died]:
    team = round_.world.one(field.Teams).of(seat)
    return [death for death in _deaths(round_, move) if death.gang not in team]


def _tiles_to_patch(round_: Round, memory: Memory) -> Mask:
    """Pick the square that is the least work to finish, and return its tiles with no patch."""
    layers, seat = round_.world.layers, memory.seat
    soft = without(layers[field.Soft].all, layers[field.Blocked].all)
    if memory.view.dusk is not None:  # the outermost ring would be dark before it was built
        soft &= inside(memory.view.size, 1)
    patches, mine = layers[field.Patch].by[seat], layers[Mushroom].by[seat]
    builders = mine & layers[field.Role].by[STUMPLING]
    guarded = around(around(enemies_of(round_.world, seat)))

    def work(tiles: Mask) -> int:
        walk = min(_distance(at, tiles) for at in tiles_of(builders))
        in_the_way = tiles & (guarded | without(mine, builders))
        return 2 * tiles.bit_count() + walk + 2 * in_the_way.bit_count()

    squares = (_SQUARE * tile_mask(at) for at in tiles_of(soft))
    left = (without(square, patches) for square in squares if not without(square, soft))
    return min(filter(None, left), key=work, default=0)
