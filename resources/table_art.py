"""Says which drawing, in which colour, shows each of the table's pieces."""

from typing import TYPE_CHECKING

from components.table.pieces import COLOURS, Card, Shroom

if TYPE_CHECKING:  # the title screen draws cards, and opens sooner without the table's views
    from components.table.views import TableView


def colour_of(shroom: Shroom) -> int:
    return COLOURS.index(shroom.colour)


def card_art(card: Card | None) -> tuple[str, int]:
    """Return the name and the colour of a card's drawing, or of a card's back for None."""
    name = "back" if card is None else card.rank.lower()
    return f"card/{name}", COLOURS.index(card.colour) if card and card.colour else 0


def row_face(view: "TableView", seat: int, slot: int) -> Card | None:
    """A card of a row shows its number in the colour of its owner's Shroom, if it is face up."""
    team = view.seats[seat].team
    colour = view.cast[team[0]].shroom.colour if team else COLOURS[seat % len(COLOURS)]
    return Card(str(slot), colour) if view.seats[seat].row[slot - 1].up else None
