"""Fills in what a view hides, at random."""

from collections import Counter
from dataclasses import replace
from random import Random

from components.table.games import Game
from components.table.pieces import Card
from components.table.views import SeatView, TableView
from systems.table.setup import full_deck


def guess(game: Game, view: TableView, luck: Random) -> TableView:
    """Make up a position that the viewer could not tell from the real one."""
    seen = [card for card, _ in view.discards]
    for seat in view.seats:
        seen += (*seat.hand, *seat.committed)
    unseen = list((Counter(full_deck(game.pieces)) - Counter(filter(None, seen))).elements())
    luck.shuffle(unseen)

    def dealt(cards: tuple[Card | None, ...]) -> tuple[Card, ...]:
        return tuple([card or unseen.pop() for card in cards])

    def filled(seat: SeatView) -> SeatView:
        fighter = seat.fighter
        if None in seat.committed and seat.team:
            fighter = luck.choice(seat.team)
        return replace(
            seat, hand=dealt(seat.hand), committed=dealt(seat.committed), fighter=fighter
        )

    return replace(
        view,
        seats=tuple(map(filled, view.seats)),
        discards=tuple([(card or unseen.pop(), up) for card, up in view.discards]),
        deck=dealt(view.deck),
    )
