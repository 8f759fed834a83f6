"""Writes the summaries of a party's finished rounds as JSON, and reads them back."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from game.rounds.summaries import RoundSummary


def summaries_json(summaries: Sequence[RoundSummary]) -> list[Any]:
    return [asdict(summary) for summary in summaries]


def read_summaries(stored: Sequence[Any]) -> tuple[RoundSummary, ...]:
    return tuple(RoundSummary(tuple(it["players"]), it["winner"]) for it in stored)
