"""The panels for the two pieces that have only a number to set: the dice, and the row of cards."""

from components.table.pieces import NUMBERS
from game.desktop.ui.containers import Column, Row
from game.desktop.ui.pictures import Art
from game.desktop.ui.spacing import Expand
from game.desktop.ui.theme import Gap, PictureSize
from game.desktop.ui.widget import Widget
from game.desktop.workshop.game.pieces.panel import PiecePanel
from game.workshop import edits


class _CountedPanel(PiecePanel):
    """Shows a stepper above that many of the piece. Its `name` is its key under `[pieces]`."""

    usual = 1

    def one(self, number: int) -> Widget:
        raise NotImplementedError

    def in_game(self) -> bool:
        return bool(getattr(self.box, self.name))

    def add(self) -> None:
        self.draft.set("pieces", **{self.name: self.usual})

    def settings(self) -> Widget:
        numbers = range(1, getattr(self.box, self.name) + 1)
        laid_out = Row(*map(self.one, numbers), gap=Gap.LARGE, align=0.5)
        settings = Column(self.count(self.name), Expand(laid_out))
        return self.beside(settings, self.words("about"), self._with_none)

    def _with_none(self, text: str) -> str:
        return edits.with_values(text, "pieces", **{self.name: 0})


class DicePanel(_CountedPanel):
    """Counts the dice."""

    name = "dice"

    def one(self, number: int) -> Widget:
        return Art(f"table/die-{number}", PictureSize.LARGE)


class RowPanel(_CountedPanel):
    """Counts the cards in each player's row."""

    name, usual = "row", len(NUMBERS)

    def one(self, number: int) -> Widget:
        return Art(f"card/{number}", PictureSize.LARGE)
