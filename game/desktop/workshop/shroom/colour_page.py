"""The Colour page of Build-a-Shroom chooses the Shroom's team."""

from dataclasses import replace
from functools import partial

from components.table.pieces import COLOURS, Shroom
from game.desktop.ui.widget import Widget
from game.desktop.workshop.shroom.choice_tiles import large_tile, large_tile_row
from game.desktop.workshop.shroom.shroom_pictures import StillShroom
from game.storage.undo_history import UndoHistory
from resources.words import capital, say


def colour_page(history: UndoHistory[Shroom]) -> Widget:
    def tile(colour: str) -> Widget:
        dyed = replace(history.now, colour=colour)
        press, lit = partial(history.change, dyed), colour == history.now.colour
        caption = capital(say(f"colour.{colour}"))
        return large_tile(f"colour {colour}", press, StillShroom(dyed), caption, lit=lit)

    return large_tile_row(map(tile, COLOURS))
