"""Finds puzzles in games between bots, and prints them as levels/puzzles.toml holds them.

python -m scripts.find_puzzles > levels/puzzles.toml
"""

import itertools
import sys
import tomllib
from random import Random

from components.field import GRASS
from game.bots.field.forced_wins import ForcedWinSearch
from game.bots.field.levels import choose
from game.bots.field.remembered_round import RememberedRound
from levels.diagram import drawn
from levels.puzzles import read_puzzle
from scripts.sparring import spar
from systems.field.round import Round

WANTED = {1: 8, 2: 16, 3: 12}
DEFENCES = 20
HEADER = """\
# Found by scripts/find_puzzles.py. The gang `to_move` takes a leader within `moves`, whatever the
# replies, and loses none. Progress is saved under a table's name, so never reuse one.
"""


def entry(name, position, moves, answer=""):
    return (
        f'[{name}]\nmoves = {moves}\nanswer = "{answer}"\nto_move = {position.to_move}\n'
        f"turn = {position.turn}\nleaders = {[gang.leaders for gang in position.gangs]}\n"
        f'field = """\n{drawn(position)}"""\n'
    )


def positions(seed):
    """From the moves before a leader falls, with each plausible defence tried instead."""
    game, luck, history = RememberedRound(Round.new(2, seed)), Random(seed), []
    while (mover := game.round.to_move) is not None and game.round.turn < 120:
        history.append(game.round.position())
        if mover == seed % 2:
            game.play(choose("normal", game.mover, str(seed)))
        else:
            game.play(spar("two-move", game.mover.view, mover, luck))
        if game.round.position().gangs[1 - mover].leaders < history[-1].gangs[1 - mover].leaders:
            for earlier in history[-2:-9:-2]:
                yield from after_defences(ForcedWinSearch(earlier, mover))


def after_defences(hunt):
    for defence in hunt.ranked()[:DEFENCES]:
        hunt.round.push(defence)
        position = hunt.round.position()
        hunt.round.undo()
        caps = position.caps()
        in_sight = all(position.ground(at) != GRASS for at in caps)
        if len(caps) >= 6 and in_sight and position.result is None:
            yield read_puzzle(tomllib.loads(entry("p", position, 0))["p"]).position


def only_answer(position, wanted):
    hunt = ForcedWinSearch(position, position.to_move)
    for moves in range(1, max(wanted) + 1):
        found = list(itertools.islice(hunt.solutions(moves, thorough=False), 2))
        if found:
            quicker = (
                moves > 1 and moves in wanted and any(hunt.solutions(moves - 1, thorough=True))
            )
            return (
                (moves, found[0]) if len(found) == 1 and moves in wanted and not quicker else None
            )
    return None


def main():
    found = {moves: [] for moves in WANTED}
    for seed in itertools.count():
        wanted = {moves for moves in WANTED if len(found[moves]) < WANTED[moves]}
        if not wanted:
            break
        print(f"Game {seed}:", *map(len, found.values()), file=sys.stderr)
        for position in positions(seed):
            if wanted and (solved := only_answer(position, wanted)):
                moves, answer = solved
                wanted.remove(moves)  # one of each length from a game, or they would look alike
                text = entry(f"game{seed}-in{moves}", position, moves, answer)
                found[moves].append((len(Round(position).actions()), text))
    print(HEADER, *(text for moves in WANTED for _, text in sorted(found[moves])), sep="\n", end="")


if __name__ == "__main__":
    main()
