"""Builds the button that offers one game on the table's setup screen."""

from components.table.games import Game
from components.table.pieces import Shroom
from game.desktop.render.boxes import Box
from game.desktop.render.colours import BARK, CREAM
from game.desktop.tabletop.emblems import draw_emblem
from game.desktop.ui.buttons import PlateButton, Press
from game.desktop.ui.containers import Column
from game.desktop.ui.spacing import ByTextSize, Expand, Margin, Sized
from game.desktop.ui.text import Paragraph
from game.desktop.ui.theme import SMALL_TEXT, Gap
from game.desktop.ui.widget import Ui, Widget
from game.session.table.shipped_words import game_name

_NAME_HEIGHT, _LARGEST_NAME_HEIGHT = 44, 54  # each holds two lines


def game_card(
    name: str, game: Game, press: Press, home_made: tuple[Shroom, ...], *, lit: bool
) -> Widget:
    """Put a game's name under its cover, which may be one of the `home_made` Shroomiez."""
    style = SMALL_TEXT.in_colour(BARK if lit else CREAM)
    title = Paragraph(game_name(game), style, 0.5, middle=True)
    cover = Margin(_Cover(game, home_made, moving=lit), across=Gap.TINY, top=Gap.TINY)
    usual = Sized(Margin(title, across=Gap.TINY), height=_NAME_HEIGHT)
    words = ByTextSize(usual, Sized(title, height=_LARGEST_NAME_HEIGHT))
    return PlateButton(name, press, Column(Expand(cover), words, gap=Gap.NONE), lit=lit, padding=2)


class _Cover(Widget):
    """Fills its box with a game's emblem."""

    def __init__(self, game: Game, home_made: tuple[Shroom, ...], *, moving: bool) -> None:
        self._game, self._home_made, self._moving = game, home_made, moving

    def draw(self, ui: Ui, box: Box) -> None:
        draw_emblem(ui.canvas, self._game, box, ui.time * self._moving, self._home_made)
