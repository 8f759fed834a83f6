"""Adds the words for getting cards out of another player's hand, by asking or by picking blind."""

from dataclasses import replace

from components.table.agenda import Answer
from components.table.events import AskedFor, HadNone, Passed
from components.table.pieces import Hand, Named
from components.world import Entity
from systems.engine.luck import shuffled
from systems.table.language import Deed, Language, Now, Outcome
from systems.table.needs import CARDS
from systems.table.words.cards import each_card, held, take_from_hand
from systems.table.words.rivals import named_opponents, shield_stops

ASK, PICK_BLIND = "ask {whom} for a rank", "pick a card from {whom}"


def _holders(now: Now) -> list[int]:
    return [seat for seat in named_opponents(now) if now.play.get(seat, Hand).cards]


def _receive(now: Now, giver: int, cards: tuple[Entity, ...], *, stolen: bool) -> None:
    now.play.set(now.seat, Hand(now.mine(Hand).cards + cards))
    now.play.tell(Passed(giver, len(cards), now.seat, "cards", stolen))


def _ways_to_ask(now: Now) -> list[Answer]:
    """A player asks by pointing at one of their own cards."""
    return [card._replace(seat=seat) for card in each_card(now) for seat in _holders(now)]


def _ask(now: Now, choice: Answer) -> None:
    assert choice.seat is not None
    play, rank = now.play, choice.cards[0].rank
    now.world.put(replace(now.world.one(Named), rank=rank))
    play.tell(AskedFor(now.seat, choice.seat, rank))
    if cards := [card for card in held(play, choice.seat) if card.rank == rank]:
        _receive(now, choice.seat, take_from_hand(play, choice.seat, cards), stolen=False)
    else:
        play.tell(HadNone(choice.seat, rank))
        now.outcome = Outcome.FAILED


def _ways_to_pick(now: Now) -> list[Answer]:
    return [
        Answer(seat=seat, number=place)
        for seat in _holders(now)
        for place in range(1, len(now.play.get(seat, Hand).cards) + 1)
    ]


def _pick(now: Now, choice: Answer) -> None:
    assert choice.seat is not None and choice.number is not None
    if shield_stops(now, choice.seat):
        now.outcome = Outcome.FAILED
        return
    # The hand is mixed first, or the card that it got last would always be at the end.
    hand = now.play.get(choice.seat, Hand).cards
    card = shuffled(now.world, hand)[choice.number - 1]
    now.play.set(choice.seat, Hand(tuple([other for other in hand if other != card])))
    _receive(now, choice.seat, (card,), stolen=True)


def plugin(language: Language) -> None:
    language.add_kind(
        "the rank asked for", lambda now, card: card.rank == now.world.one(Named).rank
    )
    language.deeds |= {
        ASK: Deed(_ask, _ways_to_ask, (CARDS,), secret=True, always_asks=True),
        PICK_BLIND: Deed(_pick, _ways_to_pick, (CARDS,), always_asks=True),
    }
