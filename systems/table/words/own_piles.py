"""Adds the words for the face-down pile that each player may have."""

from components.table.agenda import GO, Answer
from components.table.events import Committed, DrewFromPile
from components.table.pieces import Hand, Pick, Pile
from components.world import Entity
from systems.engine.luck import shuffled
from systems.table.language import Deed, Language, Now
from systems.table.needs import CARDS, PILES
from systems.table.words.fighting import TURN_OVER_FOR_BATTLE, can_choose
from systems.table.words.shared_pile import turn_over


def _has_cards(now: Now) -> list[Answer]:
    return [GO] if now.mine(Pile).cards else []


def _take_from_top(now: Now, count: int) -> tuple[Entity, ...]:
    cards = now.mine(Pile).cards
    now.play.set(now.seat, Pile(cards[count:]))
    return cards[:count]


def _turn_over(now: Now, choice: Answer) -> None:
    turn_over(now, *_take_from_top(now, 1), from_deck=False)


def _send_into_battle(now: Now, choice: Answer) -> None:
    now.play.set(now.seat, Pick(now.mine(Pick).shroom, *_take_from_top(now, 1)))
    now.play.tell(Committed(now.seat))


def _draw(now: Now, choice: Answer) -> None:
    if drawn := _take_from_top(now, now.amount):
        now.play.set(now.seat, Hand(now.mine(Hand).cards + drawn))
        now.play.tell(DrewFromPile(now.seat, len(drawn)))


def _shuffle(now: Now, choice: Answer) -> None:
    now.play.set(now.seat, Pile(shuffled(now.world, now.mine(Pile).cards)))


def plugin(language: Language) -> None:
    needs = (CARDS, PILES)
    language.add_count(
        "face-down card", lambda now: len(now.mine(Pile).cards), *needs, many="face-down cards"
    )
    language.deeds |= {
        "turn over your top card": Deed(_turn_over, _has_cards, needs, always_asks=True),
        TURN_OVER_FOR_BATTLE: Deed(
            _send_into_battle,
            lambda now: _has_cards(now) if can_choose(now) else [],
            needs,
            always_asks=True,
        ),
        "draw {number} cards from your pile": Deed(_draw, _has_cards, needs, scales=True),
        "shuffle your pile": Deed(_shuffle, _has_cards, needs),
    }
