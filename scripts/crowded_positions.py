"""Makes up positions in which two gangs are about to fight, for finding puzzles in."""

from dataclasses import replace

from components.field import DEADWOOD, FULL_GANG, HOLE, LEADER, MOSS, MUD, TRAPPER, Options
from components.tiles import STRIDE, column_row, holds, mask_of, tile, tiles_of, tiles_with
from components.views import Cap
from levels.fields import opening
from systems.field.core import CORE
from systems.field.geometry import FAR, NEAR, around
from systems.field.imagined_round import ImaginedRound

SIZE = 9
POSITIONS_ON_A_FIELD = 30


def crowded_positions(luck, feature=None):
    """Yield positions without end. A `feature` names a theme whose means are to be at hand."""
    while True:
        field = opening(2, luck.randrange(10**9))
        for _ in range(POSITIONS_ON_A_FIELD):
            position = _crowd(field, luck, feature)
            if position and is_settled(position):
                yield position


def is_settled(position):
    """Whether nobody should have died already."""
    ours, theirs = (mask_of(cap.at for cap in gang.mushrooms) for gang in position.gangs)
    touching = around(ours) & theirs
    return not (touching and ImaginedRound(position, Options(), CORE).find_doomed().doomed)


def with_gang(position, number, **changes):
    gangs = list(position.gangs)
    if "mushrooms" in changes:
        changes["mushrooms"] = tuple(sorted(changes["mushrooms"], key=lambda cap: cap.at))
    gangs[number] = replace(gangs[number], **changes)
    return replace(position, gangs=tuple(gangs))


def free_tiles(position):
    """Where a mushroom may be put. Nobody starts in the grass, or on a trap."""
    traps = (at for gang in position.gangs for at in gang.traps)
    return _ground(position, MUD + MOSS + DEADWOOD + HOLE) & ~mask_of((*position.caps(), *traps))


def moved(position, origin, target):
    """Put a mushroom on another tile, or back in its reserve if `target` is None."""
    number, cap = position.caps()[origin]
    gang = position.gangs[number]
    others = [it for it in gang.mushrooms if it != cap]
    if target is not None:
        return with_gang(position, number, mushrooms=(*others, replace(cap, at=target)))
    reserve = tuple((role, count + (role == cap.role)) for role, count in gang.reserve)
    traps = () if cap.role == TRAPPER else gang.traps
    return with_gang(position, number, mushrooms=others, reserve=reserve, traps=traps)


def nudged(position, luck):
    """Move one mushroom a little, at random."""
    origin = luck.choice([at for at, (_, cap) in position.caps().items() if not cap.frozen])
    targets = tiles_of(around(NEAR[origin]) & free_tiles(position))
    return moved(position, origin, luck.choice(targets)) if targets else position


def a_move_earlier(position, luck, feature=None):
    """List positions from which the gang that has just moved could have come to this one."""
    player, free = 1 - position.to_move, free_tiles(position)
    gang, holes = position.gangs[player], _ground(position, HOLE)
    start, usual, featured = replace(position, to_move=player), [], []
    for cap in gang.mushrooms:
        steps = [moved(start, cap.at, at) for at in tiles_of(NEAR[cap.at] & free)]
        usual += steps
        if feature == "tunnel" and holds(holes, cap.at):
            featured += [moved(start, cap.at, at) for at in tiles_of(holes & free)]
        if feature == "deploy" and cap.at in gang.homes and cap.role != LEADER:
            featured.append(moved(start, cap.at, None))
        if feature == "pores" and cap.role == LEADER:
            featured += (it for step in steps for it in _with_a_victim(step, cap.at))
    luck.shuffle(usual)
    luck.shuffle(featured)
    return filter(is_settled, featured if feature == "pores" else featured + usual)


def _with_a_victim(position, beside):
    """Bring back an enemy that a leader's pores would take from a tile."""
    number = 1 - position.to_move
    gang = position.gangs[number]
    role = next((role for role, count in gang.reserve if count and role != LEADER), None)
    reserve = tuple((it, count - (it == role)) for it, count in gang.reserve)
    for at in tiles_of(NEAR[beside] & free_tiles(position)) if role else ():
        caps = (*gang.mushrooms, Cap(at, role))
        yield with_gang(position, number, mushrooms=caps, reserve=reserve)


def _ground(field, letters):
    return mask_of(at for letter in letters for at in tiles_with(field.terrain, letter))


