"""Says what a playtest found, in words that a child can act on."""

import math
from statistics import median
from typing import NamedTuple

from components.table.games import Game
from game.formats.playtest_reports import LONGEST, PlaytestReport
from game.session.table.narration import jam_message
from resources.grammar import listed, with_commas
from resources.words import capital, say

SIGNIFICANT_LEAD = 2.5  # standard errors: luck alone gets this far about once in a hundred tests
WORTH_TELLING = 0.08  # a smaller lead for one seat is not unfair, however sure
BARS = 8


class Finding(NamedTuple):
    """A finding answers one question about a game, with a chart to go with it."""

    verdict: str  # a key under [finding]
    text: str
    good: bool | None  # None if it cannot be told, or is a matter of taste
    figure: str = ""  # for comparing with the next test
    bars: tuple[tuple[str, float], ...] = ()  # a label, and a share of the chart's height
    fair: float | None = None  # where luck alone would put the bars


def _finding(verdict: str, good: bool | None, **values: object) -> Finding:
    return Finding(verdict, say(f"finding.{verdict}", **values), good)


def _percent(share: float) -> str:
    return say("finding.percent", number=f"{100 * share:.0f}")


def _lead(won: int, games: int, players: int) -> float:
    """Measure how far a number of wins is above a fair share, in standard errors."""
    fair = 1 / players
    return (won / games - fair) / math.sqrt(fair * (1 - fair) / games)


def ending(game: Game, report: PlaytestReport) -> Finding:
    """Find whether the game ends."""
    if report.jam is not None and report.jam < len(game.rules):
        return _finding("jams", False, cause=capital(jam_message(game, report.jam)))
    ended, games = len(report.lengths), max(1, report.games)
    if ended == games:
        verdict = "ends_always"
    elif report.ends:
        verdict = "ends_usually"
    else:
        verdict = "ends_seldom" if ended else "ends_never"
    found = _finding(verdict, ended >= 0.97 * games, ended=ended, games=games, turns=LONGEST)
    bars = (
        (say("finding.bar.ended"), ended / games),
        (say("finding.bar.went_on"), 1 - ended / games),
    )
    return found._replace(figure=_percent(ended / games), bars=bars)


def length(game: Game, report: PlaytestReport) -> Finding:
    """Find how many turns the game lasts."""
    if not report.ends:
        return _finding("unknown", None)
    usual, low, high = round(median(report.lengths)), min(report.lengths), max(report.lengths)
    verdict = "short" if usual < 4 else "long" if usual > 100 else "fine"
    step = (high - low) // BARS + 1
    counts = {s: sum(s <= n < s + step for n in report.lengths) for s in range(low, high + 1, step)}
    bars = tuple((str(start), count / max(counts.values())) for start, count in counts.items())
    found = _finding(f"length_{verdict}", verdict == "fine", usual=usual, low=low, high=high)
    return found._replace(figure=say("replay.facts", count=usual), bars=bars)


def fairness(game: Game, report: PlaytestReport) -> Finding:
    """Find whether one seat wins more often than the others."""
    wins, games = report.wins, len(report.winners)
    if not report.ends:
        return _finding("unknown", None)
    if not games:
        return _finding("all_draws", False)
    seat, fair = wins.index(max(wins)), 1 / report.players
    unfair = (
        _lead(wins[seat], games, report.players) > SIGNIFICANT_LEAD
        and wins[seat] / games > fair + WORTH_TELLING
    )
    verdict = ("first_wins" if seat == 0 else "later_wins") if unfair else "fair"
    found = _finding(
        verdict, not unfair, seat=seat + 1, share=_percent(wins[seat] / games), fair=_percent(fair)
    )
    bars = tuple((str(n), won / games) for n, won in enumerate(wins, 1))
    return found._replace(
        figure=say("finding.first", share=_percent(wins[0] / games)), bars=bars, fair=fair
    )


def skill(game: Game, report: PlaytestReport) -> Finding:
    """Find whether a bot that thinks beats those that choose at random."""
    if not (report.ends and report.duels):
        return _finding("unknown", None)
    share, fair = report.duels_won / report.duels, 1 / report.players
    lead = _lead(report.duels_won, report.duels, report.players)
    verdict = "skill" if lead > SIGNIFICANT_LEAD else "some_skill" if lead > 1.3 else "luck"
    found = _finding(
        verdict, None if verdict == "luck" else True, share=_percent(share), fair=_percent(fair)
    )
    others = (1 - share) / (report.players - 1)
    bars = ((say("finding.bar.thinker"), share), (say("finding.bar.guesser"), others))
    return found._replace(figure=_percent(share), bars=bars, fair=fair)


def dead_rules(game: Game, report: PlaytestReport) -> Finding:
    """Find the rules that were never used."""
    dead = [str(n + 1) for n in range(len(game.rules)) if n not in report.fired]
    shown = listed(dead) if len(dead) <= 8 else f"{with_commas(dead[:8])}…"
    found = _finding("dead" if dead else "alive", not dead, count=len(dead), rules=shown)
    return found._replace(figure=say("finding.used", count=len(report.fired)))


QUESTIONS = {
    "ends": ending,
    "length": length,
    "fair": fairness,
    "skill": skill,
    "rules": dead_rules,
}
