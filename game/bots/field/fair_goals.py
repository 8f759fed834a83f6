"""Judges a blunder's puzzle from the mover's view alone.

A move counts only if it works in every position that could lie behind the view, and if the move
that must follow it can be chosen without seeing a secret.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from components.actions import PASS, Action
from components.field import Options
from components.views import View
from game.bots.field.forced_wins import most_promising
from game.bots.field.goal_search import GoalSearch, search_for
from game.bots.field.possible_positions import possible_positions
from levels.puzzles import PuzzleGoal
from systems.field.core import CORE
from systems.field.imagined_round import ImaginedRound

# The most positions that are searched for a goal of one move, and of two.
MOST_POSITIONS, MOST_FOR_TWO_MOVES = 300, 12


class FairGoal(NamedTuple):
    goal: PuzzleGoal | None  # None if the blunder makes no fair puzzle
    moves: int
    answer: Action


class Ruling(NamedTuple):
    """Says whether a move reaches the goal, and shows why in one of the possible positions."""

    works: bool
    needs_luck: bool  # it fails, but would work in some of them
    position: View
    line: tuple[Action, ...]  # the move, and the best play after it


def fair_goal(view: View, played: Action, better: Action, options: Options) -> FairGoal:
    """Find a goal that some move is sure to reach, and that `played` misses as often as not."""
    positions = _settled_positions(view, options)
    moves = 2 if len(view.gangs) == 2 and len(positions) <= MOST_FOR_TWO_MOVES else 1
    for goal in PuzzleGoal if positions else ():
        searches = [search_for(goal, it, view.to_move or 0, options) for it in positions]
        if 2 * sum(search.works(played, moves) for search in searches) > len(searches):
            continue
        tries = dict.fromkeys((better, *searches[0].round.actions()))
        for move in (it for it in tries if it != PASS or goal is PuzzleGoal.SAVE):
            if all(it.works(move, moves) for it in searches) and _no_guess(searches, move, moves):
                return FairGoal(goal, moves, move)
    return FairGoal(None, 1, better)


def ruling_on(view: View, goal: PuzzleGoal, moves: int, move: Action, options: Options) -> Ruling:
    positions = _settled_positions(view, options) or [next(possible_positions(view))]
    searches = [search_for(goal, it, view.to_move or 0, options) for it in positions]
    results = [search.works(move, moves) for search in searches]
    if all(results) and not _no_guess(searches, move, moves):
        return Ruling(False, True, positions[0], (move,))
    works = all(results)
    shown = results.index(works)
    proved_safe = works and goal is PuzzleGoal.SAVE  # and then there is nothing to watch
    line = (move,) if proved_safe else tuple(_played_out(searches[shown], goal, move, moves))
    return Ruling(works, not works and any(results), positions[shown], line)


def _settled_positions(view: View, options: Options) -> list[View]:
    """List those in which nobody would have died already, or none if there are too many."""
    positions = list(islice(possible_positions(view), MOST_POSITIONS + 1))
    if len(positions) > MOST_POSITIONS:
        return []
    return [it for it in positions if not ImaginedRound(it, options, CORE).find_doomed().doomed]


def _no_guess(searches: list[GoalSearch], move: Action, moves: int) -> bool:
    """Whether one second move serves for all the positions and replies that would look alike."""
    if moves == 1:
        return True
    alike: dict[tuple[View, View], list[tuple[GoalSearch, Action]]] = defaultdict(list)
    for search in searches:
        round_, gang = search.round, search.round.to_move
        round_.push(move)
        before = round_.view(gang)
        for reply in round_.actions() if search.outcome() is None else ():
            round_.push(reply)
            if search.outcome() is None:
                alike[before, round_.view(gang)].append((search, reply))
            round_.undo()
        round_.undo()
    return all(len(cases) == 1 or _share_a_way(cases, move) for cases in alike.values())


def _share_a_way(cases: list[tuple[GoalSearch, Action]], move: Action) -> bool:
    def works(search: GoalSearch, reply: Action, second: Action) -> bool:
        search.round.push(move)
        search.round.push(reply)
        found = search.works(second, 1)
        search.round.undo()
        search.round.undo()
        return found

    search, reply = cases[0]
    search.round.push(move)
    search.round.push(reply)
    seconds = filter(None, (search.solution(1), *search.round.actions()))
    search.round.undo()
    search.round.undo()
    return any(all(works(*case, second) for case in cases) for second in seconds)


def _played_out(search: GoalSearch, goal: PuzzleGoal, move: Action, moves: int) -> Iterator[Action]:
    """Play on until a leader falls, or a hunt has plainly failed."""
    round_, hunting = search.round, goal is PuzzleGoal.TAKE
    for left in reversed(range(moves)):
        round_.push(move)
        yield move
        if search.outcome() is not None or (hunting and not left):
            return
        for reply in search.strongest_reply(left):
            round_.push(reply)
            yield reply
        if search.outcome() is not None or not left:
            return
        if (found := search.solution(left)) is None and hunting:
            return
        move = found or most_promising(round_)
