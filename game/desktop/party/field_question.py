"""A question that is laid over the field. Unlike a dialog, it leaves a private view open."""

from collections.abc import Callable
from dataclasses import dataclass

from components.actions import Action
from game.desktop.render.boxes import Box
from game.desktop.render.colours import ALARM, GOLD
from game.desktop.ui.buttons import Button
from game.desktop.ui.containers import Column, Row
from game.desktop.ui.panels import Panel
from game.desktop.ui.spacing import Align, Expand, Margin, Sized
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import BODY, COMPACT_BUTTON, DIALOG_RADIUS, HEADING, Gap, Width
from game.desktop.ui.widget import Ui, Widget, Wrapper
from game.rounds.notes import Note

YES, NO = "question yes", "question no"  # the controls' names


@dataclass(frozen=True, slots=True)
class FieldQuestion:
    """What is asked, and what saying yes does."""

    note: Note
    yes: str
    no: str
    then: Callable[[], object]
    action: Action | None = None  # the move that it is about, which stays previewed
    place: float = 0.5  # from 0 at the top of the field to 1 at the bottom
    grave: bool = False  # no is the answer to prefer


def question_panel(question: FieldQuestion, answer: Callable[[bool], None]) -> Widget:
    grave, style = question.grave, COMPACT_BUTTON
    colour = ALARM if grave else GOLD
    buttons = Row(
        Expand(Button(NO, question.no, lambda: answer(False), lit=grave, style=style)),
        Expand(Button(YES, question.yes, lambda: answer(True), lit=not grave, style=style)),
        gap=Gap.MEDIUM,
    )
    content = Column(
        Text(question.note.title, HEADING.in_colour(colour), align=0.5),
        Paragraph(question.note.body, BODY, align=0.5),
        buttons,
        gap=Gap.BETWEEN_ROWS,
    )
    panel = Panel(content, edge=colour, padding=Gap.LARGE, radius=DIALOG_RADIUS, line=4)
    return Margin(Align(Sized(_OnTop(panel), width=Width.NARROW), y=question.place), Gap.LARGE)


class _OnTop(Wrapper):
    """Draws its child over all that has been drawn before."""

    def draw(self, ui: Ui, box: Box) -> None:
        ui.canvas.layer()
        ui.canvas.cover(box)
        self.child.draw(ui, box)
