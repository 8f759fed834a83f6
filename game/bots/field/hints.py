"""The hard bot's move for a person, with its reason from the line that the search found."""

from collections.abc import Sequence

from components.actions import Action
from components.field import Options
from components.mods import Mods
from game.bots.field.hint_reasons import (
    TAKES_FOLLOWER,
    TAKES_LEADER,
    HintReason,
    admission,
    reasons,
)
from game.bots.field.levels import LEVELS
from game.bots.field.lines import ForeseenLine
from game.bots.field.memory import Memory
from game.bots.field.thinking import deliberate
from game.mods.plugins import rules_of
from resources.words import say

LIKELY = 0.5  # a reason is not given if it holds in less of the belief than this
_CAPTURES = {TAKES_LEADER, TAKES_FOLLOWER}


def hint(memory: Memory, seed: str, options: Options, mods: Mods = ()) -> tuple[Action, str]:
    """Return a move, and a clause that says what it is for and what it gives up."""
    found = deliberate(LEVELS["hard"], memory, seed, options, rules_of(mods))
    lines = [
        ForeseenLine(guess, found.search.line(guess, found.action), found.weights)
        for guess, _ in found.worlds
    ]
    each = [list(reasons(line, memory, found.weights.plan)) for line in lines]
    reason = _most_telling(each, [share for _, share in found.worlds])
    if cost := admission(lines[0]):
        reason = say("hint.though", reason=reason, cost=cost)
    return found.action, reason


def _most_telling(each: Sequence[Sequence[HintReason]], shares: Sequence[float]) -> str:
    """Pick the first reason of the likeliest guess that most of the other guesses bear out."""
    captures = [next((it for it in its if it.kind in _CAPTURES), None) for its in each]
    if {it and it.kind for it in captures} == _CAPTURES:  # the cap that it takes hides its role
        lucky = next(it for it in captures if it and it.kind == TAKES_LEADER)
        return say("hint.with_luck", reason=lucky.words)
    for reason in each[0]:
        agreeing = [any(it.kind == reason.kind for it in others) for others in each]
        if all(agreeing):
            return reason.words
        if sum(share for share, agrees in zip(shares, agreeing, strict=True) if agrees) >= LIKELY:
            return say("hint.probably", reason=reason.words)
    return each[0][-1].words
