"""The list of puzzles."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from game.bots.field.fair_goals import fair_goal
from game.desktop.core.app import App
from game.desktop.render.colours import BARK, CREAM, FADED
from game.desktop.solo.own_puzzle_scene import OwnPuzzleScene
from game.desktop.solo.puzzle_badge import PuzzleBadge
from game.desktop.solo.puzzle_scene import PuzzleScene
from game.desktop.ui.buttons import PlateButton, back_button
from game.desktop.ui.containers import Column, Grid, Row
from game.desktop.ui.panels import MenuPage, Panel
from game.desktop.ui.pictures import Art, Glow, Icon
from game.desktop.ui.spacing import Align, ByTextSize, Expand, Margin, Spacer
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import (
    BODY,
    DIALOG_RADIUS,
    EXPLANATION,
    NOTE,
    SUBHEADING,
    Gap,
    PictureSize,
)
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene
from game.formats.puzzle_progress import PuzzleProgress
from levels.puzzles import PuzzleTheme, puzzle_book, puzzle_number, puzzles_on
from resources.figure_layers import figure
from resources.words import say

COLUMNS, ROWS = 8, 4
OWN = "own"  # the player's own puzzles come after the themes
# Each one's icon and picture.
_LOOKS = {
    PuzzleTheme.SNARE: ("threads", f"{figure('stumpling', 'scared')} + mushroom/snare"),
    PuzzleTheme.CUT: ("swords", figure("stumpling", "fierce")),
    PuzzleTheme.PORES: ("cap", figure("leader", "fierce")),
    PuzzleTheme.WAVE: ("skull", figure("leader", "dead")),
    PuzzleTheme.TUNNEL: ("tunnel", "ground/hole-0"),
    PuzzleTheme.DEPLOY: ("house", "ground/deadwood-0 + piece/home-tile"),
    PuzzleTheme.TRAP: ("lock", figure("trapper")),
    PuzzleTheme.SAVE: ("heart", figure("leader", "scared")),
    OWN: ("undo", "menu/hourglass"),
}


class PuzzleListScene(WidgetScene):
    """Shows one theme at a time, and starts on the first puzzle that has no crown.

    While it is open, the background worker turns the player's new blunders into puzzles.
    """

    def __init__(self, app: App) -> None:
        super().__init__(app)
        waiting = (
            (theme, name)
            for theme in _LOOKS
            for name, crowned in self._crowns(theme).items()
            if not crowned
        )
        self.theme, self.focus = next(waiting, (OWN, f"theme {OWN}"))

    def update(self, seconds: float) -> None:
        file = self.app.store.puzzles
        for blunder in file.contents.unproved[:1]:
            job = (blunder.view, blunder.played, blunder.better, blunder.options)
            if found := self.app.worker.ask(seconds, fair_goal, *job):
                file.change(partial(PuzzleProgress.settle, name=blunder.name, found=found))
                self.app.request_redraw()

    def layout(self) -> Widget:
        solved = set(self.app.settings.puzzles_done) & set(puzzle_book())
        about = say("puzzle.about", solved=len(solved), total=len(puzzle_book()))
        themes = Grid(map(self._theme_button, _LOOKS), columns=1, gap=Gap.SMALL)
        chosen = Column(Expand(self._page()), Align(back_button(self.back), x=1))
        return MenuPage(say("puzzle.title"), about, Row(Expand(themes, 3), Expand(chosen, 7)))

    def _crowns(self, theme: str) -> dict[str, bool]:
        """Say of each puzzle on a theme whether its crown has been won."""
        if theme == OWN:
            return {it.name: it.solved for it in self.app.store.puzzles.contents.own_puzzles}
        done = self.app.settings.puzzles_done
        return {name: name in done for name in puzzles_on(PuzzleTheme(theme))}

    def _theme_button(self, theme: str) -> Widget:
        crowns, lit = self._crowns(theme), theme == self.theme
        ink = BARK if lit else CREAM
        won = say("puzzle.won", solved=sum(crowns.values()), total=len(crowns)) if crowns else ""
        face = Row(
            ByTextSize(Icon(_LOOKS[theme][0], colour=ink)),
            Expand(Text(say(f"puzzle.theme.{theme}.name"), BODY.in_colour(ink))),
            Text(won, NOTE.in_colour(BARK if lit else FADED), 1),
            gap=Gap.SMALL,
        )
        choose, padded = partial(self._choose, theme), Margin(face, across=Gap.MEDIUM)
        return PlateButton(f"theme {theme}", choose, padded, lit=lit, padding=Gap.NONE)

    def _page(self) -> Widget:
        words = Column(
            Text(say(f"puzzle.theme.{self.theme}.name"), SUBHEADING),
            Paragraph(say(f"puzzle.theme.{self.theme}.about"), EXPLANATION),
            gap=Gap.NONE,
            align=0.5,
        )
        picture = Margin(Glow(Art(_LOOKS[self.theme][1], PictureSize.BADGE)), Gap.SMALL)
        heading = Row(ByTextSize(picture), Expand(words))
        body = self._own_puzzles() if self.theme == OWN else self._by_length()
        return Panel(Column(heading, Expand(body)), radius=DIALOG_RADIUS)

    def _by_length(self) -> Widget:
        groups, rows_left = [], ROWS
        for moves, group in groupby(self._crowns(self.theme), lambda it: puzzle_book()[it].moves):
            names = list(group)
            rows = -(-len(names) // COLUMNS)
            label = Paragraph(say("puzzle.group", count=moves), BODY, 0.5, middle=True)
            grid = self._grid(names, [puzzle_number(name) for name in names], rows)
            groups.append(Expand(Row(Expand(label), Expand(grid, COLUMNS - 1)), rows))
            rows_left -= rows
        return Column(*groups, Spacer(share=rows_left) if rows_left > 0 else None)

    def _own_puzzles(self) -> Widget:
        if names := list(self._crowns(OWN)):
            return self._grid(names, range(1, len(names) + 1), ROWS)
        looking = self.app.store.puzzles.contents.unproved
        words = say("puzzle.own.looking") if looking else say("puzzle.own.none")
        return Margin(Paragraph(words, BODY, 0.5, middle=True), Gap.VAST)

    def _grid(self, names: Sequence[str], numbers: Sequence[int], rows: int) -> Widget:
        crowns = self._crowns(self.theme)

        def button(name: str, number: int) -> Widget:
            face, begin = PuzzleBadge(number, solved=crowns[name]), partial(self._begin, name)
            return PlateButton(name, begin, face, lit=crowns[name], padding=Gap.NONE)

        return Grid(map(button, names, numbers), COLUMNS, rows=rows, gap=Gap.SMALL)

    def _choose(self, theme: str) -> None:
        self.theme = theme

    def _begin(self, name: str) -> None:
        scene = OwnPuzzleScene if self.theme == OWN else PuzzleScene
        self.app.stack.push(scene(self.app, name))
