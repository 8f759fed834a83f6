"""Finds what is wrong with a move, by setting its line beside that of a better one."""

from enum import StrEnum
from typing import NamedTuple

from components.actions import PASS, Action
from components.tiles import Mask, Tile, mask_of, tiles_of
from components.views import View
from game.bots.field.dusk_sense import dusk_sense
from game.bots.field.lines import Casualty, ForeseenLine, leaders_in, next_to_go_dark
from game.bots.field.weakened_webs import BrokenWeb

CLEAR_GAP = 60  # between the worths of two lines, before the dusk or a mod is given as the cause
SOON = 3  # turns left, with which the dusk is a danger


class FaultKind(StrEnum):
    """Names the kinds of thing that can be wrong with a move."""

    LOSES = "loses"  # a mushroom
    LOSES_ROUND = "loses_round"  # with no leader's death, as at nightfall
    MISSES = "misses"  # an enemy leader
    MISSES_WIN = "misses_win"
    HUNTED = "hunted"
    DUSK = "dusk"
    MIDDLE = "middle"
    TRAPPED = "trapped"
    MOD = "mod"
    LOOSENS = "loosens"


class MoveFault(NamedTuple):
    """Says what is wrong with a move, and holds what is needed to play that out."""

    kind: FaultKind
    position: View  # the guess in which it shows
    punishment: tuple[Action, ...]  # this starts with the move
    better: tuple[Action, ...]
    casualty: Casualty | None = None
    moves: int = 0  # that the casualty's killer needs
    reply: Action | None = None  # the first of them, if the killer is an enemy
    at: Tile | None = None
    loosened: BrokenWeb | None = None
    sure: bool = True  # it shows in every guess

    @property
    def is_a_miss(self) -> bool:
        """Whether it is the better line that shows what is wrong, and not the punishment."""
        return self.kind in (FaultKind.MISSES, FaultKind.MISSES_WIN)


def fault_in(played: ForeseenLine, better: ForeseenLine) -> MoveFault | None:
    """Return the gravest way in which one line is worse than another from the same position."""
    lap = len(played.start.view.gangs)

    def fault(kind: FaultKind, last: int = lap - 1, last_better: int = 0) -> MoveFault:
        lines = _actions(played, last), _actions(better, last_better)
        loosened = None if better.loosened else played.loosened
        return MoveFault(kind, played.start.view, *lines, loosened=loosened)

    def loses(death: Casualty) -> MoveFault:
        turns = played.turns[1 : death.turn + 1]
        replies = [turn.action for turn in turns if turn.gang == death.fate.killer]
        found = fault(FaultKind.LOSES, death.turn)
        return found._replace(casualty=death, moves=len(replies), reply=next(iter(replies), None))

    lost, spared = played.lost_mushrooms(leaders=True), better.lost_mushrooms(leaders=True)
    taken, offered = played.taken_mushrooms(leaders=True), better.taken_mushrooms(leaders=True)
    if len(lost) > len(spared):
        return loses(lost[0] if not spared else lost[-1])
    if played.lost and not better.lost:
        return fault(FaultKind.LOSES_ROUND, len(played.turns))
    if len(offered) > len(taken):
        death = offered[-1] if taken else offered[0]
        found = fault(FaultKind.MISSES, last_better=death.turn)
        return found._replace(casualty=death, moves=better.moves_by(better.seat, death.turn))
    if better.won and not played.won:
        return fault(FaultKind.MISSES_WIN, last_better=len(better.turns))
    if follower := thrown_away(played, better):
        return loses(follower)
    if played.end.hunted and not better.end.hunted:
        found = fault(FaultKind.HUNTED, len(played.turns))
        return found._replace(at=tiles_of(played.end.hunted)[0])
    if _shelter(played) < _shelter(better) - CLEAR_GAP:
        if exposed := _exposed(played) & ~_exposed(better):
            leaders = exposed & leaders_in(played.turns[0].after.view)
            return fault(FaultKind.DUSK)._replace(at=tiles_of(leaders or exposed)[0])
        return fault(FaultKind.MIDDLE, len(played.turns), len(better.turns))
    if _trapped(played) and not _trapped(better):
        return fault(FaultKind.TRAPPED)._replace(at=played.turns[0].landing)
    if played.end.mod_worth < better.end.mod_worth - CLEAR_GAP:
        return fault(FaultKind.MOD, len(played.turns), len(better.turns))
    if played.loosened and not better.loosened and _shelter(played) <= _shelter(better):
        return fault(FaultKind.LOOSENS, len(played.turns))
    return None


def thrown_away(played: ForeseenLine, better: ForeseenLine) -> Casualty | None:
    """Return a follower that dies before the mover's next turn, for nothing and with no need."""
    again = (n for n, turn in enumerate(played.turns) if n and turn.gang == played.seat)
    next_turn = next(again, len(played.turns))
    lost = played.lost_mushrooms(leaders=False)
    soon = [it for it in lost if it.turn < next_turn]
    if not soon or played.won or played.taken_mushrooms(leaders=True):
        return None
    cost = len(lost) - len(played.taken_mushrooms(leaders=False))
    anyway = better.lost_mushrooms(leaders=False)
    if soon[0].turn == 0:  # a mushroom that is in danger still need not walk to its death
        anyway = [it for it in anyway if it.turn == 0]
    return soon[0] if cost > len(anyway) else None


def _actions(line: ForeseenLine, last: int) -> tuple[Action, ...]:
    """Return a line as far as a turn. A search fills a line out with passes, which are dropped."""
    turns = line.turns[: last + 1]
    while len(turns) > 1 and turns[-1].action == PASS and not turns[-1].events:
        turns.pop()
    return tuple(turn.action for turn in turns)


def _trapped(line: ForeseenLine) -> bool:
    before, after = line.start.view.gangs[line.seat], line.turns[0].after.view.gangs[line.seat]
    frozen = {cap.at for cap in after.mushrooms if cap.frozen}
    return bool(frozen - {cap.at for cap in before.mushrooms})


def _exposed(line: ForeseenLine) -> Mask:
    """Return the mover's mushrooms that its move leaves on a ring that is about to go dark."""
    after = line.turns[0].after
    soon = after.view.dusk is not None and after.view.dusk.turns_left <= SOON
    return after.mine & next_to_go_dark(after.view) if soon else 0


def _shelter(line: ForeseenLine) -> float:
    """Say how well the mover stands against the dusk, once it has moved."""
    after = line.turns[0].after
    view = after.view
    if view.dusk is None or view.to_move is None:
        return 0
    sense, leaders = dusk_sense(view.size, view.dusk), leaders_in(view) & after.mine
    enemies = mask_of(view.caps()) & ~after.mine
    return sense.worth(after.mine, leaders, enemies, sense.turns_for(line.seat, view.to_move))
