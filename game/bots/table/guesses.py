"""Fills in what a view hides, at random."""

from collections import Counter
from dataclasses import replace
from random import Random

from components.table.games import Game
from components.table.pieces import Card, CounterValue
from components.table.views import SeatView, TableView
from systems.table.setup import full_deck


def guess(game: Game, view: TableView, luck: Random) -> TableView:
    """Make up a position that the viewer could not tell from the real one."""
    seen = [card for card, _ in view.discards]
    for seat in view.seats:
        seen += (*seat.hand, *seat.committed)
    unseen = list((Counter(full_deck(game.pieces)) - Counter(filter(None, seen))).elements())
    luck.shuffle(unseen)
    face_down = _face_down_shroomiez(view, luck)

    def dealt(cards: tuple[Card | None, ...]) -> tuple[Card, ...]:
        return tuple([card or unseen.pop() for card in cards])

    def filled(seat: SeatView) -> SeatView:
        fighter = seat.fighter
        if None in seat.committed and seat.team:
            fighter = luck.choice(seat.team)
        return replace(
            seat,
            hand=dealt(seat.hand),
            committed=dealt(seat.committed),
            fighter=fighter,
            pile=dealt(seat.pile),
            hidden_team=tuple([face_down.pop() if n is None else n for n in seat.hidden_team]),
            counters=_guessed_tallies(game, seat.counters, luck),
        )

    return replace(
        view,
        seats=tuple(map(filled, view.seats)),
        discards=tuple([(card or unseen.pop(), up) for card, up in view.discards]),
        deck=dealt(view.deck),
        counters=_guessed_tallies(game, view.counters, luck),
    )


def _face_down_shroomiez(view: TableView, luck: Random) -> list[int]:
    """List the Shroomiez that the viewer cannot place, in a random order."""
    if not view.hidden_teams:
        return []
    placed = {number for seat in view.seats for number in (*seat.team, *seat.hidden_team)}
    numbers = [number for number in range(len(view.cast)) if number not in placed]
    return luck.sample(numbers, len(numbers))


def _guessed_tallies(
    game: Game, tallies: tuple[CounterValue, ...], luck: Random
) -> tuple[CounterValue, ...]:
    return tuple(
        tally._replace(value=luck.randint(0, _likely_limit(game, tally.name)))
        if tally.value is None
        else tally
        for tally in tallies
    )


def _likely_limit(game: Game, name: str) -> int:
    """A secret counter is taken to stay within the numbers that the rules mention beside it."""
    counter = next(it for it in game.pieces.counters if it.name == name)
    about_it = [it for it in game.phrases if {name, counter.words} & set(it.words)]
    numbers = [int(word) for it in about_it for word in it.words if word.isdecimal()]
    return max(1, counter.start, *numbers, *(it.number for it in about_it))