def _crowd(field, luck, feature):
    player = luck.randrange(2)
    free = free_tiles(field)
    holes = _ground(field, HOLE)
    middle = luck.choice(tiles_of(free & (around(holes) if feature == "tunnel" else -1)))
    even = feature in ("cut", "wave")  # these break the tie between two webs of one size
    theirs = _cluster(luck, middle, luck.choice((2, 3) if even else (2, 3, 3, 4)), free)
    free &= ~mask_of(theirs)
    near = around(around(mask_of(theirs)))
    start = luck.choice(tiles_of(free & near))
    count = len(theirs) if even else luck.choice((2, 3, 3, 4))
    ours = _cluster(luck, start, count, free if even else free & ~around(mask_of(theirs)) or free)
    free &= ~mask_of(ours)
    if len(ours) < 5 and (feature == "tunnel" or luck.random() < 0.4):
        ours += _some(luck, free & holes if feature == "tunnel" else free, 1)
    free &= ~mask_of(ours)
    if luck.random() < 0.4:
        theirs.append(luck.choice(tiles_of(free)))
    gangs = list(field.gangs)
    gangs[player] = _gang(gangs[player], luck, ours, with_trapper=feature == "trap")
    gangs[1 - player] = _gang(gangs[1 - player], luck, theirs, with_trapper=False)
    position = replace(field, gangs=tuple(gangs), to_move=player)
    position = replace(position, turn=2 * luck.randrange(15, 45) + player)
    if feature == "deploy":
        position = _with_home(position, luck, near)
    return position and _with_drops(position, luck, feature == "trap")


def _cluster(luck, first, count, free):
    """Grow a group of linked tiles, which is usually a web."""
    tiles = [first]
    while len(tiles) < count:
        free &= ~mask_of(tiles)
        linked_to_all, linked_to_any = free, 0
        for at in tiles:
            linked_to_all &= NEAR[at] | FAR[at]
            linked_to_any |= (NEAR[at] | FAR[at]) & free
        choices = linked_to_all if linked_to_all and luck.random() < 0.75 else linked_to_any
        tiles.append(luck.choice(tiles_of(choices or free)))
    return tiles


def _gang(gang, luck, tiles, with_trapper):
    whole = dict(FULL_GANG) | {LEADER: 2 if len(tiles) == 5 else luck.choice((1, 2, 2))}
    roles = [role for role, count in whole.items() for _ in range(count)]
    luck.shuffle(roles)
    for wanted in (TRAPPER, LEADER) if with_trapper else (LEADER,):
        roles.insert(0, roles.pop(roles.index(wanted)))
    caps = sorted(map(Cap, tiles, roles), key=lambda cap: cap.at)
    reserve = tuple((role, roles[len(tiles) :].count(role)) for role in whole)
    return replace(gang, mushrooms=tuple(caps), reserve=reserve, leaders=whole[LEADER])


def _with_home(position, luck, near):
    """Give the mover a home of its own making, close to the fight."""
    soft = _ground(position, MUD + MOSS)
    corners = soft & soft >> 1 & soft >> STRIDE & soft >> (STRIDE + 1) & near
    if not corners:
        return None
    x, y = column_row(luck.choice(tiles_of(corners)))
    home = [tile(x + across, y + up) for across in (0, 1) for up in (0, 1)]
    terrain = tuple(
        "".join(
            DEADWOOD if tile(column, row) in home else position.ground(tile(column, row))
            for column in range(SIZE)
        )
        for row in reversed(range(SIZE))
    )
    homes = tuple(sorted((*position.gangs[position.to_move].homes, *home)))
    return with_gang(replace(position, terrain=terrain), position.to_move, homes=homes)


def _with_drops(position, luck, trapping):
    """Scatter patches and traps. When `trapping`, the mover's traps are after an enemy leader."""
    gangs, player = list(position.gangs), position.to_move
    soft = _ground(position, MUD + MOSS)
    bare = soft & ~mask_of(position.caps())
    enemy = gangs[1 - player]
    leader = luck.choice([cap for cap in enemy.mushrooms if cap.role == LEADER])
    frozen = trapping and holds(soft, leader.at) and luck.random() < 0.4
    if frozen:
        caps = (replace(cap, frozen=cap is leader) for cap in enemy.mushrooms)
        gangs[1 - player] = replace(enemy, mushrooms=tuple(caps))
    for number, gang in enumerate(gangs):
        places = bare & around(around(mask_of(cap.at for cap in gang.mushrooms)))
        count = luck.choice((0, 0, 1)) * any(cap.role == TRAPPER for cap in gang.mushrooms)
        if trapping and number == player:
            places, count = bare & NEAR[leader.at], 1 if frozen else 2
        traps = _some(luck, places, count)
        patches = _some(luck, bare, luck.choice((0, 0, 1, 2)))
        bare &= ~mask_of((*traps, *patches))
        gangs[number] = replace(gang, traps=traps, patches=patches)
    return replace(position, gangs=tuple(gangs))


def _some(luck, places, count):
    tiles = tiles_of(places)
    return tuple(sorted(luck.sample(tiles, min(count, len(tiles)))))
