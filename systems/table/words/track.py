"""Adds the words for racing along a track."""

from components.table.events import Moved
from components.table.pieces import Space
from systems.table.language import Condition, Deed, Language, Now, Occasion, Whom
from systems.table.needs import TRACK
from systems.table.words.rivals import aimed, opponents

LANDED = "landed"


def _move(now: Now, seat: int, spaces: int) -> None:
    before = now.play.get(seat, Space).number
    after = max(0, min(now.play.game.pieces.track, before + spaces))
    if after != before:
        now.play.set(seat, Space(after))
        now.play.tell(Moved(seat, after - before))
        if spaces > 0:  # two players could otherwise knock each other back for ever
            now.play.fire(LANDED, now.onward(seat))


def _alongside(now: Now) -> list[int]:
    return [seat for seat in opponents(now) if now.play.get(seat, Space) == now.mine(Space)]


def plugin(language: Language) -> None:
    language.occasions[LANDED] = Occasion((TRACK,), causes=("move {",))
    language.add_count(
        "space moved", lambda now: now.mine(Space).number, TRACK, many="spaces moved"
    )
    language.add_whom("anyone on your space", Whom(_alongside, needs=(TRACK,)))
    language.conditions |= {
        "you are on space {number}": Condition(
            lambda now: now.mine(Space).number == now.phrase.number, (TRACK,)
        ),
        "you are at the finish": Condition(
            lambda now: now.mine(Space).number == now.play.game.pieces.track, (TRACK,)
        ),
    }
    language.deeds |= {
        "move {number} spaces": Deed(
            lambda now, _: _move(now, now.seat, now.amount), needs=(TRACK,), scales=True
        ),
        "move back {number} spaces": Deed(
            lambda now, _: _move(now, now.seat, -now.amount), needs=(TRACK,), scales=True
        ),
        "send {whom} back {number} spaces": aimed(
            lambda now, seat: _move(now, seat, -now.amount),
            lambda now, seat: now.play.get(seat, Space).number,
            (TRACK,),
            scales=True,
        ),
    }
