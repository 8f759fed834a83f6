"""Sums up a finished round, for its card and for the awards at the end of the evening."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from components.field import Result
from components.lobby import Person
from components.world import EVERYTHING
from game.rounds.feat_counter import FeatCounter
from game.rounds.feats import Feats
from game.rounds.history import RoundHistory
from systems.lobby.names import folded

KEPT_APART = 8  # earlier rounds are kept as one total, so that an evening stops growing


@dataclass(frozen=True, slots=True)
class RoundSummary:
    """What is remembered of a round once the next has begun.

    The first of an evening's summaries may stand for many `rounds`, and then names no players.
    """

    players: tuple[str, ...]
    winner: int | None
    turns: int = 0
    feats: tuple[Feats, ...] = ()  # the players' in the order of play, and then the backers'
    rounds: int = 1
    co_winners: tuple[int, ...] = ()


def summarise(
    history: RoundHistory, players: Sequence[Person], people: Sequence[Person] = ()
) -> RoundSummary:
    """`people` is everyone at the party as the round ends, so that its backers are remembered."""
    last, counted = history.view(EVERYTHING), FeatCounter(history)
    result = last.result or Result(None)
    feats, given = {}, history.groups(history.opening)
    for gang, player in enumerate(players):
        won, (leaders, caught) = int(gang in result.winners), counted.best_ambush.get(gang, (0, 0))
        feats[player.name] = Feats(
            player.name,
            player.badge,
            player.bot,
            rounds=1,
            wins=won,
            captures=counted.captures[gang],
            traps_sprung=counted.traps_sprung[gang],
            homes_grown=counted.homes_grown[gang],
            comebacks=int(won and last.gangs[gang].leaders < history.opening.gangs[gang].leaders),
            biggest_web=counted.biggest_web[gang],
            ambush=caught,
            ambushed_leaders=leaders,
            run=won,
            longest_run=won,
            given_web=max((it.strength for it in given if it.gang == gang), default=0),
            silhouette=player.silhouette,
        )
    for person in people:
        if any(person.backing == players[gang].name for gang in result.winners):
            so_far = feats.get(person.name, Feats(person.name, person.badge, person.bot))
            feats[person.name] = replace(so_far, backer_points=1, silhouette=person.silhouette)
    names = tuple(player.name for player in players)
    turns = last.turn - history.opening.turn
    return RoundSummary(names, result.winner, turns, tuple(feats.values()), 1, result.co_winners)


def added_up(summaries: Iterable[RoundSummary]) -> RoundSummary:
    """Make one summary of many. Someone who signs in again under their name is the same person."""
    totals: dict[str, Feats] = {}
    running: set[str] = set()  # those who are on a run of wins
    rounds = turns = 0
    for summary in summaries:
        now = {folded(feats.name): feats for feats in summary.feats}
        for name in running - now.keys():
            totals[name] = replace(totals[name], run=0)
        for name, feats in now.items():
            totals[name] = totals[name].followed_by(feats) if name in totals else feats
        running = {name for name in now if totals[name].run}
        rounds, turns = rounds + summary.rounds, turns + summary.turns
    return RoundSummary((), None, turns, tuple(totals.values()), rounds)


def shortened(summaries: Sequence[RoundSummary]) -> tuple[RoundSummary, ...]:
    """Keep the latest rounds apart, and make one summary of all that came before them."""
    if len(summaries) <= KEPT_APART + 1:
        return tuple(summaries)
    return (added_up(summaries[:-KEPT_APART]), *summaries[-KEPT_APART:])
