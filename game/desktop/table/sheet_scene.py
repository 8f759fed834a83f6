"""Holds up the score sheet of a game whose board, row or battles leave no room for it."""

from collections.abc import Sequence

from components.lobby import Person
from game.desktop.core.app import App
from game.desktop.render.boxes import Box
from game.desktop.tabletop.middle_layout import sheet_blocks
from game.desktop.tabletop.score_sheet import draw_sheet
from game.desktop.tabletop.table_stage import TableStage
from game.desktop.ui.buttons import Button
from game.desktop.ui.containers import Column
from game.desktop.ui.prompts import Prompt
from game.desktop.ui.spacing import Align, Expand, Margin, Sized
from game.desktop.ui.theme import BIG_BUTTON, Gap, Width
from game.desktop.ui.widget import Ui, Widget
from game.desktop.ui.widget_scene import WidgetScene
from resources.controls import Intent
from resources.words import say


class ScoreSheetScene(WidgetScene):
    """Shows which lines each player has used, and what they scored."""

    overlay = True
    dimming = 0.8

    def __init__(self, app: App, stage: TableStage, players: Sequence[Person]) -> None:
        super().__init__(app)
        self._sheet = _WholeSheet(stage, players)

    def back(self) -> None:
        self.app.stack.pop()

    def layout(self) -> Widget:
        back = Button("back", say("button.back"), self.back, "left", lit=True, style=BIG_BUTTON)
        content = Column(Expand(self._sheet), Align(Sized(back, width=Width.DIALOG // 2)))
        return Margin(content, across=Gap.LARGE, bottom=Gap.SMALL)

    def prompts(self) -> list[Prompt]:
        return [Prompt(Intent.BACK, say("button.back"), "left", self.back)]


class _WholeSheet(Widget):
    """Draws the sheet as large as its box allows."""

    def __init__(self, stage: TableStage, players: Sequence[Person]) -> None:
        self._stage, self._players = stage, players

    def draw(self, ui: Ui, box: Box) -> None:
        blocks = sheet_blocks(box, self._stage.layout.parts, len(self._players))
        draw_sheet(ui.canvas, self._stage, blocks, self._players, ui.time)
