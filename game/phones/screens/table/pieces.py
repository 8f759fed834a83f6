"""Describes each thing that a phone can show or pick: cards, Shroomiez, row cards and players."""

from collections.abc import Sequence

from components.lobby import Person
from components.table.pieces import STAR, STRENGTHS, Card
from components.table.views import TableView
from game.phones.screens.drawings import Drawings, Json, Picture
from game.phones.screens.table.pictures import card_picture, row_picture, shroom_picture
from game.session.table.narration import card_name
from game.session.table.shroom_traits import shroom_traits
from resources.words import capital, say


def piece(kind: str, name: str, picture: Picture, about: Sequence[str] = ()) -> Json:
    """The `kind` tells the page how to frame the picture."""
    return {"kind": kind, "name": name, "picture": picture, "about": " · ".join(about)}


class SeenPieces:
    """Describes the pieces of one seat's view."""

    def __init__(
        self, view: TableView, place: int, people: Sequence[Person], drawings: Drawings
    ) -> None:
        self.view, self.place, self.people, self.drawings = view, place, people, drawings

    def hand(self) -> list[Json]:
        """List the player's own cards by rank, so that pairs and runs lie together."""
        cards = filter(None, self.view.seats[self.place].hand)
        ranked = sorted(
            cards, key=lambda card: (STRENGTHS.get(card.rank, len(STRENGTHS)), card.colour)
        )
        return [self.card(card) | {"target": str(card)} for card in ranked]

    def card(self, card: Card | None) -> Json:
        if card is None:
            name = say("phone_table.hidden_card")
        else:
            name = say("phone_table.star") if card.rank == STAR else capital(card_name(card))
        return piece("card", name, card_picture(card, self.drawings))

    def shroom(self, number: int) -> Json:
        member = self.view.cast[number]
        about = [*member.abilities, *shroom_traits(member.shroom)]
        if member.evolutions:
            about.insert(0, say("phone_table.evolutions", count=member.evolutions))
        return piece("shroom", member.shroom.name, shroom_picture(member, self.drawings), about)

    def row_card(self, seat: int, slot: int) -> Json:
        up, locked = self.view.seats[seat].row[slot - 1]
        lie = say(f"phone_table.row.{'locked' if locked else 'up' if up else 'down'}")
        picture = row_picture(self.view, seat, slot, self.drawings)
        return piece("card", say("phone_table.row.card", slot=slot), picture, [lie])

    def owned(self, seat: int | None, described: Json) -> Json:
        """Say whose a piece is, unless it is the player's own or nobody's."""
        if seat is None or seat == self.place:
            return described
        name = say("phone_table.whose", name=self.people[seat].name, piece=described["name"])
        return described | {"name": name}
