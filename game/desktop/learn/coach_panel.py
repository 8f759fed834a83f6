"""The coach's panel beside a lesson or a puzzle."""

from components.lobby import Person
from game.desktop.field.board_widget import BoardWidget
from game.desktop.field.field_page import FieldPage
from game.desktop.field.panels.notes import NotesPanel
from game.desktop.render.colours import ALARM, GLOW, GOLD, WELL
from game.desktop.ui.containers import Column, Row
from game.desktop.ui.panels import Panel
from game.desktop.ui.pictures import Portrait
from game.desktop.ui.spacing import Expand, Margin, Sized
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import (
    DIALOG_RADIUS,
    EXPLANATION,
    HEADING,
    LEAD,
    Gap,
    Height,
    PictureSize,
)
from game.desktop.ui.widget import Widget
from game.session.lesson_coach import Verdict

_COACH = Person("", badge=2)
# The panel's colour and the coach's mood.
_LOOKS = {Verdict.OPEN: (GOLD, ""), Verdict.RIGHT: (GLOW, "cheer"), Verdict.WRONG: (ALARM, "gasp")}


def coach_panel(
    title: str, subtitle: str, words: str, task: str, verdict: Verdict, buttons: Widget
) -> Widget:
    """Make the panel in which the coach says some `words`, and sets a `task`."""
    tint, mood = _LOOKS[verdict]
    titles = Column(Text(title, HEADING), Text(subtitle, EXPLANATION), gap=Gap.NONE, align=0.5)
    heading = Row(Portrait(_COACH, PictureSize.LARGE, mood), Expand(titles))
    task_words = Margin(Paragraph(task, LEAD.in_colour(tint), 0.5, middle=True), across=Gap.MEDIUM)
    content = Column(
        Margin(heading, top=Gap.SMALL, left=Gap.SMALL),
        Expand(Margin(Paragraph(words, LEAD), across=Gap.SMALL)),
        Sized(Panel(task_words, WELL, WELL, padding=Gap.TINY), height=Height.TALL_ROW),
        buttons,
    )
    return Panel(content, edge=tint, radius=DIALOG_RADIUS, line=3)


def coached_field(panel: Widget, board: BoardWidget) -> Widget:
    """Put the coach's panel and the board's notes to the left of the board."""
    notes = NotesPanel(() if board.busy else board.notes())
    return FieldPage(Column(Expand(panel, 7), Expand(notes, 4), gap=Gap.SMALL), board)
