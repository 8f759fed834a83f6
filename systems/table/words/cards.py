"""Adds the words for drawing, playing and discarding cards, and for telling them apart."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from components.table.agenda import GO, Answer, Scope
from components.table.events import Discarded, Drew, Played, ShowedHand, Shuffled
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
    Latest,
    Named,
    OpenHand,
)
from components.world import Entity
from systems.engine.luck import shuffled
from systems.engine.world import World
from systems.table.language import CardTest, Condition, Deed, Language, Now, Occasion, Play
from systems.table.needs import CARD, CARDS
from systems.table.values import card_value
from systems.table.words.rivals import aimed

DRAWN, PLAYED, HAND_RUNS_OUT = "card drawn", "card played", "hand runs out"
_ALL = (*(Card(rank, colour) for rank in RANKS for colour in COLOURS), Card(STAR))


def kinds_among(own_cards: Iterable[Card] = ()) -> dict[str, frozenset[Card]]:
    """Sort the usual cards, and any home-made ones, into the kinds that a rule can name."""
    cards = (*_ALL, *own_cards)

    def of_rank(*ranks: str) -> frozenset[Card]:
        return frozenset(card for card in cards if card.rank in ranks)

    return {
        "a card": frozenset(cards),
        "a number": of_rank(*NUMBERS),
        "a letter": of_rank(*LETTERS),
        "a Star": of_rank(STAR),
        **{with_article(card.rank): of_rank(card.rank) for card in cards},
        **{f"a {c} card": frozenset(card for card in cards if card.colour == c) for c in COLOURS},
    }


def with_article(rank: str) -> str:
    return f"{'an' if rank[0] in 'AEIOUaeiou8' else 'a'} {rank}"


KINDS = kinds_among()


def add_kinds(language: Language, kinds: dict[str, frozenset[Card]]) -> None:
    for words, cards in kinds.items():
        language.add_kind(words, partial(_is_among, cards))


def _is_among(cards: frozenset[Card], now: Now, card: Card) -> bool:
    return card in cards


def _test_for(now: Now, kind: str) -> CardTest:
    """A mod may have added its kind to `KINDS`, and not through the language."""
    return now.play.language.kinds.get(kind) or partial(_is_among, KINDS[kind])


def any_of_kind(now: Now, cards: Iterable[Card]) -> bool:
    """Say whether one of these cards is of the kind that the phrase names."""
    test = _test_for(now, now.word)
    return any(test(now, card) for card in cards)


def held(play: Play, seat: int) -> list[Card]:
    return [play.world.get(card, Card) for card in play.get(seat, Hand).cards]


def each_card(now: Now, kind: str = "a card") -> list[Answer]:
    """Offer each different card of a kind that the player holds."""
    cards, test = dict.fromkeys(held(now.play, now.seat)), _test_for(now, kind)
    return [Answer(cards=(card,)) for card in cards if test(now, card)]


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
    lay_face_up(play.world, take_from_hand(play, seat, cards))
    note_cards(play, seat, cards)
    play.tell(Played(seat, cards))


def note_cards(play: Play, seat: int, cards: tuple[Card, ...]) -> None:
    """Remember the cards that a player has just shown to everyone."""
    play.set(seat, replace(play.get(seat, Latest), cards=cards))


def lay_face_up(world: World, cards: tuple[Entity, ...]) -> None:
    """Put cards on the discards for all to see. They cover any colour that was named."""
    for card in cards:
        world.set(card, FaceUp())
    lay_on_discards(world, cards)
    if (named := world.one(Named)).colour or named.covered:
        world.put(Named(rank=named.rank, covered=named.colour))


def turn_face_down(world: World, cards: Iterable[Entity]) -> None:
    for card in cards:
        if world.find(card, FaceUp):
            world.remove(card, FaceUp)


def discard_hand(play: Play, seat: int) -> None:
    if play.find(seat, OpenHand):
        play.world.remove(play.players[seat], OpenHand)
    if cards := play.get(seat, Hand).cards:
        play.set(seat, Hand(()))
        lay_on_discards(play.world, cards)
        play.tell(Discarded(seat, len(cards)))


def draw(play: Play, seat: int, count: int, trail: tuple[int, ...] = ()) -> None:
    """Draw as many of `count` cards as there are, shuffling the discards if the deck runs out."""
    world = play.world
    while count > 0 and deck_has_cards(play):
        deck = world.one(Deck).cards
        drawn, count = deck[:count], count - len(deck)
        world.put(Deck(deck[len(drawn) :]))
        play.set(seat, Hand(play.get(seat, Hand).cards + drawn))
        play.tell(Drew(seat, len(drawn)))
        if DRAWN in play.listeners:
            for card in drawn:
                face = world.get(card, Card)
                play.fire(DRAWN, Scope(seat, cards=(face,), secret=True, trail=trail))


def deck_has_cards(play: Play) -> bool:
    """Say whether the deck has a card to give, shuffling the discards into it if need be."""
    return bool(play.world.one(Deck).cards) or _reshuffle(play)


def _spare_discards(play: Play) -> tuple[Entity, ...]:
    """Return the discards that would make a new deck. A shared pile keeps its top card."""
    cards = play.world.one(Discards).cards if play.game.pieces.reshuffle else ()
    return cards[:-1] if play.game.setup.top_card else cards


def _reshuffle(play: Play) -> bool:
    """Make a new deck from the discards, and return whether there were any."""
    world = play.world
    if not (cards := _spare_discards(play)):
        return False
    turn_face_down(world, cards)
    world.put(Discards(world.one(Discards).cards[len(cards) :]))
    world.put(Deck(shuffled(world, cards)))
    play.tell(Shuffled())
    return True


def can_draw(now: Now) -> list[Answer]:
    return [GO] if now.world.one(Deck).cards or _spare_discards(now.play) else []


def _show_hand(now: Now, choice: Answer) -> None:
    now.play.set(now.seat, OpenHand())
    now.play.tell(ShowedHand(now.seat, tuple(held(now.play, now.seat))))


def total_value(now: Now, cards: Iterable[Card]) -> int:
    return sum([card_value(now.play.game.pieces, card) for card in cards])


def _play(now: Now, choice: Answer) -> None:
    show(now.play, now.seat, choice.cards)
    now.play.fire(PLAYED, now.onward()._replace(cards=choice.cards))


def _discard(now: Now, choice: Answer) -> None:
    lay_on_discards(now.world, take_from_hand(now.play, now.seat, choice.cards))
    now.play.tell(Discarded(now.seat, 1))


def _dots(now: Now) -> int:
    return sum([STRENGTHS[card.rank] for card in now.scope.cards if card.rank in NUMBERS])


def plugin(language: Language) -> None:
    add_kinds(language, KINDS)
    language.occasions[DRAWN] = Occasion((CARDS,), (CARD,), ("draw",))
    language.occasions[PLAYED] = Occasion((CARDS,), (CARD,), ("play", "turn over"))
    language.occasions[HAND_RUNS_OUT] = Occasion((CARDS,))
    language.add_count("card", lambda now: len(now.mine(Hand).cards), CARDS, many="cards")
    language.add_count("dot on your card", _dots, CARD)
    language.add_amount("your card's value", lambda now: total_value(now, now.scope.cards), CARD)
    language.add_amount(
        "your last card's value", lambda now: total_value(now, now.mine(Latest).cards), CARDS
    )
    language.add_amount(
        "your hand's total",
        lambda now: total_value(now, held(now.play, now.seat)),
        CARDS,
        secret=True,
    )
    language.conditions |= {
        "your card is {kind}": Condition(lambda now: any_of_kind(now, now.scope.cards), (CARD,)),
        "you hold {kind}": Condition(
            lambda now: any_of_kind(now, held(now.play, now.seat)),
            (CARDS,),
            secret=True,
        ),
        "the deck is empty": Condition(lambda now: not now.world.one(Deck).cards, (CARDS,)),
    }
    language.deeds |= {
        "draw {number} cards": Deed(
            lambda now, _: draw(now.play, now.seat, now.amount, now.scope.trail),
            can_draw,
            (CARDS,),
            scales=True,
        ),
        "make {whom} draw {number} cards": aimed(
            lambda now, seat: draw(now.play, seat, now.amount, now.scope.trail),
            lambda now, seat: can_draw(now),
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
        "show your hand": Deed(
            _show_hand, lambda now: [GO] if now.mine(Hand).cards else [], (CARDS,)
        ),
    }
