"""Makes a game's first position, and builds the world that any position stands for."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, count, islice

from components.table import pieces
from components.table.agenda import GO, Agenda, Jam, Question, Scope, Step, TableRound, Turns
from components.table.games import Game, Pieces, Rounds
from components.table.pieces import STAR, Card, CounterValue, Shroom
from components.table.views import RowCard, SeatView, ShroomView, TableView
from components.world import Entity, Luck
from systems.engine.world import World


def full_deck(box: Pieces) -> tuple[Card, ...]:
    ranks = (*box.numbers, *box.letters) * box.copies
    coloured = tuple(Card(rank, colour) for colour in box.colours for rank in ranks)
    return coloured + (Card(STAR),) * box.stars + own_cards(box)


def own_cards(box: Pieces) -> tuple[Card, ...]:
    """List the home-made cards in a deck."""
    return tuple(
        Card(own.name, colour)
        for own in box.own_cards
        for colour in (box.colours if own.coloured else ("",)) * own.copies
    )


def _first_tallies(box: Pieces, *, shared: bool) -> tuple[CounterValue, ...]:
    return tuple(
        CounterValue(it.name, it.start, it.secret) for it in box.counters if it.shared == shared
    )


def opening(
    game: Game, teams: Sequence[Sequence[Shroom]], deck: Sequence[Card] | None
) -> TableView:
    """Make the position before the deal. With no `deck`, it has the full one, unshuffled."""
    numbers, row = count(), (RowCard(),) * game.pieces.row
    seat = SeatView(row=row, counters=_first_tallies(game.pieces, shared=False))
    return TableView(
        seats=tuple(replace(seat, team=tuple(islice(numbers, len(team)))) for team in teams),
        cast=tuple(map(ShroomView, chain(*teams))),
        deck=full_deck(game.pieces) if deck is None else tuple(deck),
        discards=(),
        agenda=Agenda((Step("deal", Scope(0)),)),
        question=Question(0, "deal", (GO,)),
        turns=Turns(),
        counters=_first_tallies(game.pieces, shared=True),
        round=None if game.rounds is Rounds.NONE else TableRound(),
        hidden_teams=game.setup.hidden_shroomiez,
    )


def _spawn_cards(world: World, cards: Iterable[Card | None]) -> tuple[Entity, ...]:
    spawned = []
    for card in cards:
        assert card is not None, "a view is not a position until its secrets are guessed"
        spawned.append(world.spawn(card))
    return tuple(spawned)


def _spawn_row_card(world: World, number: int, shown: RowCard) -> Entity:
    card = world.spawn(Card(str(number)))
    if shown.up:
        world.set(card, pieces.FaceUp())
    if shown.locked:
        world.set(card, pieces.Locked())
    return card


def _spawn_player(world: World, seat: SeatView) -> Entity:
    row = (_spawn_row_card(world, number, shown) for number, shown in enumerate(seat.row, 1))
    player = world.spawn(
        pieces.Team((*seat.team, *(number for number in seat.hidden_team if number is not None))),
        pieces.Hand(_spawn_cards(world, seat.hand)),
        pieces.CardRow(tuple(row)),
        pieces.Purse(tuple(world.spawn(pieces.Gem()) for _ in range(seat.gems))),
        pieces.Points(seat.points),
        pieces.Space(seat.space),
        pieces.Shields(seat.shields),
        pieces.TurnsOwed(seat.turns_owed),
        pieces.Abilities(seat.abilities),
        pieces.Pick(seat.fighter, *_spawn_cards(world, seat.committed)),
        pieces.Pile(_spawn_cards(world, seat.pile)),
        pieces.Counters(seat.counters),
        pieces.UsedRules(seat.used),
        seat.latest,
    )
    if seat.open_hand:
        world.set(player, pieces.OpenHand())
    if seat.strength is not None:
        world.set(player, seat.strength)
    return player


def build_world(position: TableView, luck: Luck) -> World:
    """Build the world of a position, which must have nothing hidden in it."""
    world = World()
    cast = tuple(
        world.spawn(shroom, pieces.Evolutions(evolutions), pieces.Abilities(abilities))
        for shroom, evolutions, abilities in position.cast
    )
    discards = _spawn_cards(world, (card for card, _ in position.discards))
    for entity, (_, up) in zip(discards, position.discards, strict=True):
        if up:
            world.set(entity, pieces.FaceUp())
    for component in (
        pieces.Seating(tuple(_spawn_player(world, seat) for seat in position.seats), cast),
        pieces.StillIn(tuple(n for n, seat in enumerate(position.seats) if not seat.out)),
        pieces.Deck(_spawn_cards(world, position.deck)),
        pieces.Discards(discards),
        position.agenda,
        position.question,
        position.turns,
        position.battle,
        position.result,
        None if position.jam is None else Jam(position.jam),
        pieces.Counters(position.counters),
        position.named,
        pieces.Safe(position.safe),
        position.round,
        pieces.HiddenTeams() if position.hidden_teams else None,
        luck,
    ):
        if component is not None:
            world.put(component)
    world.forget()
    return world
