"""Adds the words for the row of numbered cards in front of each player."""

from collections.abc import Callable

from components.table.agenda import GO, Answer
from components.table.events import Protected, TurnedDown, TurnedUp
from components.table.pieces import CardRow, FaceUp, Locked
from components.world import Entity
from systems.table.language import Condition, Deed, Language, Now
from systems.table.needs import ROLL, ROW
from systems.table.words.rivals import aimed


def _rolled_card(now: Now, seat: int) -> Entity | None:
    """Return the card in a player's row that has the number rolled, if there is one."""
    slot, cards = sum(now.scope.dice), now.play.get(seat, CardRow).cards
    return cards[slot - 1] if 1 <= slot <= len(cards) else None


def _has(now: Now, card: Entity | None, kind: type) -> bool:
    return card is not None and now.world.find(card, kind) is not None


def _is_face_down(now: Now, card: Entity | None) -> bool:
    return card is not None and not _has(now, card, FaceUp)


def _is_up_and_unlocked(now: Now, card: Entity | None) -> bool:
    return _has(now, card, FaceUp) and not _has(now, card, Locked)


def _each_slot(now: Now, wanted: Callable[[Now, Entity], bool]) -> list[Answer]:
    cards = enumerate(now.mine(CardRow).cards, 1)
    return [Answer(slot=slot) for slot, card in cards if wanted(now, card)]


def _turn_up(now: Now, choice: Answer) -> None:
    slot = choice.slot or sum(now.scope.dice)
    now.world.set(now.mine(CardRow).cards[slot - 1], FaceUp())
    now.play.tell(TurnedUp(now.seat, slot))


def _lock(now: Now, choice: Answer) -> None:
    assert choice.slot is not None
    now.world.set(now.mine(CardRow).cards[choice.slot - 1], Locked())
    now.play.tell(Protected(now.seat, choice.slot))


def _turn_down(now: Now, seat: int) -> None:
    slot = sum(now.scope.dice)
    now.world.remove(now.play.get(seat, CardRow).cards[slot - 1], FaceUp)
    now.play.tell(TurnedDown(seat, slot, now.seat))


def _count_face_up(now: Now) -> int:
    return sum([now.world.find(card, FaceUp) is not None for card in now.mine(CardRow).cards])


def _turning_down() -> Deed:
    """Make a deed whose answers name the card too, so that a screen can point at it."""
    deed = aimed(_turn_down, lambda now, seat: _is_up_and_unlocked(now, _rolled_card(now, seat)))

    def offer(now: Now) -> list[Answer]:
        assert deed.offer is not None
        slot = sum(now.scope.dice)
        return [c if c.seat is None else c._replace(slot=slot) for c in deed.offer(now)]

    return Deed(deed.perform, offer, (ROW, ROLL))


def plugin(language: Language) -> None:
    language.add_count("face-up card", _count_face_up, ROW, many="face-up cards")
    language.conditions |= {
        "your card of that number is face up": Condition(
            lambda now: _has(now, _rolled_card(now, now.seat), FaceUp), (ROW, ROLL)
        ),
        "your whole row is face up": Condition(
            lambda now: all(now.world.find(card, FaceUp) for card in now.mine(CardRow).cards),
            (ROW,),
        ),
    }
    language.deeds |= {
        "turn up your card of that number": Deed(
            _turn_up,
            lambda now: [GO] if _is_face_down(now, _rolled_card(now, now.seat)) else [],
            (ROW, ROLL),
        ),
        "turn up a card in your row": Deed(
            _turn_up, lambda now: _each_slot(now, _is_face_down), (ROW,)
        ),
        "lock a face-up card": Deed(
            _lock, lambda now: _each_slot(now, _is_up_and_unlocked), (ROW,)
        ),
        "turn down that number for {whom}": _turning_down(),
    }
