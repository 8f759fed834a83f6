"""Ranks everyone who came to a party, whether or not they are still there."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from components.lobby import LobbyView, Person, Phase
from game.rounds.awards import Award, awards_for
from game.rounds.feats import Feats
from game.rounds.summaries import RoundSummary, added_up
from systems.lobby.names import folded

PODIUM_PLACES, MOST_ON_THE_PODIUM = 3, 5


class Placing(NamedTuple):
    """A line of the standings. Those who are level share a place, which counts from 1."""

    place: int
    feats: Feats


@dataclass(frozen=True, slots=True)
class Standings:
    """How an evening has gone."""

    rounds: int  # that were finished
    players: tuple[Placing, ...]  # everyone, by wins and then by captures
    backers: tuple[Placing, ...]  # only those who have backed a winner
    awards: tuple[Award, ...]

    @property
    def champions(self) -> tuple[Feats, ...]:
        """These share the first place. There are none until somebody has won a round."""
        return tuple(feats for place, feats in self.players if place == 1 and feats.wins)

    @property
    def podium(self) -> tuple[Placing, ...]:
        """These hold the first three places. A tie that is too wide for it is left off whole."""
        if not self.champions:
            return ()
        top = [it for it in self.players if it.place <= PODIUM_PLACES and it.feats.rounds]
        if len(top) > MOST_ON_THE_PODIUM:
            top = [it for it in top if it.place == 1 or it.place < top[MOST_ON_THE_PODIUM].place]
        return tuple(top[:MOST_ON_THE_PODIUM])


def standings_of(summaries: Sequence[RoundSummary], lobby: LobbyView) -> Standings:
    """The summaries remember those who have left. The lobby knows the wins in an old save."""
    total = added_up(summaries)
    by_name = {folded(feats.name): feats for feats in total.feats}
    for person in lobby.people:
        known = by_name.get(folded(person.name), Feats(person.name))
        by_name[folded(person.name)] = _with_scores_of(person, known)
    everyone = list(by_name.values())
    return Standings(
        max(total.rounds, lobby.round - (lobby.phase is not Phase.OVER)),
        _ranked(everyone, lambda feats: (feats.wins, feats.captures, feats.rounds > 0)),
        _ranked((it for it in everyone if it.backer_points), lambda it: (it.backer_points,)),
        awards_for(everyone),
    )


def _with_scores_of(person: Person, feats: Feats) -> Feats:
    return replace(
        feats,
        name=person.name,
        badge=feats.badge if person.badge is None else person.badge,
        bot=person.bot,
        silhouette=person.silhouette,
        rounds=max(feats.rounds, person.wins),
        wins=max(feats.wins, person.wins),
        backer_points=max(feats.backer_points, person.backer_points),
        longest_run=max(feats.longest_run, person.streak),
    )


def _ranked(
    everyone: Iterable[Feats], score: Callable[[Feats], tuple[int, ...]]
) -> tuple[Placing, ...]:
    in_order = sorted(everyone, key=score, reverse=True)
    scores = [score(feats) for feats in in_order]
    return tuple(Placing(scores.index(score(feats)) + 1, feats) for feats in in_order)
