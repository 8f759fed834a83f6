"""A row of pictures along the top of a page of Build-a-Game, which chooses what the page shows."""

from collections.abc import Iterable

from game.desktop.render.colours import BARK, CREAM, FADED, GLOW
from game.desktop.ui.buttons import PlateButton, Press
from game.desktop.ui.containers import Column, Grid, Overlay
from game.desktop.ui.pictures import Icon
from game.desktop.ui.spacing import Align, Expand, Sized
from game.desktop.ui.text import Text
from game.desktop.ui.theme import SMALL_TEXT, Gap, PictureSize
from game.desktop.ui.widget import Widget

_HEIGHT = 102


def shelf_tile(
    name: str, picture: Widget, label: str, press: Press, *, lit: bool, ticked: bool | None = None
) -> Widget:
    """If `ticked` is given, a tick or a plus shows whether the game has the thing."""
    ink = BARK if lit else FADED if ticked is False else CREAM
    words = Text(label, SMALL_TEXT.in_colour(ink), 0.5)
    sign = None
    if ticked is not None:
        colour = GLOW if ticked and not lit else ink
        sign = Align(Icon("check" if ticked else "plus", PictureSize.TINY, colour), 1, 0)
    face = Overlay(Column(Expand(picture), words, gap=Gap.NONE), sign)
    return PlateButton(name, press, face, lit=lit, padding=Gap.SMALL)


def under_shelf(tiles: Iterable[Widget], page: Widget) -> Widget:
    return Column(Sized(Grid(tiles, gap=Gap.SMALL), height=_HEIGHT), Expand(page))
