"""Adds the words that move cards and other things between players."""

from components.table.agenda import Answer, Scope, Step
from components.table.events import Passed, Swapped
from components.table.games import Phrase
from components.table.pieces import Hand, Purse, Space, Team
from components.world import Entity
from systems.engine.luck import roll
from systems.table.language import Deed, Language, Now
from systems.table.needs import CARDS, RIVAL, SHROOMIEZ, TRACK, Needs
from systems.table.words.cards import each_card, take_from_hand
from systems.table.words.rivals import aimed

GIVE = "give your rival a card"
_SWAPS: dict[str, tuple[type[object], Needs]] = {
    "hands": (Hand, (CARDS,)),
    "Gems": (Purse, ()),
    "Shroomiez": (Team, (SHROOMIEZ,)),
    "places": (Space, (TRACK,)),
}


def _hand_over(now: Now, giver: int, taker: int, card: Entity) -> None:
    now.play.set(taker, Hand((*now.play.get(taker, Hand).cards, card)))
    now.play.tell(Passed(giver, 1, taker, "cards", stolen=taker == now.seat))


def _steal(now: Now, seat: int) -> None:
    hand = list(now.play.get(seat, Hand).cards)
    card = hand.pop(roll(now.world, len(hand)))
    now.play.set(seat, Hand(tuple(hand)))
    _hand_over(now, seat, now.seat, card)


def _offer_gift(now: Now) -> list[Answer]:
    return each_card(now) if now.scope.rival in now.play.still_in else []


def _give(now: Now, choice: Answer) -> None:
    assert now.scope.rival is not None
    (card,) = take_from_hand(now.play, now.seat, choice.cards)
    _hand_over(now, now.seat, now.scope.rival, card)


def _trade(now: Now, seat: int) -> None:
    for giver, taker in ((now.seat, seat), (seat, now.seat)):
        scope = Scope(giver, rival=taker, trail=now.scope.trail)
        now.play.next.append(Step("deed", scope, phrase=Phrase(GIVE, GIVE)))


def _swap(now: Now, seat: int) -> None:
    things = now.phrase.words[0]
    kind = _SWAPS[things][0]
    mine, theirs = now.mine(kind), now.play.get(seat, kind)
    now.play.set(now.seat, theirs)
    now.play.set(seat, mine)
    now.play.tell(Swapped(now.seat, seat, things))


def _holds_cards(now: Now, seat: int) -> bool:
    return bool(now.play.get(seat, Hand).cards)


def plugin(language: Language) -> None:
    language.blanks["belongings"] = {things: needs for things, (_, needs) in _SWAPS.items()}
    language.deeds |= {
        "steal a card from {whom}": aimed(_steal, _holds_cards, (CARDS,)),
        "trade a card with {whom}": aimed(
            _trade,
            lambda now, seat: _holds_cards(now, seat) and _holds_cards(now, now.seat),
            (CARDS,),
            hostile=False,
        ),
        GIVE: Deed(_give, _offer_gift, (CARDS, RIVAL), secret=True, always_asks=True),
        "swap {belongings} with {whom}": aimed(_swap),
    }
