"""Adds the words for racing along a track."""

from components.table.agenda import GO, Answer
from components.table.events import Jumped, Moved, Overshot
from components.table.games import Finish
from components.table.pieces import Space
from systems.table.language import Condition, Deed, Language, Now, Occasion, Outcome, Play, Whom
from systems.table.needs import STAR_SPACES, TRACK
from systems.table.words.rivals import aimed, opponents

LANDED = "landed"


def _move(now: Now, seat: int, spaces: int) -> None:
    play, box = now.play, now.play.game.pieces
    before = play.get(seat, Space).number
    beyond = before + spaces - box.track
    if beyond > 0 and box.board.finish is Finish.EXACT:
        play.tell(Overshot(seat))
        now.outcome = Outcome.FAILED
        return
    moved = _put(play, seat, before + spaces)
    if beyond > 0 and box.board.finish is Finish.BOUNCE:
        _put(play, seat, box.track - beyond)
    if moved and spaces > 0:  # two players could otherwise knock each other back for ever
        _jump(play, seat)
        play.fire(LANDED, now.onward(seat))


def _put(play: Play, seat: int, space: int) -> bool:
    """Put a player on the nearest space that there is, and return whether they moved."""
    before, after = play.get(seat, Space).number, max(0, min(play.game.pieces.track, space))
    if after != before:
        play.set(seat, Space(after))
        play.tell(Moved(seat, after - before))
    return after != before


def _jump(play: Play, seat: int) -> None:
    start = play.get(seat, Space).number
    if (end := dict(play.game.pieces.board.jumps).get(start)) is not None:
        play.set(seat, Space(end))
        play.tell(Jumped(seat, start, end))


def _go_to(now: Now, choice: Answer) -> None:
    space = min(now.phrase.number, now.play.game.pieces.track)
    _move(now, now.seat, space - now.mine(Space).number)


def _stars_ahead(now: Now) -> list[int]:
    return [it for it in now.play.game.pieces.board.star_spaces if it > now.mine(Space).number]


def _go_to_next_star(now: Now, choice: Answer) -> None:
    _move(now, now.seat, _stars_ahead(now)[0] - now.mine(Space).number)


def _alongside(now: Now) -> list[int]:
    return [seat for seat in opponents(now) if now.play.get(seat, Space) == now.mine(Space)]


def plugin(language: Language) -> None:
    language.occasions[LANDED] = Occasion((TRACK,), causes=("move {", "move to"))
    language.add_count(
        "space moved", lambda now: now.mine(Space).number, TRACK, many="spaces moved"
    )
    language.add_whom("anyone on your space", Whom(_alongside, needs=(TRACK,)))
    language.conditions |= {
        "you are on space {number}": Condition(
            lambda now: now.mine(Space).number == now.phrase.number, (TRACK,)
        ),
        "you are on a star space": Condition(
            lambda now: now.mine(Space).number in now.play.game.pieces.board.star_spaces,
            (TRACK, STAR_SPACES),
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
        "move to space {number}": Deed(_go_to, needs=(TRACK,)),
        "move to the next star space": Deed(
            _go_to_next_star, lambda now: [GO] if _stars_ahead(now) else [], (TRACK, STAR_SPACES)
        ),
        "send {whom} back {number} spaces": aimed(
            lambda now, seat: _move(now, seat, -now.amount),
            lambda now, seat: now.play.get(seat, Space).number,
            (TRACK,),
            scales=True,
        ),
    }
