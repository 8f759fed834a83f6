"""Adds the words for the shared pile. It is the discards, and its top card can be matched."""

from collections.abc import Callable
from dataclasses import replace

from components.table.agenda import GO, Answer
from components.table.events import NamedColour, PileCleared, TookCards, TurnedOver
from components.table.pieces import Battle, Card, Deck, Discards, FaceUp, Hand, Named, Pick, Pile
from components.world import ROOT, Entity
from systems.table.language import CardTest, Condition, Deed, Language, Now
from systems.table.needs import CARDS
from systems.table.values import card_value, is_wild
from systems.table.words.cards import (
    PLAYED,
    any_of_kind,
    can_draw,
    deck_has_cards,
    lay_face_up,
    note_cards,
    total_value,
    turn_face_down,
)
from systems.table.words.rivals import aimed


def _top_cards(now: Now, beneath: int = 0) -> list[Card]:
    """Return the top card if it is face up, or the one that lies so many places beneath it."""
    cards = now.world.one(Discards).cards[::-1][beneath : beneath + 1]
    return [now.world.get(card, Card) for card in cards if now.world.find(card, FaceUp)]


def _as_named(now: Now, beneath: int = 0) -> list[Card]:
    """Return the same, in any colour that was named for it."""
    named = now.world.one(Named)
    colour = named.covered if beneath else named.colour
    return [replace(card, colour=colour or card.colour) for card in _top_cards(now, beneath)]


def _following(follows: Callable[[Now, Card, Card], bool]) -> CardTest:
    """Make a kind that compares a card with the top one. With no top card, any card will do.

    But once "your card" has been played, it is compared with the card that it covered, if any.
    """

    def test(now: Now, card: Card) -> bool:
        played = now.scope.cards if now.phrase.form.startswith("your card is") else ()
        on_top = bool(played) and not now.scope.secret and _top_cards(now) == [played[-1]]
        if not (tops := _as_named(now, len(played) if on_top else 0)):
            return not on_top
        return is_wild(now.play.game.pieces, card) or follows(now, card, tops[0])

    return test


def _has_colour_led(now: Now, card: Card) -> bool:
    """The card that was led is the first to lie face up since the pile was cleared."""
    world = now.world
    face_up = (it for it in world.one(Discards).cards if world.find(it, FaceUp))
    led = next(face_up, None)
    return led is None or world.get(led, Card).colour in ("", card.colour)


def _clear(now: Now, choice: Answer) -> None:
    turn_face_down(now.world, now.world.one(Discards).cards)
    now.world.put(Named(rank=now.world.one(Named).rank))
    now.play.tell(PileCleared())


def _same_colour(now: Now, card: Card, top: Card) -> bool:
    return card.colour == top.colour or not top.colour


def _same_rank(now: Now, card: Card, top: Card) -> bool:
    return card.rank == top.rank


def _rise(now: Now, card: Card, top: Card) -> int:
    return card_value(now.play.game.pieces, card) - card_value(now.play.game.pieces, top)


_KINDS: dict[str, Callable[[Now, Card, Card], bool]] = {
    "a matching card": lambda *cards: _same_colour(*cards) or _same_rank(*cards),
    "a card of the same colour": _same_colour,
    "a card of the same rank": _same_rank,
    "a higher card": lambda *cards: _rise(*cards) > 0,
    "a lower card": lambda *cards: _rise(*cards) < 0,
    "a card one higher": lambda *cards: _rise(*cards) == 1,
}


def _name_colour(now: Now, choice: Answer) -> None:
    now.world.put(replace(now.world.one(Named), colour=choice.word))
    now.play.tell(NamedColour(now.seat, choice.word))


def turn_over(now: Now, card: Entity, *, from_deck: bool) -> None:
    """Lay a card that nobody has seen on the shared pile, which counts as playing it."""
    faces = (now.world.get(card, Card),)
    lay_face_up(now.world, (card,))
    note_cards(now.play, now.seat, faces)
    now.play.tell(TurnedOver(now.seat, faces, from_deck))
    now.play.fire(PLAYED, now.onward()._replace(cards=faces))


def _turn_over_from_deck(now: Now, choice: Answer) -> None:
    if deck_has_cards(now.play):
        card, *rest = now.world.one(Deck).cards
        now.world.put(Deck(tuple(rest)))
        turn_over(now, card, from_deck=True)


def _cards_in_battle(now: Now) -> dict[int, Entity]:
    battle = now.world.find(ROOT, Battle)
    picks = {seat: now.play.get(seat, Pick).card for seat in battle.seats} if battle else {}
    return {seat: card for seat, card in picks.items() if card is not None}


def _take(now: Now, seat: int, cards: tuple[Entity, ...], into: type[Hand] | type[Pile]) -> None:
    """Give cards to a player. Those of them that were on the shared pile leave it."""
    world = now.world
    world.put(Discards(tuple([card for card in world.one(Discards).cards if card not in cards])))
    world.put(replace(world.one(Named), colour=""))
    turn_face_down(world, cards)
    had = now.play.get(seat, Hand).cards if into is Hand else now.play.get(seat, Pile).cards
    now.play.set(seat, into(had + cards))
    now.play.tell(TookCards(seat, len(cards)))


def _whole_pile(now: Now) -> tuple[Entity, ...]:
    """The cards of a battle that is under way count as part of the pile."""
    return (*now.world.one(Discards).cards, *_cards_in_battle(now).values())


def _take_whole_pile(now: Now, seat: int) -> None:
    if cards := _whole_pile(now):
        for fighter in _cards_in_battle(now):
            now.play.set(fighter, Pick(now.play.get(fighter, Pick).shroom))
        _take(now, seat, cards, Pile if now.play.game.setup.piles else Hand)


def plugin(language: Language) -> None:
    needs = (CARDS,)
    for words, follows in _KINDS.items():
        language.add_kind(words, _following(follows))
    language.add_kind("a card of the colour led", _has_colour_led)
    language.add_amount(
        "the top card's value", lambda now: total_value(now, _top_cards(now)), CARDS
    )
    language.add_amount(
        "the size of the pile", lambda now: len(now.world.one(Discards).cards), CARDS
    )
    language.conditions["the top card is {kind}"] = Condition(
        lambda now: any_of_kind(now, _as_named(now)), needs
    )
    language.deeds |= {
        "name a colour": Deed(
            _name_colour,
            lambda now: [Answer(word=colour) for colour in now.play.game.pieces.colours],
            needs,
            secret=True,  # so that the player can see their hand while they choose
        ),
        "turn over a card from the deck": Deed(
            _turn_over_from_deck, can_draw, needs, always_asks=True
        ),
        "clear the pile": Deed(_clear, lambda now: [GO] if _top_cards(now) else [], needs),
        "take the top card": Deed(
            lambda now, _: _take(now, now.seat, now.world.one(Discards).cards[-1:], Hand),
            lambda now: [GO] if now.world.one(Discards).cards else [],
            needs,
        ),
        "take the whole pile": Deed(
            lambda now, _: _take_whole_pile(now, now.seat),
            lambda now: [GO] if _whole_pile(now) else [],
            needs,
        ),
        "give the whole pile to {whom}": aimed(
            _take_whole_pile, lambda now, seat: _whole_pile(now), needs, hostile=False
        ),
    }
