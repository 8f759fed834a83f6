"""Builds the button that offers one game on the table's setup screen."""

from components.table.games import Game
from game.desktop.render.colours import BARK, CREAM, GOLD
from game.desktop.table.game_pictures import EmblemPicture
from game.desktop.ui.buttons import PlateButton, Press
from game.desktop.ui.containers import Column, Row
from game.desktop.ui.spacing import Expand, Sized
from game.desktop.ui.text import Paragraph
from game.desktop.ui.theme import SMALL_TEXT, Gap, TextStyle
from game.desktop.ui.widget import Widget

_NAME_SIZE, _NAME_HEIGHT, _PADDING = 28, 46, 12


def game_card(name: str, game: Game, press: Press, *, lit: bool) -> Widget:
    title = Paragraph(game.name, TextStyle(_NAME_SIZE, BARK if lit else GOLD), middle=True)
    about = Paragraph(game.about, SMALL_TEXT.in_colour(BARK if lit else CREAM), middle=True)
    words = Column(Sized(title, height=_NAME_HEIGHT), Expand(about), gap=Gap.NONE)
    face = Row(EmblemPicture(game, still=not lit), Expand(words), gap=_PADDING)
    return PlateButton(name, press, face, lit=lit, padding=_PADDING)
