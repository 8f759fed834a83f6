"""The Pieces page of Build-a-Game chooses the cards, the dice and the race track."""

from collections.abc import Sequence
from functools import partial

from components.table.pieces import COLOURS, LETTERS, NUMBERS, RANKS, Card
from game.desktop.ui.buttons import PlateButton
from game.desktop.ui.containers import Column, Grid
from game.desktop.ui.pictures import Art
from game.desktop.ui.spacing import Expand
from game.desktop.ui.theme import Gap, PictureSize
from game.desktop.ui.widget import Widget
from game.desktop.workshop.game.card_face import SmallCardFace
from game.desktop.workshop.game.draft import GameDraft
from game.desktop.workshop.game.steppers import value_stepper

TRACK_LENGTHS = (0, 10, 12, 15, 20, 24, 30, 40, 50, 60)
_LEFT_OUT_ALPHA = 0.25


def pieces_page(draft: GameDraft) -> Widget:
    pieces, stepper = draft.game.pieces, partial(value_stepper, draft, "pieces")
    steppers = [
        stepper("copies", pieces.copies, range(6)),
        stepper("stars", pieces.stars, (*range(9), 10, 12, 16, 20)),
        stepper("wild_stars", pieces.wild_stars, (False, True)),
        stepper("dice", pieces.dice, range(7)),
        stepper("row", pieces.row, range(7)),
        stepper("track", pieces.track, TRACK_LENGTHS),
    ]
    return Column(
        Grid((_rank_switch(draft, rank) for rank in RANKS), gap=Gap.SMALL),
        Grid((_colour_switch(draft, colour) for colour in COLOURS), gap=Gap.SMALL),
        Expand(Grid(steppers, columns=1, gap=Gap.SMALL)),
        gap=Gap.BETWEEN_ROWS,
    )


def _rank_switch(draft: GameDraft, rank: str) -> Widget:
    pieces = draft.game.pieces
    card = Card(rank, (pieces.colours or COLOURS)[0])
    in_deck = rank in pieces.numbers or rank in pieces.letters
    face = SmallCardFace(card, alpha=1 if in_deck else _LEFT_OUT_ALPHA)
    if rank in NUMBERS:
        press = partial(draft.set, "pieces", numbers=_toggled(rank, pieces.numbers, NUMBERS))
    else:
        press = partial(draft.set, "pieces", letters=_toggled(rank, pieces.letters, LETTERS))
    return PlateButton(f"deck {rank}", press, face, lit=in_deck, padding=Gap.SMALL)


def _colour_switch(draft: GameDraft, colour: str) -> Widget:
    colours = draft.game.pieces.colours
    alpha = 1 if colour in colours else _LEFT_OUT_ALPHA
    mark = Art("ui/mark", PictureSize.SMALL, COLOURS.index(colour), alpha=alpha)
    press = partial(draft.set, "pieces", colours=_toggled(colour, colours, COLOURS))
    return PlateButton(f"deck {colour}", press, mark, lit=colour in colours, padding=Gap.SMALL)


def _toggled(one: str, chosen: Sequence[str], order: Sequence[str]) -> list[str]:
    """Return `chosen` with `one` added or taken out, in the usual order."""
    wanted = set(chosen).symmetric_difference([one])
    return [each for each in order if each in wanted]
