"""The Name page of Build-a-Shroom takes a typed name, or thinks of one."""

from dataclasses import replace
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


def name_page(history: UndoHistory[Shroom], dialogs: DialogOpeners, luck: Random) -> Widget:
    name = history.now.name

    def rename(new_name: str) -> None:
        if new_name:
            history.change(replace(history.now, name=new_name))

    def ask_for_name() -> None:
        dialogs.text_entry(say("shroom.step.name.ask"), name, LONGEST_NAME, rename)

    def suggest() -> None:
        rename(inventing.surprise(luck).name)

    buttons = [
        Button("rename", say("shroom.rename"), ask_for_name, "keyboard", style=KEY),
        Button("suggest", say("shroom.suggest"), suggest, "dice", style=KEY),
    ]
    row = Sized(Grid(buttons), height=Height.TALL_ROW)
    content = Column(ShroomNamePlate(name, ask_for_name), row, gap=Gap.HUGE, align=0.5)
    return Margin(content, across=Gap.VAST, bottom=Gap.HUGE)
