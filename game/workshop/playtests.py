"""Bots play a game hundreds of times, and what happened is counted."""

from collections import Counter
from dataclasses import replace

from components.table.games import Game
from components.world import PUBLIC
from game.bots.field.levels import RANDOM
from game.formats.playtest_reports import BY_CHANCE, LONGEST, PlaytestReport
from game.session.table.simulation import TableSimulation

BATCH = 600  # turns of random play between reports of progress


def go_on(game: Game, report: PlaytestReport) -> PlaytestReport:
    """A little more of the test: a fraction of a second's worth."""
    if report.games >= BY_CHANCE:
        return _duel(game, report)
    simulation, turns = TableSimulation((RANDOM,) * report.players, 0, LONGEST, game), 0
    while turns < BATCH and report.games < BY_CHANCE and report.jam is None:
        fired: Counter[int] = Counter()
        table = simulation.table(report.games, fired)
        result, turns = table.result, turns + table.turn + 10
        report = replace(
            report,
            games=report.games + 1,
            lengths=report.lengths + (min(LONGEST, table.turn),) * (result is not None),
            winners=report.winners
            + (() if not result or result.winner is None else (result.winner,)),
            fired=tuple(sorted({*report.fired, *fired})),
            jam=table.view(PUBLIC).jam,
        )
    return report


def _duel(game: Game, report: PlaytestReport) -> PlaytestReport:
    """The thinker takes each seat in turn."""
    seat, fired = report.duels % report.players, Counter[int]()
    bots = tuple("normal" if n == seat else RANDOM for n in range(report.players))
    table = TableSimulation(bots, 1, min(LONGEST, 2 * max(report.lengths)), game).table(
        report.duels, fired
    )
    return replace(
        report,
        duels=report.duels + 1,
        duels_won=report.duels_won + (table.result is not None and table.result.winner == seat),
        fired=tuple(sorted({*report.fired, *fired})),
        jam=table.view(PUBLIC).jam,
    )
