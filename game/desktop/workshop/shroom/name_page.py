"""The Name page of Build-a-Shroom takes a typed name, or thinks of one."""

from dataclasses import replace
from functools import partial
from random import Random

from components.table.pieces import Shroom
from game.desktop.ui.buttons import Button
from game.desktop.ui.containers import Column, Grid
from game.desktop.ui.spacing import Margin, Sized
from game.desktop.ui.theme import KEY, Gap, Height
from game.desktop.ui.widget import Widget
from game.desktop.workshop.dialog_openers import DialogOpeners
from game.desktop.workshop.shroom.name_plate import ShroomNamePlate
from game.formats.shroom_files import LONGEST_NAME
from game.storage.undo_history import UndoHistory
from game.workshop import inventing
from resources.words import say


def ask_for_name(history: UndoHistory[Shroom], dialogs: DialogOpeners) -> None:
    """Open the keyboard on the Shroom's name."""
    title = say("shroom.step.name.ask")
    dialogs.text_entry(title, history.now.name, LONGEST_NAME, partial(_rename, history))


def name_page(history: UndoHistory[Shroom], dialogs: DialogOpeners, luck: Random) -> Widget:
    ask = partial(ask_for_name, history, dialogs)

    def suggest() -> None:
        _rename(history, inventing.surprise(luck).name)

    buttons = [
        Button("rename", say("shroom.rename"), ask, "keyboard", style=KEY),
        Button("suggest", say("shroom.suggest"), suggest, "dice", style=KEY),
    ]
    row = Sized(Grid(buttons), height=Height.TALL_ROW)
    content = Column(ShroomNamePlate(history.now.name, ask), row, gap=Gap.HUGE, align=0.5)
    return Margin(content, across=Gap.VAST, bottom=Gap.HUGE)


def _rename(history: UndoHistory[Shroom], name: str) -> None:
    if name:
        history.change(replace(history.now, name=name))
