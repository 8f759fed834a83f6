"""The Parts tab of Build-a-Shroom's Picture page puts a Shroom together from ready-made parts."""

from dataclasses import replace
from functools import partial

from components.table.pieces import Shroom
from game.desktop.ui.buttons import Button, PlateButton, Press
from game.desktop.ui.containers import Column, Grid, Row
from game.desktop.ui.pages import Pages
from game.desktop.ui.spacing import Align, Expand, Spacer
from game.desktop.ui.text import Text
from game.desktop.ui.theme import NOTE, SMALL_BUTTON, Gap
from game.desktop.ui.widget import Widget
from game.desktop.workshop.shroom.shroom_pictures import StillShroom
from game.storage.undo_history import UndoHistory
from game.workshop import inventing
from resources import shroom_art
from resources.words import say

SLOTS = (*shroom_art.SLOTS, "skin")
STARTS = ("fox", "dinosaur", "robot", "dragon")  # creatures whose whole look can be started from
COLUMNS, ROWS = 6, 3


class PartsTab:
    """Offers the parts for one slot at a time, and remembers which slot and page are open."""

    def __init__(self, history: UndoHistory[Shroom], start_blank: Press) -> None:
        self._history, self._start_blank = history, start_blank
        self._slot, self._pages = SLOTS[0], Pages(COLUMNS * ROWS)

    def layout(self, mode_tabs: Widget) -> Widget:
        if self._slot == "skin":
            tiles = map(self._skin_tile, self._pages.part(list(shroom_art.SKINS)))
        else:
            tiles = map(self._part_tile, self._pages.part(self._on_offer()))
        slots = Grid(map(self._slot_button, SLOTS), columns=1, gap=Gap.TINY)
        gallery = Grid(tiles, COLUMNS, rows=ROWS, gap=Gap.SMALL)
        choices = Column(Expand(gallery), self._start_buttons())
        return Column(
            Row(
                Expand(mode_tabs, 3),
                Spacer(share=2),
                Expand(Align(self._pages.buttons(), x=1), 3),
                gap=Gap.NONE,
            ),
            Expand(Row(Expand(slots, 2), Expand(choices, 11))),
        )

    def _slot_button(self, slot: str) -> Widget:
        label, press = say(f"shroom.slot.{slot}"), partial(self._turn_to, slot)
        return Button(slot, label, press, lit=slot == self._slot, style=SMALL_BUTTON)

    def _on_offer(self) -> list[str]:
        """List the open slot's parts, with those of the Shroom's other half first."""
        creature = inventing.creature_named(self._history.now.creature)
        its_own = creature.parts if creature else ()
        return sorted(shroom_art.parts(self._slot), key=lambda part: part not in its_own)

    def _skin_tile(self, skin: str) -> Widget:
        shroom = self._history.now
        press = partial(self._history.change, replace(shroom, skin=skin))
        model = replace(inventing.unadorned(shroom), skin=skin, parts=shroom_art.PLAIN)
        return self._tile(skin, press, model, lit=skin == shroom.skin)

    def _part_tile(self, part: str) -> Widget:
        shroom = self._history.now
        # It is shown on a plain model, so that it is drawn once and not after every change.
        plain = tuple(other for other in shroom_art.PLAIN if other != part)
        model = replace(inventing.unadorned(shroom), parts=inventing.with_part_toggled(plain, part))
        return self._tile(part, partial(self._toggle, part), model, lit=part in shroom.parts)

    def _tile(self, name: str, press: Press, model: Shroom, *, lit: bool) -> Widget:
        return PlateButton(f"part {name}", press, StillShroom(model), lit=lit, padding=Gap.TINY)

    def _start_buttons(self) -> Widget:
        buttons = []
        for creature in STARTS:
            label, press = say(f"shroom.starts.{creature}"), partial(self._start_as, creature)
            buttons.append(Button(f"start {creature}", label, press, style=SMALL_BUTTON))
        buttons.append(Button("blank", say("shroom.blank"), self._start_blank, style=SMALL_BUTTON))
        return Row(Text(say("shroom.start"), NOTE), Expand(Grid(buttons, gap=Gap.SMALL)))

    def _turn_to(self, slot: str) -> None:
        self._slot, self._pages.page = slot, 0

    def _toggle(self, part: str) -> None:
        self._history.change(inventing.toggled(self._history.now, part))

    def _start_as(self, name: str) -> None:
        if creature := inventing.creature_named(name):
            self._history.change(inventing.dressed_as(self._history.now, creature))
