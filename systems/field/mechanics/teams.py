"""Gangs in one team are allies: they never harm each other, share their sight, and win together.

Every rule that speaks of enemies asks `Teams`, directly or through `enemies_of`.
"""

from components.events import Allied, LeftTeam
from components.field import Mushroom, Result, Teams
from components.tiles import Mask
from components.world import ROOT, Viewer
from systems.engine.world import World
from systems.field.mechanics.victory import check_gangs, end_if_no_enemies
from systems.field.rules import Rules, Turn


def team_tiles(world: World, gang: Viewer, kind: type = Mushroom) -> Mask:
    """The tiles of the mushrooms, or of another kind of piece, of a gang and its allies."""
    by, teams = world.layers[kind].by, world.one(Teams)
    if not teams.groups or gang is None:
        return by[gang]
    tiles = 0
    for member in teams.of(gang):
        tiles |= by[member]
    return tiles


def enemies_of(world: World, gang: int) -> Mask:
    """The tiles of the mushroom of every enemy of a gang."""
    return world.layers[Mushroom].all ^ team_tiles(world, gang)


def ally(world: World, turn: Turn, *gangs: int) -> None:
    """Make one team of some gangs and their allies. If no enemy is left, they all win."""
    check_gangs(world, gangs)
    teams = world.one(Teams)
    team = tuple(sorted({member for gang in gangs for member in teams.of(gang)}))
    if len(team) < 2 or team in teams.groups:
        return
    others = (group for group in teams.groups if group[0] not in team)
    world.put(Teams(tuple(sorted((*others, team)))))
    turn.events.append(Allied(team))
    if world.find(ROOT, Result) is None:
        end_if_no_enemies(world, turn)


def leave_team(world: World, turn: Turn, gang: int) -> None:
    """Make a gang the enemy of its allies."""
    check_gangs(world, (gang,))
    teams = world.one(Teams)
    if len(teams.of(gang)) > 1:
        rest = (tuple(it for it in group if it != gang) for group in teams.groups)
        world.put(Teams(tuple(sorted(group for group in rest if len(group) > 1))))
        turn.events.append(LeftTeam(gang))


def plugin(rules: Rules) -> None:
    rules.secrets.reveal(Teams)
    rules.secrets.announce(Allied)
    rules.secrets.announce(LeftTeam)
