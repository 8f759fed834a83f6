"""Makes the tiles that Build-a-Shroom's pages offer. The one that the Shroom has is lit."""

from collections.abc import Iterable

from game.desktop.render.colours import BARK, CREAM, Colour
from game.desktop.ui.buttons import PlateButton, Press
from game.desktop.ui.containers import Column, Grid
from game.desktop.ui.spacing import Expand, Margin
from game.desktop.ui.text import Text
from game.desktop.ui.theme import HEADING, Gap
from game.desktop.ui.widget import Widget


def ink(lit: bool) -> Colour:
    """Return the colour that can be read on a tile."""
    return BARK if lit else CREAM


def large_tile(name: str, press: Press, picture: Widget, caption: str, *, lit: bool) -> Widget:
    words = Text(caption, HEADING.in_colour(ink(lit)), 0.5)
    face = Margin(Column(Expand(picture), words, gap=Gap.NONE), down=Gap.MEDIUM)
    return PlateButton(name, press, face, lit=lit, padding=Gap.SMALL)


def large_tile_row(tiles: Iterable[Widget]) -> Widget:
    return Margin(Grid(tiles), down=Gap.VAST)
