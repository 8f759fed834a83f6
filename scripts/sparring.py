"""Plain bots to measure ours against. They remember nothing, and look one or two moves on."""

from components.events import Died
from components.field import Field, Leaders, Mushroom
from components.tiles import tile, tiles_of
from game.bots.field.formations import DISTANCE
from game.bots.field.guesses import guess
from game.bots.field.memory import Memory
from systems.field.core import CORE
from systems.field.geometry import gaps, groups
from systems.field.round import Round

DEPTHS = {"one-move": 1, "two-move": 2}


def worth(round_, me):
    """Leaders, then mushrooms, then the biggest web, then nearness to the enemy."""
    world, total = round_.world, 0
    layer = world.layers[Mushroom]
    for gang, entity in enumerate(world.one(Field).gangs):
        mine = layer.by[gang]
        web = max(
            (g.strength for g in groups(gang, mine, gaps(mine) & (layer.all ^ mine))), default=0
        )
        score = 100 * world.get(entity, Leaders).left + 3 * mine.bit_count() + 2 * web
        total += score if gang == me else -score
    enemies = tiles_of(layer.all ^ layer.by[me]) or (tile(4, 4),)
    return (
        total + sum(9 - min(DISTANCE[at][e] for e in enemies) for at in tiles_of(layer.by[me])) / 5
    )


def spar(level, view, me, luck):
    round_ = Round(guess(Memory(me, view), luck, CORE))
    moves = [move for move in round_.actions() if move.target is not None] or round_.actions()
    best, most = None, -1e9
    for move in luck.sample(moves, len(moves)):
        round_.push(move)
        value = worth(round_, me)
        for reply in round_.actions() if DEPTHS[level] == 2 else ():
            if value <= most:
                break
            if any(isinstance(event, Died) for event in round_.push(reply).events):
                value = min(value, worth(round_, me))
            round_.undo()
        round_.undo()
        if value > most:
            best, most = move, value
    return best
