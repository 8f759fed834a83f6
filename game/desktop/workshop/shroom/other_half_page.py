"""The Other half page of Build-a-Shroom chooses a creature, and offers that creature's parts."""

from functools import partial

from components.table.pieces import Shroom
from game.desktop.ui.buttons import Button, PlateButton
from game.desktop.ui.containers import Column, Grid, Row
from game.desktop.ui.pages import Pages
from game.desktop.ui.spacing import Expand, Sized
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import (
    EXPLANATION,
    HEADING,
    LEAD,
    SMALL_BUTTON,
    SMALL_TEXT,
    SUBHEADING,
    Gap,
    Height,
)
from game.desktop.ui.widget import Widget
from game.desktop.workshop.dialog_openers import DialogOpeners
from game.desktop.workshop.shroom.choice_tiles import ink
from game.desktop.workshop.shroom.shroom_pictures import LonePart, StillShroom
from game.formats.shroom_files import LONGEST_CREATURE
from game.storage.undo_history import UndoHistory
from game.workshop import inventing
from levels.creatures import Creature, creatures
from resources.creature_words import creature_name
from resources.words import capital, say

COLUMNS, ROWS = 6, 3


class OtherHalfPage:
    """Builds the page, and remembers which page of creatures is open."""

    def __init__(self, history: UndoHistory[Shroom], dialogs: DialogOpeners) -> None:
        self._history, self._dialogs = history, dialogs
        self._pages = Pages(COLUMNS * ROWS - 1)  # every page ends with the tile for typing
        if creature := inventing.creature_named(history.now.creature):
            self._pages.page = creatures().index(creature) // (COLUMNS * ROWS - 1)

    def layout(self) -> Widget:
        tiles = [*map(self._creature_tile, self._pages.part(creatures())), self._typing_tile()]
        question = Text(say("shroom.step.creature.ask"), HEADING, 0.5)
        return Column(
            Sized(Row(Expand(question), self._pages.buttons()), height=SMALL_BUTTON.height),
            Expand(Grid(tiles, COLUMNS, rows=ROWS, gap=Gap.SMALL)),
            Sized(self._offer(), height=Height.BOX - Gap.LARGE),
            gap=Gap.BETWEEN_ROWS,
        )

    @property
    def _typed(self) -> str:
        """This is the creature's name if the player typed it, and otherwise empty."""
        name = self._history.now.creature
        listed = (inventing.first_shroom().creature, *(it.name for it in creatures()))
        return "" if name in listed else name

    def _creature_tile(self, creature: Creature) -> Widget:
        name, lit = creature.name, creature.name == self._history.now.creature
        caption = Text(capital(creature_name(name)), SMALL_TEXT.in_colour(ink(lit)), 0.5)
        face = Column(Expand(StillShroom(inventing.example_of(creature))), caption, gap=Gap.NONE)
        press = partial(self._cross_with, name)
        return PlateButton(f"creature {name}", press, face, lit=lit, padding=Gap.TINY)

    def _typing_tile(self) -> Widget:
        lit = bool(self._typed)
        face = Paragraph(say("workshop.type_own"), LEAD.in_colour(ink(lit)), 0.5, middle=True)
        return PlateButton("other", self._ask_for_creature, face, lit=lit, padding=Gap.SMALL)

    def _offer(self) -> Widget:
        history = self._history
        creature = inventing.creature_named(history.now.creature)
        if creature is None:
            words = say("shroom.offer.unknown" if self._typed else "shroom.offer.none")
            return Paragraph(words, EXPLANATION, 0.5, middle=True)

        def toggle(part: str) -> None:
            history.change(inventing.toggled(history.now, part))

        def wear_all() -> None:
            history.change(inventing.dressed_as(history.now, creature))

        tiles = []
        for part in creature.parts:
            press, lit = partial(toggle, part), part in history.now.parts
            face = LonePart(part, history.now)
            tiles.append(PlateButton(f"offer {part}", press, face, lit=lit, padding=Gap.SMALL))
        most = max(len(it.parts) for it in creatures())
        everything = Button("wear all", say("shroom.offer.all"), wear_all, style=SMALL_BUTTON)
        return Column(
            Text(say("shroom.offer.title", creature=creature_name(creature.name)), SUBHEADING),
            Expand(Row(Expand(Grid(tiles, most, gap=Gap.TINY)), everything, gap=Gap.SMALL)),
            gap=Gap.TINY,
        )

    def _cross_with(self, creature: str) -> None:
        if creature:
            self._history.change(inventing.with_creature(self._history.now, creature))

    def _ask_for_creature(self) -> None:
        title = say("shroom.step.creature.ask")
        self._dialogs.text_entry(title, self._typed, LONGEST_CREATURE, self._cross_with)
