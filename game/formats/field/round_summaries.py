"""Writes the summaries of a party's finished rounds as JSON, and reads them back."""

from collections.abc import Sequence
from dataclasses import fields, replace
from typing import Annotated, Any

from msgspec import Meta, structs

from components.field import Result
from components.lobby import SEATS, SILHOUETTES
from game.base.errors import impossible
from game.base.json_values import between, key_in
from game.base.shapes import Shape, WholeCount, shaped
from game.formats.replays import (
    BadgeNumber,
    ResultJson,
    clean_name,
    known_bot,
    result_json,
    result_of,
)
from game.rounds.feats import Feats
from game.rounds.summaries import RoundSummary, shortened
from resources.words import say
from systems.lobby.names import folded

SilhouetteNumber = Annotated[int, Meta(ge=0, lt=SILHOUETTES)]


class _FeatsJson(Shape):
    name: str
    badge: BadgeNumber | None = None
    bot: str | None = None
    rounds: WholeCount = 0
    wins: WholeCount = 0
    backer_points: WholeCount = 0
    captures: WholeCount = 0
    traps_sprung: WholeCount = 0
    homes_grown: WholeCount = 0
    comebacks: WholeCount = 0
    biggest_web: WholeCount = 0
    ambush: WholeCount = 0
    ambushed_leaders: WholeCount = 0
    run: WholeCount = 0
    longest_run: WholeCount = 0
    given_web: WholeCount = 0
    silhouette: SilhouetteNumber | None = None


class _SummaryJson(Shape):
    players: Annotated[tuple[str, ...], Meta(max_length=SEATS)]
    winner: int | None
    winners: tuple[int, ...] | None = None
    turns: WholeCount = 0
    feats: tuple[_FeatsJson, ...] = ()
    rounds: Annotated[int, Meta(ge=1, le=10**9)] = 1


def summaries_json(summaries: Sequence[RoundSummary]) -> list[Any]:
    return [
        {
            "players": list(summary.players),
            **(result_json(Result(summary.winner, summary.co_winners)) or {}),
            "turns": summary.turns,
            "rounds": summary.rounds,
            "feats": [_feats_json(feats) for feats in summary.feats],
        }
        for summary in shortened(summaries)
    ]


def read_summaries(stored: Sequence[Any]) -> tuple[RoundSummary, ...]:
    return tuple(
        _summary(it, say("in_file.nth.summary", number=number))
        for number, it in enumerate(stored, 1)
    )


def _feats_json(feats: Feats) -> dict[str, Any]:
    """Most of the numbers are zero, and those are left out."""
    values = ((field, getattr(feats, field.name)) for field in fields(feats))
    return {field.name: value for field, value in values if value != field.default}


def _summary(stored: Any, where: str) -> RoundSummary:
    written = shaped(stored, _SummaryJson, where)
    players = tuple(
        clean_name(name, say("in_file.player_in", where=where)) for name in written.players
    )
    if written.winner is not None:
        if not players:
            raise impossible(where, f"{where} has a winner, but no players")
        between(written.winner, 0, len(players) - 1, key_in("winner", where))
    feats = tuple(_feats(it, written.rounds, where) for it in written.feats)
    if len({folded(it.name) for it in feats}) < len(feats):
        raise impossible(where, f"two people in {where} have one name")
    result = result_of(ResultJson(written.winner, written.winners), len(players))
    shared = result.co_winners if result else ()
    return RoundSummary(players, written.winner, written.turns, feats, written.rounds, shared)


def _feats(written: _FeatsJson, rounds: int, summary: str) -> Feats:
    name = clean_name(written.name, say("in_file.person_in", where=summary))
    where = key_in(name, summary)
    between(written.rounds, 0, rounds, say("in_file.key_of", key='"rounds"', where=where))
    between(written.wins, 0, written.rounds, say("in_file.key_of", key='"wins"', where=where))
    between(
        written.ambushed_leaders,
        0,
        written.ambush,
        say("in_file.key_of", key='"ambushed_leaders"', where=where),
    )
    return replace(Feats(**structs.asdict(written)), name=name, bot=known_bot(written.bot, where))
