"""Judges one move from the mover's memory alone, so no secret can change the verdict."""

from enum import StrEnum
from random import Random
from typing import NamedTuple

from components.actions import Action
from components.field import Options
from game.bots.field.comparing import Comparison, SearchedMove
from game.bots.field.faults import MoveFault, fault_in, thrown_away
from game.bots.field.guesses import likely_worlds
from game.bots.field.lines import ForeseenLine
from game.bots.field.memory import Memory
from game.bots.field.plans import Plan
from game.bots.field.weights import PRIZE, BotWeights
from systems.field.round import Round
from systems.field.rules import Rules

# Each of these is a loss in the chance of winning, which runs from 0 to 1.
AS_GOOD, DOUBTFUL, MISTAKE, BLUNDER = 0.002, 0.06, 0.08, 0.15
DECIDED = 0.03  # with a chance this near to 0 or 1, a follower no longer matters
PLAN_STEP = 18  # what each step towards an attack is worth
MOSTLY = 0.5  # of the belief
RUNNERS_UP = 12  # the moves that get a second look


class MoveVerdict(StrEnum):
    """Names what a review can make of a move. Only hindsight can call one unlucky."""

    BEST = "best"
    GOOD = "good"
    MISTAKE = "mistake"
    BLUNDER = "blunder"
    UNLUCKY = "unlucky"


class JudgeEffort(NamedTuple):
    """Says how many guesses and positions go into a look at a move."""

    guesses: int
    positions: int


FIRST_LOOK, SECOND_LOOK = JudgeEffort(3, 700), JudgeEffort(6, 3000)


class Judgement(NamedTuple):
    """Says how a move compares with the best that its mover could have found."""

    played: Action
    best: Action
    verdict: MoveVerdict
    loss: float
    fault: MoveFault | None = None  # every mistake and blunder has one
    costly: bool = False  # the mover could expect to lose a mushroom after it
    doomed: bool = False  # a leader or the round was lost, whatever the mover did


def guesses_for(
    memory: Memory, most: int, options: Options, rules: Rules
) -> list[tuple[Round, float]]:
    """Guess at the secrets. The seed holds nothing that the mover did not know."""
    return likely_worlds(memory, most, Random(f"review {memory.view.turn}"), options, rules)


def judge(memory: Memory, played: Action, options: Options, rules: Rules) -> Judgement:
    """Judge a move. One that looks bad gets a second, longer look before it is marked."""
    guesses = guesses_for(memory, FIRST_LOOK.guesses, options, rules)
    plan = Plan(guesses[0][0].world, memory.seat)
    weights = BotWeights(memory.seat, PRIZE, PLAN_STEP, plan, tuple(rules.hints))
    comparison = Comparison(guesses, weights, played, guesses[0][0].actions())
    comparison.deepen(FIRST_LOOK.positions)
    judgement = _judgement(comparison, weights)
    if comparison.loss < DOUBTFUL and judgement.fault is None:
        return judgement
    guesses = guesses_for(memory, SECOND_LOOK.guesses, options, rules)
    comparison = Comparison(guesses, weights, played, comparison.ranking[:RUNNERS_UP])
    comparison.deepen(SECOND_LOOK.positions)
    return _judgement(comparison, weights)


def _judgement(comparison: Comparison, weights: BotWeights) -> Judgement:
    played, best, loss = comparison.played, comparison.best, comparison.loss

    def lines_of(move: SearchedMove) -> list[ForeseenLine]:
        pairs = zip(comparison.guesses, move.lines, strict=True)
        return [ForeseenLine(guess, line, weights) for guess, line in pairs]

    lines = lines_of(played)
    losing = [any(it.fate.gang == weights.seat for it in line.casualties) for line in lines]
    costly, doomed = comparison.mean(losing) > MOSTLY, all(map(_is_disaster, lines))
    as_good = Judgement(played.action, played.action, MoveVerdict.BEST, 0, None, costly, doomed)
    if best.action == played.action:
        return as_good
    pairs = list(zip(lines, lines_of(best), strict=True))
    gaps = [better - worse for worse, better in zip(played.chances, best.chances, strict=True)]
    # A follower comes back, so the bots' terms make little of it. A player would call it a mistake.
    wasted = loss > AS_GOOD and all(thrown_away(*pair) for pair in pairs)
    in_doubt = DECIDED < comparison.mean(played.chances) < 1 - DECIDED
    if loss >= MISTAKE:
        shown = [gap >= max(gaps) / 2 for gap in gaps]
    elif in_doubt and wasted:
        shown, loss = [True] * len(pairs), MISTAKE
    else:
        shown = []
    # The guesses come likeliest first. A move is marked only if there is something to show for it.
    faults = (fault_in(*pair) for pair, shows in zip(pairs, shown, strict=False) if shows)
    if fault := next(filter(None, faults), None):
        verdict = MoveVerdict.BLUNDER if loss >= BLUNDER else MoveVerdict.MISTAKE
        return Judgement(played.action, best.action, verdict, loss, fault._replace(sure=all(shown)))
    worth_lost = comparison.mean(best.worths) - comparison.mean(played.worths)
    if loss < AS_GOOD and worth_lost < PLAN_STEP / 2:
        return as_good
    doomed = doomed and all(_is_disaster(better) for _, better in pairs)
    loss = min(loss, MISTAKE)
    return Judgement(played.action, best.action, MoveVerdict.GOOD, loss, None, costly, doomed)


def _is_disaster(line: ForeseenLine) -> bool:
    lost, taken = line.lost_mushrooms(leaders=True), line.taken_mushrooms(leaders=True)
    return line.lost or len(lost) > len(taken)
