"""Hands out an evening's awards. Each goes to somebody who really did the best at it."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.rounds.feats import Feats
from resources.words import say

MOST_AWARDS = 6


class _Contest(NamedTuple):
    kind: str
    score: Callable[[Feats], tuple[int, ...]]  # its last number is the count that players are told
    least: int = 1  # a smaller count is no feat


# When more are earned than can be shown, the first are kept.
_CONTESTS = (
    _Contest("web", lambda feats: (feats.earned_web,), least=2),
    _Contest("ambush", lambda feats: feats.best_ambush),
    _Contest("run", lambda feats: (feats.longest_run,), least=2),
    _Contest("hunter", lambda feats: (feats.captures,)),
    _Contest("comeback", lambda feats: (feats.comebacks,)),
    _Contest("traps", lambda feats: (feats.traps_sprung,)),
    _Contest("homes", lambda feats: (feats.homes_grown,)),
    _Contest("backer", lambda feats: (feats.backer_points,)),
)


class Award(NamedTuple):
    """One award, and who holds it."""

    kind: str
    holder: Feats
    amount: int

    @property
    def title(self) -> str:
        return say(f"award.{self.kind}.title")

    @property
    def reason(self) -> str:
        """This says what the holder did to earn it."""
        of_a_leader = self.kind == "ambush" and self.holder.ambushed_leaders
        return say(f"award.{self.kind}.{'leader' if of_a_leader else 'for'}", count=self.amount)


def awards_for(everyone: Sequence[Feats]) -> tuple[Award, ...]:
    """Give each tied award to whoever has the fewest, and to a person before a bot."""
    earned = [(contest, best) for contest in _CONTESTS if (best := _best_at(contest, everyone))]
    earned, held, awards = earned[:MOST_AWARDS], Counter[str](), {}
    # The narrowest ties are settled first, since the wider ones can then go to somebody else.
    for contest, best in sorted(earned, key=lambda pair: len(pair[1])):
        holder = min(best, key=lambda feats: (held[feats.name], feats.bot is not None, feats.wins))
        held[holder.name] += 1
        awards[contest] = Award(contest.kind, holder, contest.score(holder)[-1])
    return tuple(awards[contest] for contest, _ in earned)


def _best_at(contest: _Contest, everyone: Sequence[Feats]) -> list[Feats]:
    entrants = [feats for feats in everyone if contest.score(feats)[-1] >= contest.least]
    top = max(map(contest.score, entrants), default=None)
    return [feats for feats in entrants if contest.score(feats) == top]
