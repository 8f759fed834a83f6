"""Adds puzzles to levels/puzzles.toml and levels/dailies.toml, until each has all that is wanted.

    python -m scripts.find_puzzles [--seconds N] [--seed N]

It never changes a puzzle that is there. Run it again with another seed if it runs out of time.
"""

import argparse
import time
import tomllib
from collections import Counter
from dataclasses import replace
from itertools import count, islice
from random import Random

from components.actions import PASS
from components.field import LEADER
from components.tiles import column_row
from game.bots.field.forced_wins import ForcedWinSearch
from game.bots.field.safe_moves import SafeMoveSearch
from levels import dailies, puzzles
from levels.diagram import drawn
from levels.puzzles import Puzzle, PuzzleGoal, PuzzleTheme, read_puzzle
from scripts.crowded_positions import a_move_earlier, crowded_positions, is_settled, nudged
from scripts.puzzle_themes import happenings, theme_of

# How many puzzles of one, two and three moves the book has on each theme, at least.
BOOK = dict.fromkeys(PuzzleTheme, (4, 8, 2)) | {
    PuzzleTheme.CUT: (6, 5, 1),
    PuzzleTheme.WAVE: (4, 8, 0),
    PuzzleTheme.PORES: (0, 11, 3),
    PuzzleTheme.TRAP: (0, 10, 2),
    PuzzleTheme.SAVE: (7, 8, 0),
}
IN_THE_LAST_MOVE = (PuzzleTheme.CUT, PuzzleTheme.WAVE)
MOST_OF_ONE_THEME = 0.7  # of the daily challenges that take a leader in the same number of moves
# The most that are tried for one puzzle.
STARTS, NUDGES, ENDS, EARLIER_MOVES = 100, 110, 6, 5
FEW_ESCAPES = 5


def entry(name, puzzle):
    position, then = puzzle.position, ", ".join(f'"{move}"' for move in puzzle.then)
    return (
        f'[{name}]\ntheme = "{puzzle.theme}"\nmoves = {puzzle.moves}\nanswer = "{puzzle.answer}"\n'
        f"then = [{then}]\nto_move = {position.to_move}\nturn = {position.turn}\n"
        f"leaders = {[gang.leaders for gang in position.gangs]}\n"
        f'field = """\n{drawn(position)}"""\n'
    )


def finished(position, moves, line):
    solution = tuple(map(str, line))
    return Puzzle(position, moves, solution[0], theme_of(position, solution), solution[1:])


def only_one(moves):
    """The one move among some, or None. Deploying another role on the same tile is no new move."""
    first = next(moves, None)
    return first if first and all(move[2:] == first[2:] for move in moves) else None


def winning_line(search, move, moves, strict=True):
    """Follow a winning move through a longest defence that leaves one way on at each turn.

    With no such defence it returns None, or any longest defence if it is not `strict`.
    """
    if moves == 1:
        return [move]
    round_, line, other = search.round, None, None
    round_.push(move)
    for reply in search.ranked():
        round_.push(reply)
        if search.outcome() is None and (moves == 2 or not search.solution(moves - 2)):
            only = only_one(search.solutions(moves - 1, thorough=True))
            if only and (rest := winning_line(search, only, moves - 1)):
                line = [move, reply, *rest]
            elif not strict and not other:
                onward = search.solution(moves - 1)
                other = [move, reply, *winning_line(search, onward, moves - 1, strict=False)]
        round_.undo()
        if line:
            break
    round_.undo()
    return line or other


def taking(position, moves):
    """Make a puzzle of a position in which one move takes a leader by force, and none sooner."""
    search = ForcedWinSearch(position, position.to_move)
    if moves > 1 and search.solution(moves - 1, thorough=False):
        return None
    answer = only_one(search.solutions(moves, thorough=False))
    if not answer or (moves > 1 and search.solution(moves - 1)):
        return None
    # Ruling out every quiet first move of a longer puzzle would take too long.
    if moves < 3 and not only_one(search.solutions(moves, thorough=True)):
        return None
    return finished(position, moves, winning_line(search, answer, moves, strict=False))


