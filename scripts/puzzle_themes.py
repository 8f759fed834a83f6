"""Works out a puzzle's theme, by playing its solution and noting what happens."""

from dataclasses import replace

from components.events import Died
from components.field import LEADER, Mushroom
from components.tiles import holds
from game.bots.field.forced_wins import ForcedWinSearch
from game.formats.field.actions import read_action
from levels.puzzles import PuzzleTheme
from systems.field.geometry import all_groups, gaps
from systems.field.round import Round

# A solution often shows several. The rarest of them names it.
RAREST_FIRST = [PuzzleTheme(name) for name in ("trap", "tunnel", "deploy", "wave", "pores", "cut")]


def theme_of(position, solution):
    found = happenings(position, solution)
    if PuzzleTheme.SAVE in found:
        return PuzzleTheme.SAVE
    return next((theme for theme in RAREST_FIRST if theme in found), PuzzleTheme.SNARE)


def happenings(position, solution):
    """Return every theme that the solution shows."""
    round_, player = Round(position), position.to_move
    found, deaths = set(), []
    for text in solution:
        action, ours = read_action(text, round_), round_.to_move == player
        if ours and action.verb in ("tunnel", "deploy"):
            found.add(PuzzleTheme(action.verb))
        if ours and cuts_a_web(round_, action):
            found.add(PuzzleTheme.CUT)
        events = round_.push(action).events
        deaths += [(round_.turn, it) for it in events if isinstance(it, Died) and it.gang != player]
    fall = next(((turn, it.wave) for turn, it in deaths if it.role == LEADER), None)
    if fall is None:
        return {PuzzleTheme.SAVE}
    if fall[1] > 1:
        found.add(PuzzleTheme.WAVE)
    if any(it.cause == "pores" and (turn, it.wave) < fall for turn, it in deaths):
        found.add(PuzzleTheme.PORES)
    if needs_a_trap(position, solution):
        found.add(PuzzleTheme.TRAP)
    return found


def cuts_a_web(round_, action):
    """Whether the move lands on a thread of a web that holds an enemy's leader."""
    view, mushrooms = round_.position(), round_.world.layers[Mushroom]
    leaders = [cap.at for cap in view.gangs[1 - view.to_move].mushrooms if cap.role == LEADER]
    return action.target is not None and any(
        web.strength
        and any(holds(web.members, at) for at in leaders)
        and holds(gaps(web.members), action.target)
        for web in all_groups((0, 1), mushrooms.by, mushrooms.all)
    )


def needs_a_trap(position, solution):
    """Whether the answer fails once the player's traps are lifted and the enemy is thawed."""
    player, gangs = position.to_move, list(position.gangs)
    thawed = tuple(replace(cap, frozen=False) for cap in gangs[1 - player].mushrooms)
    gangs[1 - player] = replace(gangs[1 - player], mushrooms=thawed)
    gangs[player] = replace(gangs[player], traps=())
    if len(solution) == 1 or tuple(gangs) == position.gangs:
        return False
    search = ForcedWinSearch(replace(position, gangs=tuple(gangs)), player)
    return not search.works(read_action(solution[0], search.round), (len(solution) + 1) // 2)
