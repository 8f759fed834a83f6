"""The Vibe page of Build-a-Shroom chooses the Shroom's star sign."""

from dataclasses import replace
from functools import partial

from components.table.pieces import SIGNS, Shroom
from game.desktop.ui.buttons import PlateButton
from game.desktop.ui.containers import Column, Grid
from game.desktop.ui.pictures import Icon
from game.desktop.ui.spacing import Expand
from game.desktop.ui.text import Text
from game.desktop.ui.theme import LEAD, SMALL_TEXT, Gap, PictureSize
from game.desktop.ui.widget import Widget
from game.desktop.workshop.shroom.choice_tiles import ink
from game.storage.undo_history import UndoHistory
from resources.words import say


def vibe_page(history: UndoHistory[Shroom]) -> Widget:
    def tile(sign: str) -> Widget:
        press = partial(history.change, replace(history.now, sign=sign))
        lit = sign == history.now.sign
        face = Column(
            Expand(Icon(sign, PictureSize.MEDIUM, ink(lit))),
            Text(say(f"sign.{sign}"), LEAD.in_colour(ink(lit)), 0.5),
            Text(say(f"shroom.vibe.{sign}"), SMALL_TEXT.in_colour(ink(lit)), 0.5),
            gap=Gap.NONE,
        )
        return PlateButton(f"sign {sign}", press, face, lit=lit)

    return Grid(map(tile, SIGNS), columns=4)