def saving(position, moves):
    """Make a puzzle of a position in which one move alone keeps the mover's leaders."""
    search = SafeMoveSearch(position, position.to_move)
    round_ = search.round
    if search.works(PASS, 1) or ForcedWinSearch(position, position.to_move).solution(1):
        return None
    safe = [move for move in round_.actions() if search.works(move, 1)]
    if not only_one(iter(safe)) if moves == 1 else len(safe) < 2:
        return None
    # Even in a puzzle of one move, the answer must do more than put the loss off.
    if not (answer := only_one(move for move in safe if search.works(move, 2))):
        return None
    round_.push(answer)
    if search.outcome() is not None:
        return None
    line = [answer, *(second_threat(search) if moves == 2 else search.strongest_reply(0))]
    puzzle = len(line) == 2 * moves and finished(position, moves, line)
    return puzzle if puzzle and puzzle.goal is PuzzleGoal.SAVE else None


def second_threat(search):
    """Find the enemy's next threat, the answer to it and the enemy's last move."""
    round_ = search.round
    for reply in ForcedWinSearch(round_.position(), round_.to_move).ranked():
        round_.push(reply)
        if search.outcome() is None and not search.works(PASS, 1):
            round_.push(second := search.solution(1))
            return [reply, second, *search.strongest_reply(0)] if round_.result is None else []
        round_.undo()
    return []


def threat_in(search, theme):
    """Whether the hunter, who is to move, can take a leader in a way that suits the theme."""
    threat = search.solution(1)
    if threat and theme in IN_THE_LAST_MOVE:
        return theme in happenings(search.round.position(), [str(threat)])
    return bool(threat)


def escapes(search, theme, most):
    """List the defender's ways out of a threat. It is None with no threat, or too many ways."""
    round_, found = search.round, []
    round_.push(PASS)
    threatened = threat_in(search, theme)
    round_.undo()
    for reply in round_.actions() if threatened else ():
        round_.push(reply)
        caught = search.outcome()
        if not (search.solution(1) if caught is None else caught):
            found.append(reply)
        round_.undo()
        if len(found) > most:
            return None
    return found if threatened else None


def lasting(search, replies):
    """Yield those of the replies that the hunter does not catch within two more moves."""
    for reply in replies:
        search.round.push(reply)
        caught = search.outcome() is None and search.solution(2, thorough=False)
        search.round.undo()
        if not caught:
            yield reply


def tightened(position, luck, theme, deep):
    """Nudge mushrooms about, keeping each change that leaves the defender no more ways out.

    Random positions seldom hold a forced win, and this leads to one in some dozens of steps. It
    yields each position with its number of ways out. If it is `deep`, there must be a way out of
    the first threat, and only those that last through another are counted. On the theme of saving
    a leader, one way is always left.
    """
    trial, fewest, least = position, 99, int(theme is PuzzleTheme.SAVE)
    for _ in range(NUDGES):
        if is_settled(trial):
            search = ForcedWinSearch(trial, 1 - trial.to_move)
            ways = escapes(search, theme, max(fewest, FEW_ESCAPES) if deep else fewest)
            if deep and ways is not None:
                ways = list(islice(lasting(search, ways), fewest + 1)) if ways[least:] else None
            if ways is not None and least <= len(ways) <= fewest:
                position, fewest = trial, len(ways)
                yield position, fewest
        trial = nudged(position, luck)


def candidates(luck, theme, moves):
    """Yield puzzles that all grew from one position, and may be of that theme and length."""
    starts = islice(crowded_positions(luck, theme), STARTS)
    start = next((it for it in starts if threat_in(ForcedWinSearch(it, it.to_move), theme)), None)
    saves = theme is PuzzleTheme.SAVE
    if start is None:
        return
    if moves == 1 and not saves:
        yield taking(start, 1)
        return
    start = replace(start, to_move=1 - start.to_move)
    steps = tightened(start, luck, theme, deep=moves == (2 if saves else 3))
    for position in islice((it for it, ways in steps if ways == int(saves)), ENDS):
        yield from [saving(position, moves)] if saves else leading_to(position, luck, theme, moves)


