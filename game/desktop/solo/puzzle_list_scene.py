"""The list of puzzles."""

from collections.abc import Iterable
from functools import partial
from itertools import groupby

from game.desktop.core.app import App
from game.desktop.solo.puzzle_badge import PuzzleBadge
from game.desktop.solo.puzzle_scene import PuzzleScene
from game.desktop.ui.buttons import PlateButton, back_button
from game.desktop.ui.containers import Column, Grid
from game.desktop.ui.panels import MenuPage, Panel
from game.desktop.ui.spacing import Align, Expand, Margin
from game.desktop.ui.text import Text
from game.desktop.ui.theme import DIALOG_RADIUS, SUBHEADING, Gap
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene
from levels.puzzles import puzzles
from resources.words import say

COLUMNS = 4


class PuzzleListScene(WidgetScene):
    """Groups the puzzles by their length, and starts on the first that is still unsolved."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.focus = next((name for name in puzzles() if name not in app.settings.puzzles_done), "")

    def layout(self) -> Widget:
        solved = set(self.app.settings.puzzles_done) & set(puzzles())
        about = say("puzzle.about", solved=len(solved), total=len(puzzles()))
        by_length = groupby(puzzles(), lambda name: puzzles()[name].moves)
        groups = Grid([self._group(moves, names) for moves, names in by_length])
        content = Column(Expand(groups), Align(back_button(self.back)), gap=Gap.LARGE)
        return MenuPage(say("puzzle.title"), about, content)

    def _group(self, moves: int, names: Iterable[str]) -> Widget:
        title = Text(say("puzzle.group", count=moves), SUBHEADING, align=0.5)
        content = Column(Margin(title, down=Gap.TINY), Grid(map(self._button, names), COLUMNS))
        return Panel(content, radius=DIALOG_RADIUS)

    def _button(self, name: str) -> Widget:
        solved = name in self.app.settings.puzzles_done
        face = PuzzleBadge(list(puzzles()).index(name) + 1, solved=solved)
        return PlateButton(name, partial(self._begin, name), face, lit=solved, padding=Gap.NONE)

    def _begin(self, name: str) -> None:
        self.app.stack.push(PuzzleScene(self.app, name))
