"""The Other half page of Build-a-Shroom chooses the creature that the Shroom is crossed with."""

from functools import partial

from components.table.pieces import Shroom
from game.desktop.ui.buttons import Button, PlateButton
from game.desktop.ui.containers import Column
from game.desktop.ui.spacing import ByTextSize, Expand
from game.desktop.ui.text import Text
from game.desktop.ui.theme import KEY, SMALL_TEXT, Gap
from game.desktop.ui.widget import Widget
from game.desktop.workshop.dialog_openers import DialogOpeners
from game.desktop.workshop.shroom.choice_tiles import ink
from game.desktop.workshop.shroom.filled_grid import FilledGrid
from game.desktop.workshop.shroom.shroom_pictures import StillShroom
from game.formats.shroom_files import LONGEST_CREATURE
from game.storage.undo_history import UndoHistory
from game.workshop import inventing
from levels.shroomiez import shroomiez
from resources.words import capital, say

COLUMNS = 7


def other_half_page(history: UndoHistory[Shroom], dialogs: DialogOpeners) -> Widget:
    examples = {shroom.creature: shroom for shroom in shroomiez()}
    chosen = history.now.creature
    typed_in = chosen not in examples and chosen != inventing.first_shroom().creature

    def cross_with(creature: str) -> None:
        if creature:
            history.change(inventing.with_creature(history.now, creature))

    def ask_for_creature() -> None:
        title, text = say("shroom.step.creature.ask"), chosen if typed_in else ""
        dialogs.text_entry(title, text, LONGEST_CREATURE, cross_with)

    def tile(creature: str) -> Widget:
        press, lit = partial(cross_with, creature), creature == chosen
        caption = Text(capital(creature), SMALL_TEXT.in_colour(ink(lit)), 0.5)
        face = Column(Expand(StillShroom(examples[creature])), caption, gap=Gap.NONE)
        return PlateButton(f"creature {creature}", press, face, lit=lit, padding=Gap.TINY)

    label = say("workshop.type_own")
    other = Button("other", label, ask_for_creature, "keyboard", lit=typed_in, style=KEY)
    tiles = [tile(creature) for creature in examples]
    return ByTextSize(
        *(FilledGrid(tiles, other, it, gap=Gap.SMALL) for it in (COLUMNS, COLUMNS - 1))
    )