def leading_to(position, luck, theme, moves):
    """Take the hunter's last move back in several ways, from a position that the defender loses."""
    earlier = a_move_earlier(position, luck, theme)
    slow = (it for it in earlier if not ForcedWinSearch(it, it.to_move).solution(1))
    return (taking(it, moves) for it in islice(slow, EARLIER_MOVES))


def outline(puzzle):
    """Sum up where the leaders and the others stand, however the field is turned."""
    mover, last = puzzle.position.to_move, puzzle.position.size - 1
    caps = puzzle.position.caps().items()
    marks = [(*column_row(at), gang == mover, cap.role == LEADER) for at, (gang, cap) in caps]
    ways = []
    for _ in range(4):
        marks = [(y, last - x, *what) for x, y, *what in marks]
        ways += [sorted(marks), sorted((y, x, *what) for x, y, *what in marks)]
    return tuple(min(ways))


class Collection:
    """Counts what a file of puzzles holds, and adds to its end."""

    def __init__(self, path):
        tables = tomllib.loads(path.read_text("utf-8"))
        held = list(map(read_puzzle, tables.values()))
        self.path, self.names, self.outlines = path, set(tables), set(map(outline, held))
        self.counts = Counter((puzzle.theme, puzzle.moves) for puzzle in held)

    def add(self, puzzle):
        names = (f"{puzzle.theme}{number}-in{puzzle.moves}" for number in count(1))
        name = next(it for it in names if it not in self.names)
        self.names.add(name)
        self.outlines.add(outline(puzzle))
        self.counts[puzzle.theme, puzzle.moves] += 1
        text = entry(name, puzzle)
        assert read_puzzle(tomllib.loads(text)[name]) == puzzle
        with self.path.open("a", encoding="utf-8") as file:
            file.write("\n" + text)


class Book(Collection):
    def wants(self, theme, moves):
        return self.counts[theme, moves] < BOOK[theme][moves - 1]


class DailyPool(Collection):
    def wants(self, theme, moves):
        saves = theme is PuzzleTheme.SAVE
        goal = PuzzleGoal.SAVE if saves else PuzzleGoal.TAKE
        wanted = dailies.FORTNIGHTS * dailies.FORTNIGHT.count((goal, moves))
        alike = (it for it in PuzzleTheme if (it is PuzzleTheme.SAVE) == saves)
        if sum(self.counts[it, moves] for it in alike) >= wanted:
            return False
        if saves:
            return True
        unfit = moves == 1 and (theme is PuzzleTheme.SNARE or not BOOK[theme][0])
        return not unfit and self.counts[theme, moves] < wanted * MOST_OF_ONE_THEME


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--seconds", type=float, default=600, help="the most CPU time to use")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    collections, luck = (Book(puzzles.FILE), DailyPool(dailies.FILE)), Random(arguments.seed)

    def lengths(theme):
        return [n for n in (1, 2, 3) if any(it.wants(theme, n) for it in collections)]

    while wanted := list(filter(lengths, PuzzleTheme)):
        if time.process_time() > arguments.seconds:
            break
        theme = luck.choice(wanted)
        for puzzle in filter(None, candidates(luck, theme, luck.choice(lengths(theme)))):
            takers = [it for it in collections if it.wants(puzzle.theme, puzzle.moves)]
            if takers and not any(outline(puzzle) in it.outlines for it in collections):
                takers[0].add(puzzle)
                break  # the others would look too much like it
    print("Still wanted:", {str(theme): lengths(theme) for theme in wanted} or "nothing")


if __name__ == "__main__":
    main()
