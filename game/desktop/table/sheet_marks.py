"""Makes a control of each line of the score sheet that can be used or crossed out."""

from collections.abc import Mapping

from game.desktop.core.control import Control
from game.desktop.render.boxes import Box
from game.desktop.render.colours import BARK, BUTTON, CREAM, GOLD
from game.desktop.table.answer_picker import AnswerPicker
from game.desktop.tabletop.score_sheet import FAINT_INK, RED_INK, find_box
from game.desktop.tabletop.table_stage import TableStage
from game.desktop.ui.widget import Ui, Widget


class SheetMarks(Widget):
    """Shows in the player's column what each line would score. Crossing out comes last."""

    def __init__(
        self, stage: TableStage, picker: AnswerPicker, seat: int, worths: Mapping[int | None, int]
    ) -> None:
        self._stage, self._picker, self._seat, self._worths = stage, picker, seat, worths

    def draw(self, ui: Ui, box: Box) -> None:
        canvas = ui.canvas
        for name, (choice, press) in self._picker.boxes().items():
            found = find_box(self._stage, choice.rule or 0, self._seat)
            assert found is not None
            row, cell = found
            # A finger has no hover, so its first tap only explains the crossing out.
            focused = ui.add(name, Control(row, press, careful=choice.skip))
            if focused:  # the usual white ring would not show on paper
                canvas.panel(
                    row.inset(-1), None, RED_INK if choice.skip else BUTTON, radius=10, line=4
                )
            if choice.skip:
                tint = RED_INK if focused else FAINT_INK
                canvas.art(
                    "icon/close", cell.cx, cell.cy, 22, tint=tint, alpha=1 if focused else 0.3
                )
                continue
            pill = Box.around(cell.cx, cell.cy, min(72, cell.w - 4), cell.h - 6).rounded()
            canvas.panel(pill, GOLD if focused else BUTTON, BARK, radius=12)
            ink = BARK if focused else CREAM
            if worth := self._worths.get(choice.rule):
                canvas.text(f"+{worth}", pill.cx, pill.cy, 20, pill.w - 4, ink, align=0.5)
            else:
                canvas.icon("check", pill.cx, pill.cy, 18, ink)
