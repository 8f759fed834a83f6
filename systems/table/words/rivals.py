"""Adds the words for other players, and for attacking and shielding."""

from collections.abc import Callable, Sequence
from functools import partial

from components.table.agenda import GO, Answer, Turns
from components.table.events import AttackBlocked, Attacked, Shielded
from components.table.pieces import Battle, Shields
from components.world import ROOT
from systems.table.language import Deed, Language, Now, Occasion, Outcome, Whom
from systems.table.needs import LOSERS, RIVAL, Needs

ATTACKED = "attacked"
MOST_SHIELDS = 9


def opponents(now: Now) -> list[int]:
    return [seat for seat in now.play.still_in if seat != now.seat]


def whom_of(now: Now) -> Whom:
    whoms = now.play.language.whoms
    return next(whoms[word] for word in now.phrase.words if word in whoms)


def named_opponents(now: Now) -> list[int]:
    """List the other players whom the phrase's {whom} can mean."""
    named = whom_of(now).seats(now)
    return [seat for seat in opponents(now) if seat in named]


def shield_stops(now: Now, seat: int) -> bool:
    """Use up one of a player's shields, and return whether they had one."""
    if shields := now.play.get(seat, Shields).count:
        now.play.set(seat, Shields(shields - 1))
        now.play.tell(AttackBlocked(seat))
    return shields > 0


def aimed(
    hit: Callable[[Now, int], None],
    can: Callable[[Now, int], object] = lambda now, seat: True,
    needs: Needs = (),
    *,
    hostile: bool = True,
    scales: bool = False,
    all_of: str = "",
) -> Deed:
    """Make a deed done to {whom}, if they `can` have it done. A shield stops a hostile one."""

    def targets(now: Now) -> list[int]:
        return [seat for seat in named_opponents(now) if can(now, seat)]

    def offer(now: Now) -> list[Answer]:
        if whom_of(now).picked:
            return [Answer(seat=seat) for seat in targets(now)]
        return [GO] if targets(now) else []

    def perform(now: Now, choice: Answer) -> None:
        now.outcome = Outcome.FAILED
        for seat in targets(now) if choice.seat is None else (choice.seat,):
            if not (hostile and shield_stops(now, seat)):
                now.outcome = Outcome.DONE
                hit(now, seat)

    return Deed(perform, offer, needs, scales=scales, all_of=all_of)


def _losers(now: Now) -> tuple[int, ...]:
    battle = now.world.find(ROOT, Battle)
    return battle.losers if battle else ()


def seat_after(seat: int, seats: Sequence[int], *, backwards: bool) -> int:
    """Return the next of these seats round the table, which need not include `seat` itself."""
    if backwards:
        return next((other for other in reversed(seats) if other < seat), seats[-1])
    return next((other for other in seats if other > seat), seats[0])


def _neighbour(now: Now, *, ahead: bool) -> list[int]:
    others, backwards = opponents(now), now.world.one(Turns).backwards == ahead
    return [seat_after(now.seat, others, backwards=backwards)] if others else []


def _attack(now: Now, seat: int) -> None:
    now.play.tell(Attacked(seat, now.seat))
    now.play.fire(ATTACKED, now.onward(seat)._replace(rival=now.seat))


def _raise_shield(now: Now, choice: Answer) -> None:
    now.play.set(now.seat, Shields(min(MOST_SHIELDS, now.mine(Shields).count + 1)))
    now.play.tell(Shielded(now.seat))


def plugin(language: Language) -> None:
    language.add_whom("an opponent", Whom(opponents, picked=True))
    language.add_whom("every opponent", Whom(opponents))
    language.add_whom("the next player", Whom(partial(_neighbour, ahead=True)))
    language.add_whom("the previous player", Whom(partial(_neighbour, ahead=False)))
    language.add_whom("a loser", Whom(_losers, picked=True, needs=(LOSERS,)))
    language.add_whom(
        "your rival",
        Whom(lambda now: () if now.scope.rival is None else (now.scope.rival,), needs=(RIVAL,)),
    )
    language.add_count("shield", lambda now: now.mine(Shields).count, many="shields")
    language.occasions[ATTACKED] = Occasion(gives=(RIVAL,), causes=("attack",))
    language.deeds |= {"attack {whom}": aimed(_attack), "raise a shield": Deed(_raise_shield)}
