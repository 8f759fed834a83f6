"""The panels around the field, as they were when each was a function with a fixed place."""

from collections.abc import Iterable, Sequence

from components.lobby import Person
from game.desktop.core.app import App
from game.desktop.core.devices import Device
from game.desktop.field.board_widget import BoardWidget
from game.desktop.field.inspector import Inspector
from game.desktop.field.panels.log import LogPanel
from game.desktop.field.panels.notes import NotesPanel
from game.desktop.learn import coach_panel as coach
from game.desktop.party.turn_banner import TurnBanner
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.ui.inspector_panels import is_under_inspector
from game.desktop.ui.spacing import Spacer
from game.desktop.ui.widget import Ui, Widget
from game.desktop.ui.widget_scene import CONTENT_AREA
from game.rounds.narration import Line
from game.rounds.notes import Note
from game.session.lesson_coach import Verdict

CARDS = Box(8, 4, 248, 752)
INSPECTOR_LEFT, INSPECTOR_RIGHT = Box(4, 4, 258, 752), Box(1016, 4, 260, 752)
MOD_ACTION_PITCH = 54
COACHED_FIELD = Box.around(896, 380, 716, 716)
COACH_BUTTONS, COACH_NOTES = Box(24, 408, 468, 56), Box(8, 488, 500, 268)
PLATES = (Box(373, 340, 330, 330), Box(845, 340, 330, 330))


def _draw(widget: Widget, canvas: Canvas, box: Box, time: float = 0) -> None:
    """Draw a widget with no scene, so that it lists no controls."""
    ui = Ui(canvas, lambda name, control: False, "", True, time, True, Device.MOUSE, {}, {})
    widget.draw(ui, box)


def notes_panel(canvas: Canvas, box: Box, notes: Iterable[Note]) -> None:
    _draw(NotesPanel(notes), canvas, box)


def log_panel(canvas: Canvas, box: Box, lines: Sequence[Line], seats: Sequence[Person]) -> None:
    _draw(LogPanel(lines, seats), canvas, box)


def herald(canvas: Canvas, field: Box, person: Person, age: float, app: App) -> None:
    banner = TurnBanner(person, age, lambda: None, reduced_motion=app.settings.reduced_motion)
    _draw(banner, canvas, field, app.time)


def coach_panel(
    canvas: Canvas, title: str, subtitle: str, words: str, task: str, verdict: Verdict, time: float
) -> None:
    panel = coach.coach_panel(title, subtitle, words, task, verdict, Spacer(COACH_BUTTONS.h))
    _draw(panel, canvas, Box(8, 4, 500, 476), time)


def draw_inspector(canvas: Canvas, board: BoardWidget) -> None:
    _draw(Inspector(board.history, board.picker.cursor), canvas, CONTENT_AREA)


def hidden(box: Box) -> bool:
    return is_under_inspector(box, CONTENT_AREA)
