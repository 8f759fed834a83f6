"""The Symbol page of Build-a-Shroom chooses the Shroom's ability symbol, which is a card suit."""

from dataclasses import replace
from functools import partial

from components.table.pieces import SYMBOLS, Shroom
from game.desktop.ui.pictures import Icon
from game.desktop.ui.theme import PictureSize
from game.desktop.ui.widget import Widget
from game.desktop.workshop.shroom.choice_tiles import ink, large_tile, large_tile_row
from game.storage.undo_history import UndoHistory
from resources.words import say


def symbol_page(history: UndoHistory[Shroom]) -> Widget:
    def tile(symbol: str) -> Widget:
        press = partial(history.change, replace(history.now, symbol=symbol))
        lit = symbol == history.now.symbol
        icon = Icon(symbol, PictureSize.HUGE, ink(lit))
        return large_tile(f"symbol {symbol}", press, icon, say(f"symbol.{symbol}"), lit=lit)

    return large_tile_row(map(tile, SYMBOLS))
