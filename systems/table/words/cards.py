"""Adds the words for drawing, playing and discarding cards, and for telling them apart."""

from collections.abc import Iterable

from components.table.agenda import GO, Answer, Scope
from components.table.events import Discarded, Drew, Played, Shuffled
from components.table.pieces import (
    COLOURS,
    LETTERS,
    NUMBERS,
    RANKS,
    STAR,
    STRENGTHS,
    Card,
    Deck,
    Discards,
    FaceUp,
    Hand,
)
from components.world import Entity
from systems.engine.luck import shuffled
from systems.engine.world import World
from systems.table.language import Condition, Deed, Language, Now, Occasion, Play
from systems.table.needs import CARD, CARDS

DRAWN, PLAYED = "card drawn", "card played"
_ALL = (*(Card(rank, colour) for rank in RANKS for colour in COLOURS), Card(STAR))


def _of_rank(*ranks: str) -> frozenset[Card]:
    return frozenset(card for card in _ALL if card.rank in ranks)


KINDS = {
    "a card": frozenset(_ALL),
    "a number": _of_rank(*NUMBERS),
    "a letter": _of_rank(*LETTERS),
    "a Star": _of_rank(STAR),
    **{f"{'an' if rank == 'A' else 'a'} {rank}": _of_rank(rank) for rank in RANKS},
    **{f"a {c} card": frozenset(card for card in _ALL if card.colour == c) for c in COLOURS},
}


def held(play: Play, seat: int) -> list[Card]:
    return [play.world.get(card, Card) for card in play.get(seat, Hand).cards]


def each_card(now: Now, kind: str = "a card") -> list[Answer]:
    """Offer each different card of a kind that the player holds."""
    cards = dict.fromkeys(held(now.play, now.seat))
    return [Answer(cards=(card,)) for card in cards if card in KINDS[kind]]


def take_from_hand(play: Play, seat: int, cards: Iterable[Card]) -> tuple[Entity, ...]:
    hand, taken = list(play.get(seat, Hand).cards), []
    for card in cards:
        taken.append(next(e for e in hand if play.world.get(e, Card) == card))
        hand.remove(taken[-1])
    play.set(seat, Hand(tuple(hand)))
    return tuple(taken)


def lay_on_discards(world: World, cards: tuple[Entity, ...]) -> None:
    world.put(Discards(world.one(Discards).cards + cards))


def show(play: Play, seat: int, cards: tuple[Card, ...]) -> None:
    """Move cards from a player's hand, face up, onto the discards."""
    taken = take_from_hand(play, seat, cards)
    for card in taken:
        play.world.set(card, FaceUp())
    lay_on_discards(play.world, taken)
    play.tell(Played(seat, cards))


def discard_hand(play: Play, seat: int) -> None:
    if cards := play.get(seat, Hand).cards:
        play.set(seat, Hand(()))
        lay_on_discards(play.world, cards)
        play.tell(Discarded(seat, len(cards)))


def draw(play: Play, seat: int, count: int, trail: tuple[int, ...] = ()) -> None:
    """Draw as many of `count` cards as there are, shuffling the discards if the deck runs out."""
    world = play.world
    while count > 0 and (world.one(Deck).cards or _reshuffle(play)):
        deck = world.one(Deck).cards
        drawn, count = deck[:count], count - len(deck)
        world.put(Deck(deck[len(drawn) :]))
        play.set(seat, Hand(play.get(seat, Hand).cards + drawn))
        play.tell(Drew(seat, len(drawn)))
        if DRAWN in play.listeners:
            for card in drawn:
                face = world.get(card, Card)
                play.fire(DRAWN, Scope(seat, cards=(face,), secret=True, trail=trail))


def _reshuffle(play: Play) -> bool:
    """Make a new deck from the discards, and return whether there were any."""
    world = play.world
    if not (cards := world.one(Discards).cards):
        return False
    for card in cards:
        if world.find(card, FaceUp):
            world.remove(card, FaceUp)
    world.put(Discards(()))
    world.put(Deck(shuffled(world, cards)))
    play.tell(Shuffled())
    return True


def _can_draw(now: Now) -> list[Answer]:
    return [GO] if now.world.one(Deck).cards or now.world.one(Discards).cards else []


def _play(now: Now, choice: Answer) -> None:
    show(now.play, now.seat, choice.cards)
    now.play.fire(PLAYED, now.onward()._replace(cards=choice.cards))


def _discard(now: Now, choice: Answer) -> None:
    lay_on_discards(now.world, take_from_hand(now.play, now.seat, choice.cards))
    now.play.tell(Discarded(now.seat, 1))


def _dots(now: Now) -> int:
    return sum([STRENGTHS[card.rank] for card in now.scope.cards if card.rank in NUMBERS])


def plugin(language: Language) -> None:
    language.blanks["kind"] = dict.fromkeys(KINDS, ())
    language.occasions[DRAWN] = Occasion((CARDS,), (CARD,), ("draw",))
    language.occasions[PLAYED] = Occasion((CARDS,), (CARD,), ("play",))
    language.add_count("card", lambda now: len(now.mine(Hand).cards), CARDS, many="cards")
    language.add_count("dot on your card", _dots, CARD)
    language.conditions |= {
        "your card is {kind}": Condition(
            lambda now: not KINDS[now.word].isdisjoint(now.scope.cards), (CARD,)
        ),
        "you hold {kind}": Condition(
            lambda now: not KINDS[now.word].isdisjoint(held(now.play, now.seat)),
            (CARDS,),
            secret=True,
        ),
        "the deck is empty": Condition(lambda now: not now.world.one(Deck).cards, (CARDS,)),
    }
    language.deeds |= {
        "draw {number} cards": Deed(
            lambda now, _: draw(now.play, now.seat, now.amount, now.scope.trail),
            _can_draw,
            (CARDS,),
            scales=True,
        ),
        "play {kind}": Deed(
            _play, lambda now: each_card(now, now.word), (CARDS,), secret=True, always_asks=True
        ),
        "discard {kind}": Deed(
            _discard, lambda now: each_card(now, now.word), (CARDS,), secret=True, always_asks=True
        ),
        "discard your hand": Deed(lambda now, _: discard_hand(now.play, now.seat), needs=(CARDS,)),
    }
