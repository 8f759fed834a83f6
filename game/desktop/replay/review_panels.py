"""The parts of the panel beside the field in a review."""

from collections.abc import Callable
from functools import partial

from game.bots.field.judging import MoveVerdict
from game.desktop.render.colours import BARK, CREAM, FADED
from game.desktop.replay.chances_graph import ChancesGraph
from game.desktop.replay.verdict_marks import VerdictMark, verdict_colour
from game.desktop.ui.buttons import PlateButton, Press
from game.desktop.ui.containers import Column, Grid, Row
from game.desktop.ui.panels import Panel
from game.desktop.ui.pictures import Art, Icon
from game.desktop.ui.spacing import ByTextSize, Expand, Margin, Sized
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import (
    BIG_BUTTON,
    BODY,
    NOTE,
    SMALL_TEXT,
    SUBHEADING,
    Gap,
    Height,
    PictureSize,
)
from game.desktop.ui.widget import Widget
from game.review.round_review import RoundReview
from resources.words import say

_TALLY_HEIGHT = 2 * PictureSize.ICON


def player_tabs(review: RoundReview, chosen: int, choose: Callable[[int], object]) -> Widget:
    """Make a button for each player, which shows their accuracy."""

    def tab(gang: int) -> Widget:
        person, lit = review.replay.players[gang], gang == chosen
        mark = Art("ui/mark", PictureSize.ICON, person.colour)
        name = Text(person.name, BODY.in_colour(BARK if lit else CREAM))
        accuracy = Text(_accuracy(review, gang), NOTE.in_colour(BARK if lit else FADED))
        beside = Row(mark, Expand(Column(name, accuracy, gap=Gap.NONE)), gap=Gap.SMALL)
        # The widest name in the largest text needs the whole of its line.
        under = Column(name, Row(mark, Expand(accuracy), gap=Gap.SMALL), gap=Gap.NONE)
        face = Margin(ByTextSize(beside, under), left=Gap.TINY)
        press = partial(choose, gang)
        return PlateButton(f"player {gang}", press, face, lit=lit, padding=Gap.TINY)

    return Grid(map(tab, range(len(review.replay.players))), columns=2, gap=Gap.SMALL)


def chances_panel(
    review: RoundReview, gang: int, turn: int, seek: Callable[[int], object]
) -> Widget:
    """Show a gang's graph, with its chances at one turn above it and its verdicts below."""
    players, chances = review.replay.players, [point[gang] for point in review.chances]
    marks, length = review.marked(gang), len(review.replay.moves)
    even = 1 / len(review.replay.opening.teams.among(range(len(players))))
    graph = ChancesGraph(chances, even, players[gang].colour, marks, turn, length, seek)
    change = None
    if turn + 1 < len(chances):
        before, after = (round(100 * chance) for chance in chances[turn : turn + 2])
        key = "review.steady" if before == after else "review.change"
        change = Text(say(key, before=before, after=after), BODY, 1)
    heading = Row(Expand(Text(say("review.chances"), BODY.in_colour(FADED))), change)
    content = Column(Margin(heading, across=Gap.TINY), graph, _tally(review, gang), gap=Gap.SMALL)
    return Panel(content, padding=Gap.BETWEEN_ROWS)


def verdict_card(
    heading: str, verdict: MoveVerdict | None, words: str, *buttons: Widget | None
) -> Widget:
    """Show one turn. The card keeps its size from turn to turn, so that nothing jumps."""
    said = None
    if verdict is not None:
        name = Text(say(f"review.verdict.{verdict}"), SUBHEADING.in_colour(verdict_colour(verdict)))
        said = Row(VerdictMark(verdict, PictureSize.ICON), name, gap=Gap.SMALL)
    top = Sized(Row(Expand(Text(heading, NOTE, cut=True)), said), height=PictureSize.SMALL)
    story = Sized(Paragraph(words, BODY, middle=True), height=Height.BOX + Gap.SMALL)
    moves = Sized(Grid(buttons, gap=Gap.SMALL), height=BIG_BUTTON.height)
    content = Column(Margin(Column(top, story, gap=Gap.NONE), across=Gap.TINY), moves, gap=Gap.TINY)
    return Panel(content, padding=Gap.BETWEEN_ROWS)


def move_button(
    name: str, title: str, move: str, verdict: MoveVerdict | None, press: Press, *, lit: bool
) -> Widget:
    """Make the button that plays a move out. Its arrow has the colour of the move's mark."""
    icon = Icon("pause" if lit else "play", colour=BARK if lit else verdict_colour(verdict))
    lines = Column(
        Text(move, BODY.in_colour(BARK if lit else CREAM), cut=True),
        Text(title, NOTE.in_colour(BARK if lit else FADED)),
        gap=Gap.NONE,
        align=0.5,
    )
    face = Margin(Row(icon, Expand(lines), gap=Gap.SMALL), left=Gap.TINY)
    return PlateButton(name, press, face, lit=lit, padding=Gap.TINY)


def _accuracy(review: RoundReview, gang: int) -> str:
    accuracy, finished = review.accuracy(gang), review.judged_all(gang)
    if accuracy is None:
        return say("review.never_moved" if finished else "review.not_yet")
    return say("review.accuracy" if finished else "review.so_far", percent=round(100 * accuracy))


def _tally(review: RoundReview, gang: int) -> Widget:
    """Count each verdict. Until the review is done, its progress takes their place."""
    if not review.done:
        words = say("review.progress", done=len(review.moves), moves=len(review.movers))
        row = Row(VerdictMark(None, PictureSize.ICON), Text(words, NOTE), gap=Gap.SMALL, align=0.5)
        return Sized(row, height=_TALLY_HEIGHT)
    tally = review.tally(gang)
    counts = [_count(verdict, tally[verdict]) for verdict in MoveVerdict]
    # In the largest text, the longer names need more than an equal share of the line.
    line = ByTextSize(Grid(counts, gap=Gap.NONE), Row(*counts, gap=Gap.MEDIUM, align=0.5))
    return Sized(line, height=_TALLY_HEIGHT)


def _count(verdict: MoveVerdict, moves: int) -> Widget:
    mark, number = VerdictMark(verdict, PictureSize.ICON), Text(str(moves), SMALL_TEXT)
    name = Text(say(f"review.verdict.{verdict}"), NOTE, 0.5)
    return Column(Row(mark, number, gap=Gap.SMALL, align=0.5), name, gap=Gap.NONE)
