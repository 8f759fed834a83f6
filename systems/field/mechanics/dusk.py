"""An optional rule: the dusk covers the field ring by ring, and takes whoever it catches.

Nobody can enter the dark, and its homes, holes, traps and patches are gone. When only the middle
tile would be left, or no leader, night falls instead, and the gang that holds the middle wins.
"""

from collections.abc import Sequence
from dataclasses import replace

from components.actions import Action
from components.events import DuskCalled, DuskFell, NightFell
from components.field import (
    LEADER,
    Blocked,
    Dark,
    Dusk,
    Field,
    Ground,
    Home,
    Mouth,
    Mushroom,
    Reserve,
    Result,
    Role,
    Standing,
)
from components.tiles import Mask, holds, inside, middle_of, ring, tile_name, tiles_of, without
from components.views import View
from components.world import ROOT, At
from systems.engine.world import World
from systems.field.mechanics.collapse import leaders_left
from systems.field.mechanics.gangs import restock
from systems.field.mechanics.victory import best_team, end_round
from systems.field.rules import Choice, Rules, Turn
from systems.field.short_turns import OccasionalSystem, TurnKind

CAUSE = "dusk"
FIRST_WAIT = 7  # each gang's turns before the first ring goes dark
LATER_WAIT = 7  # and between one ring and the next


def at_the_start(position: View, after: int) -> View:
    """Start the count, which will go down after each turn of the gang `after`."""
    return replace(position, dusk=Dusk(0, FIRST_WAIT, after))


def call_dusk(world: World, turn: Turn) -> None:
    """Start the dusk in a round that began without it."""
    world.put(Dusk(0, FIRST_WAIT, (turn.gang - 1) % len(world.one(Field).gangs)))
    turn.events.append(DuskCalled())


def dark_tiles(size: int, dusk: Dusk | None) -> Mask:
    return without(inside(size, 0), inside(size, dusk.rings)) if dusk else 0


def night_is_next(size: int, dusk: Dusk) -> bool:
    """Whether the next ring is the last, which is the one around the middle tile."""
    return dusk.rings + 1 >= size // 2


def turns_until_night(size: int, dusk: Dusk) -> int:
    """How many more times the count will go down before night falls."""
    return dusk.turns_left + LATER_WAIT * (size // 2 - 1 - dusk.rings)


def last_before(dusk: Dusk, standing: Sequence[int]) -> int:
    """The standing gang that has the last turn before the dusk counts down."""
    return max((gang for gang in standing if gang <= dusk.after), default=standing[-1])


def turns_for(gang: int, to_move: int, dusk: Dusk) -> int:
    """How many more turns a gang gets before the next ring goes dark."""
    # Counting begins again with the seats that come after `dusk.after`, and then wraps round.
    has_moved = (gang <= dusk.after, gang) < (to_move <= dusk.after, to_move)
    return dusk.turns_left - has_moved


def darken(world: World, rules: Rules, tiles: Mask) -> None:
    """Cover some ground, and clear it of everything but mushrooms."""
    for at in tiles_of(tiles):
        ground = world.on(at, Ground)
        world.set(ground, Dark())
        world.set(ground, Blocked())
        world.remove(ground, Home)
        world.remove(ground, Mouth)
        for kind in rules.pieces.values():
            for piece in world.all_on(at, kind) if kind is not Mushroom else ():
                world.despawn(piece)


def _turn_out_leaders(world: World, going_dark: Mask) -> None:
    """A leader that is still in reserve when its last home goes is put out into the dark."""
    for gang in world.one(Standing).gangs:
        homes = world.layers[Home].by[gang]
        if without(homes, going_dark):
            continue
        in_reserve = dict(world.get(world.one(Field).gangs[gang], Reserve).counts)[LEADER]
        free = without(going_dark, world.layers[Mushroom].all, world.layers[Blocked].all)
        for at in (*tiles_of(free & homes), *tiles_of(without(free, homes)))[:in_reserve]:
            restock(world, gang, LEADER, -1)
            world.spawn(Mushroom(gang), Role(LEADER), At(at))


class CloseIn(OccasionalSystem):
    """The dusk counts down whenever every gang has had a turn, and then covers one more ring."""

    def is_needed(self, kind: TurnKind) -> bool:
        return kind.has_dusk

    def process(self, world: World, turn: Turn) -> None:
        dusk = world.find(ROOT, Dusk)
        if dusk is None or turn.gang != last_before(dusk, world.one(Standing).gangs):
            return
        size = world.one(Field).size
        if dusk.turns_left > 1 or night_is_next(size, dusk):
            world.put(Dusk(dusk.rings, dusk.turns_left - 1, dusk.after))
        else:
            _turn_out_leaders(world, ring(size, dusk.rings))
            darken(world, turn.rules, ring(size, dusk.rings))
            world.put(Dusk(dusk.rings + 1, LATER_WAIT, dusk.after))
            turn.events.append(DuskFell(tiles_of(ring(size, dusk.rings))))


class CatchInTheDark(OccasionalSystem):
    """Once the turn's fighting is over, every mushroom in the dark is doomed."""

    def is_needed(self, kind: TurnKind) -> bool:
        return kind.has_dusk

    def process(self, world: World, turn: Turn) -> None:
        caught = world.layers[Dark].all & world.layers[Mushroom].all
        if caught and not turn.doomed and not _ends_every_gang(world, caught):
            for at in tiles_of(caught):
                turn.doomed[at] = (CAUSE, at)  # it has no killer but itself


def _ends_every_gang(world: World, caught: Mask) -> bool:
    leaders, by_gang = caught & world.layers[Role].by[LEADER], world.layers[Mushroom].by
    return all(
        (leaders & by_gang[gang]).bit_count() >= left for gang, left in leaders_left(world).items()
    )


class Nightfall(OccasionalSystem):
    """The round ends when the last count runs out, or when the dark would take every leader."""

    def is_needed(self, kind: TurnKind) -> bool:
        return kind.has_dusk

    def process(self, world: World, turn: Turn) -> None:
        dusk = world.find(ROOT, Dusk)
        if dusk is None or world.find(ROOT, Result) is not None:
            return
        if not dusk.turns_left or world.layers[Dark].all & world.layers[Mushroom].all:
            turn.events.append(NightFell())
            end_round(world, turn, _winner_at_night(world))


def _winner_at_night(world: World) -> int | None:
    """A gang of the side that holds the middle, or else has most mushrooms in the light."""
    middle, dark = middle_of(world.one(Field).size), world.layers[Dark].all
    by_gang = world.layers[Mushroom].by

    def claim(team: tuple[int, ...]) -> tuple[bool, int]:
        tiles = sum(by_gang[gang] for gang in team)  # no two share a tile, so this is their union
        return holds(tiles, middle), without(tiles, dark).bit_count()

    return best_team(world, claim)


def refuse(choice: Choice, action: Action) -> str | None:
    if action.target is not None and holds(choice.anywhere(Dark), action.target):
        return f"{tile_name(action.target)} is in the dark"
    return None


def plugin(rules: Rules) -> None:
    rules.schedule.add("react", "core:dusk", CloseIn(), after="core:harden")
    rules.schedule.add("doom", "core:dark", CatchInTheDark(), after="core:pores")
    rules.schedule.add("end", "core:nightfall", Nightfall(), after="core:turn_limit")
    rules.limit_refusals.append(refuse)
    rules.secrets.reveal(Dusk)
    rules.secrets.reveal(Dark)
    for event in (DuskCalled, DuskFell, NightFell):
        rules.secrets.announce(event)
