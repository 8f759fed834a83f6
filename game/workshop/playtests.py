"""Has bots play a game hundreds of times, and counts what happens."""

from collections import Counter
from dataclasses import replace

from components.table.games import Game
from components.world import PUBLIC
from game.bots.field.levels import RANDOM
from game.formats.playtest_reports import BY_CHANCE, LONGEST, PlaytestReport
from game.session.table.simulation import TableSimulation

BATCH = 600  # turns of random play between reports of progress


def continue_playtest(game: Game, report: PlaytestReport) -> PlaytestReport:
    """Play a fraction of a second more of the test, and return the report so far."""
    if report.games >= BY_CHANCE:
        return _duel(game, report)
    simulation, turns = TableSimulation((RANDOM,) * report.players, 0, LONGEST, game), 0
    while turns < BATCH and report.games < BY_CHANCE and report.jam is None:
        fired: Counter[int] = Counter()
        table = simulation.table(report.games, fired)
        result, turns = table.result, turns + table.turn + 10
        lengths, winners = report.lengths, report.winners
        if result is not None:
            lengths += (min(LONGEST, table.turn),)
            if result.winner is not None:
                winners += (result.winner,)
        report = replace(
            report,
            games=report.games + 1,
            lengths=lengths,
            winners=winners,
            fired=tuple(sorted({*report.fired, *fired})),
            jam=table.view(PUBLIC).jam,
        )
    return report


def _duel(game: Game, report: PlaytestReport) -> PlaytestReport:
    """Play one game in which only one bot thinks. That bot takes each seat in turn."""
    seat, fired = report.duels % report.players, Counter[int]()
    bots = tuple("normal" if n == seat else RANDOM for n in range(report.players))
    most_turns = min(LONGEST, 2 * max(report.lengths))
    table = TableSimulation(bots, 1, most_turns, game).table(report.duels, fired)
    return replace(
        report,
        duels=report.duels + 1,
        duels_won=report.duels_won + (table.result is not None and table.result.winner == seat),
        fired=tuple(sorted({*report.fired, *fired})),
        jam=table.view(PUBLIC).jam,
    )
