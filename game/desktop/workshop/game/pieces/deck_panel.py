"""Chooses which of the usual cards are in a game's deck."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from components.table.games import Pieces
from components.table.pieces import COLOURS, LETTERS, NUMBERS, RANKS, Card
from game.desktop.ui.buttons import Button, PlateButton
from game.desktop.ui.containers import Grid
from game.desktop.ui.pictures import Art
from game.desktop.ui.theme import Gap, PictureSize
from game.desktop.ui.widget import Widget
from game.desktop.workshop.game.pieces.card_face import SmallCardFace
from game.desktop.workshop.game.pieces.card_values_scene import CardValuesScene
from game.desktop.workshop.game.pieces.panel import PiecePanel
from game.desktop.workshop.game.steppers import stepper_rows, switch_stepper
from game.workshop import edits, piece_edits
from resources.words import say

_LEFT_OUT_ALPHA = 0.25


class DeckPanel(PiecePanel):
    """Switches each rank and colour, and counts the copies and the Stars."""

    name = "cards"

    def in_game(self) -> bool:
        return bool(self.box.copies or self.box.stars)

    def add(self) -> None:
        usual = Pieces()
        box = replace(self.box, copies=usual.copies, stars=usual.stars)
        self.draft.edit(partial(edits.with_pieces, box=box))

    def settings(self) -> Widget:
        box = self.box
        values = partial(self.open_scene, partial(CardValuesScene, draft=self.draft))
        rows = stepper_rows(
            Grid(map(self._rank_switch, RANKS), gap=Gap.SMALL),
            Grid(map(self._colour_switch, COLOURS), gap=Gap.SMALL),
            self.count("copies"),
            self.count("stars"),
            switch_stepper("wild_stars", box.wild_stars, self._make_wild) if box.stars else None,
            Button("values", say("pieces.cards.values"), values, "chart"),
        )
        size = say("pieces.cards.in_deck", count=len(piece_edits.full_deck(box)))
        return self.beside(rows, size, piece_edits.without_deck)

    def _make_wild(self, wild: bool) -> None:
        self.draft.set("pieces", wild_stars=wild)

    def _rank_switch(self, rank: str) -> Widget:
        box, change = self.box, partial(self.draft.set, "pieces")
        in_deck = rank in box.numbers or rank in box.letters
        card = Card(rank, (box.colours or COLOURS)[0])
        face = SmallCardFace(card, alpha=1 if in_deck else _LEFT_OUT_ALPHA)
        if rank in NUMBERS:
            press = partial(change, numbers=_toggled(rank, box.numbers, NUMBERS))
        else:
            press = partial(change, letters=_toggled(rank, box.letters, LETTERS))
        return PlateButton(f"deck {rank}", press, face, lit=in_deck, padding=Gap.SMALL)

    def _colour_switch(self, colour: str) -> Widget:
        colours = self.box.colours
        alpha = 1 if colour in colours else _LEFT_OUT_ALPHA
        mark = Art("ui/mark", PictureSize.SMALL, COLOURS.index(colour), alpha=alpha)
        press = partial(self.draft.set, "pieces", colours=_toggled(colour, colours, COLOURS))
        return PlateButton(f"deck {colour}", press, mark, lit=colour in colours, padding=Gap.SMALL)


def _toggled(one: str, chosen: Sequence[str], order: Sequence[str]) -> list[str]:
    """Return `chosen` with `one` added or taken out, in the usual order."""
    wanted = set(chosen).symmetric_difference([one])
    return [each for each in order if each in wanted]
