"""Shows a playtest's answer to one question: a mark, a sentence, a chart and a figure."""

from components.table.games import Game
from game.desktop.render.colours import ALARM, EDGE, FADED, GLOW, GOLD, WELL, Colour
from game.desktop.ui.containers import Column
from game.desktop.ui.panels import Panel
from game.desktop.ui.pictures import Icon
from game.desktop.ui.spacing import Expand, Margin, Spacer
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import BODY, NOTE, SMALL_TEXT, Gap, PictureSize
from game.desktop.ui.widget import Widget
from game.desktop.workshop.game.playtest_charts import FindingBarChart, RulesUsedChart
from game.formats.playtest_reports import BY_CHANCE, PlaytestReport
from game.workshop.findings import QUESTIONS, Finding
from resources.words import say

# The icon and the colour for a finding that is good, bad or neither.
MARKS: dict[bool | None, tuple[str, Colour]] = {
    True: ("check", GLOW),
    False: ("warning", ALARM),
    None: ("question", GOLD),
}
ANSWERED_LAST = ("skill", "rules")  # these also need the games that a thinking bot plays
_EDGE_LINE = 3


def finding_card(
    question: str, game: Game, report: PlaytestReport, earlier: PlaytestReport | None
) -> Widget:
    """`question` is a key of `QUESTIONS`, and `earlier` is the game's last finished playtest."""
    answered_early = report.games >= BY_CHANCE and question not in ANSWERED_LAST
    if report.progress < 1 and not answered_early:
        waiting = Paragraph(say("finding.waiting"), NOTE, 0.5, middle=True)
        return _card(question, "clock", EDGE, Column(Expand(waiting), Spacer()))
    finding = QUESTIONS[question](game, report)
    icon, tint = MARKS[finding.good]
    chart: Widget = FindingBarChart(finding, tint)
    if question == "rules":
        chart = RulesUsedChart(len(game.rules), report.fired)
    now, before = _comparison(question, game, finding, report.players, earlier)
    body = Column(
        Expand(Paragraph(finding.text, SMALL_TEXT, 0.5, middle=True)),
        Margin(chart, Gap.SMALL),
        Text(now, SMALL_TEXT, 0.5),
        Text(before, SMALL_TEXT.in_colour(FADED), 0.5),
        gap=Gap.NONE,
    )
    return _card(question, icon, tint, body)


def _card(question: str, icon: str, tint: Colour, body: Widget) -> Widget:
    content = Column(
        Margin(Icon(icon, PictureSize.SMALL, tint), top=Gap.SMALL),
        Text(say(f"trial.question.{question}"), BODY.in_colour(GOLD), 0.5),
        Expand(body),
        gap=Gap.SMALL,
    )
    return Panel(content, WELL, tint, padding=Gap.SMALL, line=_EDGE_LINE)


def _comparison(
    question: str, game: Game, finding: Finding, players: int, earlier: PlaytestReport | None
) -> tuple[str, str]:
    """Return a line for this playtest's figure and one for the last's, if both have a figure."""
    if earlier is None:
        return "", ""
    figure = QUESTIONS[question](game, earlier).figure
    if not (figure and finding.figure):
        return "", ""
    now = say("trial.now", figure=finding.figure)
    if earlier.players == players:
        return now, say("trial.before", figure=figure)
    return now, say("trial.before_with", count=earlier.players, figure=figure)
