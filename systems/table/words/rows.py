"""Words for the row of numbered cards in front of each player."""

from components.table.agenda import GO, Answer
from components.table.events import Protected, TurnedDown, TurnedUp
from components.table.pieces import FaceUp, Locked, Row
from components.world import Entity
from systems.table.language import ROLL, ROW, Condition, Deed, Language
from systems.table.play import Now
from systems.table.words.rivals import aimed


def _card(now: Now, seat: int, slot: int | None = None) -> Entity | None:
    """With no slot named, the card of the number rolled."""
    slot, cards = slot or sum(now.scope.dice), now.play.get(seat, Row).cards
    return cards[slot - 1] if 1 <= slot <= len(cards) else None


def _is(now: Now, card: Entity | None, kind: type) -> bool:
    return card is not None and now.world.find(card, kind) is not None


def _down(now: Now, card: Entity | None) -> bool:
    return card is not None and not _is(now, card, FaceUp)


def _exposed(now: Now, card: Entity | None) -> bool:
    return _is(now, card, FaceUp) and not _is(now, card, Locked)


def _turn_up(now: Now, choice: Answer) -> None:
    slot = choice.slot or sum(now.scope.dice)
    now.world.set(now.mine(Row).cards[slot - 1], FaceUp())
    now.play.tell(TurnedUp(now.seat, slot))


def _lock(now: Now, choice: Answer) -> None:
    assert choice.slot is not None
    now.world.set(now.mine(Row).cards[choice.slot - 1], Locked())
    now.play.tell(Protected(now.seat, choice.slot))


def _turn_down(now: Now, seat: int) -> None:
    slot = sum(now.scope.dice)
    now.world.remove(now.play.get(seat, Row).cards[slot - 1], FaceUp)
    now.play.tell(TurnedDown(seat, slot, now.seat))


def _face_up(now: Now) -> int:
    return sum([now.world.find(card, FaceUp) is not None for card in now.mine(Row).cards])


def _attacking() -> Deed:
    """Its choices name the card as well as the player, so that a screen can point at it."""
    deed = aimed(_turn_down, lambda now, seat: _exposed(now, _card(now, seat)))

    def offer(now: Now) -> list[Answer]:
        assert deed.offer is not None
        slot = sum(now.scope.dice)
        return [c if c.seat is None else c._replace(slot=slot) for c in deed.offer(now)]

    return Deed(deed.perform, offer, (ROW, ROLL))


def plugin(language: Language) -> None:
    language.add_count("face-up card", _face_up, ROW, many="face-up cards")
    language.conditions |= {
        "your card of that number is face up": Condition(
            lambda now: _is(now, _card(now, now.seat), FaceUp), (ROW, ROLL)
        ),
        "your whole row is face up": Condition(
            lambda now: all(now.world.find(card, FaceUp) for card in now.mine(Row).cards), (ROW,)
        ),
    }
    language.deeds |= {
        "turn up your card of that number": Deed(
            _turn_up, lambda now: [GO] * _down(now, _card(now, now.seat)), (ROW, ROLL)
        ),
        "turn up a card in your row": Deed(
            _turn_up,
            lambda now: [
                Answer(slot=n) for n, c in enumerate(now.mine(Row).cards, 1) if _down(now, c)
            ],
            (ROW,),
        ),
        "lock a face-up card": Deed(
            _lock,
            lambda now: [
                Answer(slot=n) for n, c in enumerate(now.mine(Row).cards, 1) if _exposed(now, c)
            ],
            (ROW,),
        ),
        "turn down that number for {whom}": _attacking(),
    }
