"""Deals the cards as a game's setup says, at its start and for each round that wants a new deal."""

from itertools import islice

from components.table.events import DealtPile, Gathered, PileStarted
from components.table.pieces import (
    Card,
    Deck,
    Discards,
    Hand,
    Named,
    OpenHand,
    Pick,
    Pile,
    Seating,
    Team,
)
from systems.engine.luck import shuffled
from systems.engine.world import World
from systems.table.language import Play
from systems.table.words.cards import draw, lay_face_up, turn_face_down


def deal_cards(play: Play) -> None:
    world, setup, seats = play.world, play.game.setup, play.still_in
    if setup.top_card and (deck := world.one(Deck).cards):
        world.put(Deck(deck[1:]))
        lay_face_up(world, deck[:1])
        play.tell(PileStarted((world.get(deck[0], Card),)))
    each, spare = divmod(len(world.one(Deck).cards), len(seats))
    for place, seat in enumerate(seats):
        count = each + (place < spare) if setup.deal_all else setup.cards
        if setup.piles:
            _deal_pile(play, seat, count)
        else:
            draw(play, seat, count)


def _deal_pile(play: Play, seat: int, count: int) -> None:
    deck = play.world.one(Deck).cards
    if dealt := deck[:count]:
        play.world.put(Deck(deck[count:]))
        play.set(seat, Pile(dealt))
        play.tell(DealtPile(seat, len(dealt)))


def gather_cards(play: Play) -> None:
    """Shuffle every card back into the deck."""
    world = play.world
    cards = [*world.one(Deck).cards, *world.one(Discards).cards]
    for seat, player in enumerate(play.players):
        cards += (*play.get(seat, Hand).cards, *play.get(seat, Pile).cards)
        if (waiting := play.get(seat, Pick).card) is not None:
            cards.append(waiting)
        for emptied in (Hand(()), Pile(()), Pick()):
            play.set(seat, emptied)
        if play.find(seat, OpenHand):
            world.remove(player, OpenHand)
    turn_face_down(world, cards)
    for component in (Deck(shuffled(world, cards)), Discards(()), Named()):
        world.put(component)
    play.tell(Gathered())


def shuffle_teams(world: World) -> None:
    """Deal the Shroomiez again by chance, since their numbers would tell who has each."""
    seating = world.one(Seating)
    numbers = iter(shuffled(world, range(len(seating.cast))))
    for player in seating.players:
        world.set(player, Team(tuple(islice(numbers, len(world.get(player, Team).shroomiez)))))
