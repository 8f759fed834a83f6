"""Fits the expert's terms by self-play, and writes them to `resources/bots/fitted.toml`.

    python -m scripts.fit_terms [POSITIONS ...]

Each number is one round. A round plays games with the terms so far, labels that many quiet
positions with what a search finds them to be worth, and fits the terms to those labels. So each
round moves what a search can see into the evaluation, and the next one sees further. It starts from
the hand-set terms, and the same numbers always give the same file. The worth of having the move
swings from round to round, since a search of odd depth ends on the other gang's turn.
"""

import itertools
import math
import sys
from random import Random

import msgspec
import numpy as np
import tomlkit

from game.bots.field.evaluation import Evaluation
from game.bots.field.plans import Plan
from game.bots.field.search import Search
from game.bots.field.terms import FOLDER, HAND_SET, Terms
from game.bots.field.thinking import HUNGER
from game.bots.field.weights import PRIZE, BotWeights
from systems.field.round import Round

ROUNDS = (10_000,)
DEPTH, CHASE = 3, 4  # of the search that labels a position
TURNS, PLAN_TURNS = 120, 30  # of a game, and before it changes to the other kind of plan
STRAYING, CANDIDATES = 0.1, 10  # how often a game leaves the best line, and for which moves
STEADINESS = 300  # a term moves half way to its labels once this many positions have it
SMOOTHNESS = 600  # and likewise for moving apart from its neighbours in a table
HEADING = "The expert's terms. `python -m scripts.fit_terms {}` writes this file."


def numbers_in(part):
    """List the numbers in some terms, in a fixed order."""
    if isinstance(part, msgspec.Struct):
        part = msgspec.structs.astuple(part)
    return [n for it in part for n in numbers_in(it)] if isinstance(part, tuple) else [part]


def shaped_like(part, numbers):
    """Do the reverse of `numbers_in`, taking from an iterator."""
    if isinstance(part, msgspec.Struct):
        return type(part)(*shaped_like(msgspec.structs.astuple(part), numbers))
    return (
        tuple(shaped_like(it, numbers) for it in part) if isinstance(part, tuple) else next(numbers)
    )


# With a unit vector for each term, the evaluation itself says how often it counts each. The last
# place belongs to no term, so it gets only what the terms have no part in, such as the leaders.
COUNT = len(numbers_in(HAND_SET))
COUNTING = shaped_like(HAND_SET, iter(np.eye(COUNT + 1)))


def steps_in(part):
    """List the difference between each two neighbours in every table of some terms."""
    if isinstance(part, msgspec.Struct):
        return [step for it in msgspec.structs.astuple(part) for step in steps_in(it)]
    return list(np.diff(part, axis=0)) if isinstance(part, tuple) else []


STEPS = np.array(steps_in(COUNTING))[:, :-1]


def label(round_, action, seat, terms):
    """Search on from an action. Returns the best reply, and a sample if the position is quiet."""
    plan = Plan(round_.world, seat, peeling=bool(round_.turn // PLAN_TURNS % 2))
    weights = BotWeights(seat, PRIZE, HUNGER, plan, terms=terms)
    search = Search(weights, math.inf, CHASE, learns=True)
    worth = search.value(round_, action, DEPTH, -math.inf, math.inf)
    round_.push(action)
    sample = None
    if round_.result is None:
        counted = Evaluation(round_.world, weights._replace(terms=COUNTING))
        if not any(counted.prey.values()):
            rest = counted.score[-1]
            sample = counted.score[:-1] - rest, worth - rest
    round_.undo()
    return next(iter(search.line(round_, action)[1:]), None), sample


def candidate(round_, luck):
    """Pick one of the moves that a search would try."""
    seat = round_.to_move
    weights = BotWeights(seat, PRIZE, HUNGER, Plan(round_.world, seat))
    ranked = Evaluation(round_.world, weights).ranked(seat, round_.actions())
    return luck.choice(ranked[:CANDIDATES])[1]


def samples(terms, name):
    """Yield counts and labels from one game after another. Nothing is secret in these games."""
    for number in itertools.count():
        luck = Random(f"{name} {number}")
        round_, action = Round.new(2, luck.getrandbits(32)), None
        while round_.result is None and round_.turn < TURNS:
            if action is None or luck.random() < STRAYING:
                action = candidate(round_, luck)
            mover = round_.to_move
            _, aside = label(round_, candidate(round_, luck), mover, terms)
            reply, played = label(round_, action, 1 - mover, terms)
            yield from filter(None, (aside, played))
            round_.push(action)
            action = reply


def fitted(terms, labelled):
    """Fit by least squares, keeping a term that is seldom counted near to what it was."""
    before = np.array(numbers_in(terms))
    counts, labels = map(np.array, zip(*labelled, strict=True))
    surprises = np.clip(labels - counts @ before, -PRIZE, PRIZE)
    counts = counts - counts.mean(axis=0)  # what every position shares decides no move
    restraint = STEADINESS * np.eye(COUNT) + SMOOTHNESS * STEPS.T @ STEPS
    change = np.linalg.solve(counts.T @ counts + restraint, counts.T @ surprises)
    explained = 1 - np.var(surprises - counts @ change) / np.var(surprises)
    print(
        f"{len(labels)} positions: the change explains {explained:.0%} of the surprise", flush=True
    )
    return shaped_like(terms, iter((before + change).round(1).tolist()))


def write(terms: Terms, rounds):
    heading = HEADING.format(" ".join(map(str, rounds)))
    table = msgspec.to_builtins(terms)
    gangs = {name: table.pop(name) for name in ("own", "enemy")}
    (FOLDER / "fitted.toml").write_text(f"# {heading}\n\n{tomlkit.dumps(table | gangs)}", "utf-8")


def main(rounds):
    terms = HAND_SET
    for number, positions in enumerate(rounds):
        terms = fitted(terms, list(itertools.islice(samples(terms, number), positions)))
        write(terms, rounds[: number + 1])


if __name__ == "__main__":
    main(list(map(int, sys.argv[1:])) or ROUNDS)
