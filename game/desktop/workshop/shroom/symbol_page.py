"""The Symbol page of Build-a-Shroom chooses the Shroom's card suit, and says what that is for."""

from dataclasses import replace
from functools import partial

from components.table.pieces import SYMBOLS, Shroom
from game.desktop.render.colours import WELL
from game.desktop.ui.containers import Column, Grid
from game.desktop.ui.panels import Panel
from game.desktop.ui.pictures import Icon
from game.desktop.ui.spacing import Expand, Margin
from game.desktop.ui.text import Paragraph
from game.desktop.ui.theme import LEAD, SUBHEADING, Gap, PictureSize
from game.desktop.ui.widget import Widget
from game.desktop.workshop.shroom.choice_tiles import ink, large_tile
from game.desktop.workshop.shroom.shroom_pictures import StillShroom
from game.storage.undo_history import UndoHistory
from levels.shroomiez import shroomiez
from resources.words import say

FAMILY_COLUMNS = 3


def symbol_page(history: UndoHistory[Shroom]) -> Widget:
    def tile(symbol: str) -> Widget:
        press = partial(history.change, replace(history.now, symbol=symbol))
        lit = symbol == history.now.symbol
        family = (StillShroom(it) for it in shroomiez() if it.symbol == symbol)
        picture = Column(
            Icon(symbol, PictureSize.LARGE, ink(lit)),
            Expand(Grid(family, FAMILY_COLUMNS, gap=Gap.NONE)),
        )
        return large_tile(f"symbol {symbol}", press, picture, say(f"symbol.{symbol}"), lit=lit)

    example = say("shroom.family.example", symbol=say(f"shroom.family.symbol.{history.now.symbol}"))
    return Column(
        Expand(Grid(map(tile, SYMBOLS))),
        Margin(Paragraph(say("shroom.family.about"), LEAD, 0.5), across=Gap.LARGE),
        Panel(Paragraph(example, SUBHEADING, 0.5), WELL),
    )
