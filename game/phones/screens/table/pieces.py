"""Describes each thing that a phone can show or pick: cards, Shroomiez, row cards and players."""

from collections.abc import Sequence

from components.extras import SHROOM
from components.table.pieces import STAR, STRENGTHS, Card, Shroom
from game.phones.screens.drawings import Drawings, Json, Picture
from game.phones.screens.table.pictures import card_faces, card_picture, row_picture, shroom_picture
from game.rounds.mod_marks import marks_on
from game.session.table.game_features import card_value, stats_of
from game.session.table.narration import card_name
from game.session.table.session import TableSession
from game.session.table.shipped_words import own_words
from game.session.table.shroom_traits import shroom_traits
from game.session.table.table_parts import parts_of
from resources.words import capital, say


def piece(kind: str, name: str, picture: Picture, about: Sequence[str] = ()) -> Json:
    """The `kind` tells the page how to frame the picture."""
    return {"kind": kind, "name": name, "picture": picture, "about": " · ".join(about)}


class SeenPieces:
    """Describes the pieces of one seat's view."""

    def __init__(
        self, table: TableSession, place: int, drawings: Drawings, home_made: tuple[Shroom, ...]
    ) -> None:
        self.game, self.parts, self.people = table.game, parts_of(table.game), table.players
        self.view, self.place, self.drawings = table.seat_of(place).view(), place, drawings
        self._faces = card_faces(self.game, home_made, drawings)
        if self.view.hidden_teams:  # all are served, or the server would show which are on top
            for member in self.view.cast:
                shroom_picture(member, drawings)

    def hand(self, seat: int) -> list[Json]:
        """List the cards that can be seen by rank, so that pairs and runs lie together."""
        ranked = sorted(
            filter(None, self.view.seats[seat].hand),
            key=lambda card: (STRENGTHS.get(card.rank, len(STRENGTHS)), card),
        )
        return [self.card(card) | {"target": str(card)} for card in ranked]

    def card(self, card: Card | None) -> Json:
        """A mod may offer a card that is not in the deck."""
        picture = self._faces.get(card) or card_picture(card, self.drawings)
        if card is None:
            return piece("card", say("phone_table.hidden_card"), picture)
        name = say("phone_table.star") if card.rank == STAR else capital(card_name(card))
        box = self.game.pieces
        about = [own.words for own in box.own_cards if own.name == card.rank and own.words]
        if self.parts.totals or card.rank in dict(box.card_values):
            about.append(say("phone_table.worth", value=card_value(box, card)))
        return piece("card", name, picture, about)

    def own_cards(self) -> list[Json]:
        """List one of each card that the game's author made up."""
        names = [own.name for own in self.game.pieces.own_cards]
        cards = {card.rank: card for card in self._faces if card and card.rank in names}
        return [self.card(card) | {"name": name} for name, card in cards.items()]

    def shroom(self, number: int) -> Json:
        member = self.view.cast[number]
        stats = stats_of(self.game.pieces, member.shroom).items()
        numbers = [
            say("phone_table.stat", name=own_words(self.game, name), value=value)
            for name, value in stats
        ]
        titles = [own_words(self.game, title) for title in member.abilities]
        marks = marks_on(self.view.extras, SHROOM, number)
        added = [f"{mark.name} {mark.number}".strip() for mark in marks]
        about = [*titles, *added, *numbers, *shroom_traits(member.shroom)]
        if member.evolutions:
            about.insert(0, say("phone_table.evolutions", count=member.evolutions))
        magic = self.parts.magic or bool(self.game.mods)
        picture = shroom_picture(member, self.drawings, magic=magic)
        return piece("shroom", member.shroom.name, picture, about)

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
