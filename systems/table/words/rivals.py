"""Adds the words for other players, and for attacking and shielding."""

from collections.abc import Callable

from components.table.agenda import GO, Answer
from components.table.events import AttackBlocked, Attacked, Shielded
from components.table.pieces import Battle, Shields
from components.world import ROOT
from systems.table.language import Deed, Language, Now, Occasion, Whom
from systems.table.needs import LOSERS, RIVAL, Needs

ATTACKED = "attacked"
MOST_SHIELDS = 9


def opponents(now: Now) -> list[int]:
    return [seat for seat in now.play.still_in if seat != now.seat]


def aimed(
    hit: Callable[[Now, int], None],
    can: Callable[[Now, int], object] = lambda now, seat: True,
    needs: Needs = (),
    *,
    hostile: bool = True,
    scales: bool = False,
) -> Deed:
    """Make a deed done to {whom}, if they `can` have it done. A shield stops a hostile one."""

    def targets(now: Now) -> tuple[Whom, list[int]]:
        whoms = now.play.language.whoms
        whom = next(whoms[word] for word in now.phrase.words if word in whoms)
        named = whom.seats(now)
        return whom, [seat for seat in opponents(now) if seat in named and can(now, seat)]

    def offer(now: Now) -> list[Answer]:
        whom, seats = targets(now)
        if whom.picked:
            return [Answer(seat=seat) for seat in seats]
        return [GO] if seats else []

    def perform(now: Now, choice: Answer) -> None:
        for seat in targets(now)[1] if choice.seat is None else (choice.seat,):
            shields = now.play.get(seat, Shields).count
            if hostile and shields:
                now.play.set(seat, Shields(shields - 1))
                now.play.tell(AttackBlocked(seat))
            else:
                hit(now, seat)

    return Deed(perform, offer, needs, scales=scales)


def _losers(now: Now) -> tuple[int, ...]:
    battle = now.world.find(ROOT, Battle)
    return battle.losers if battle else ()


def _next_player(now: Now) -> list[int]:
    others = opponents(now)
    later = [seat for seat in others if seat > now.seat]
    return (later or others)[:1]


def _attack(now: Now, seat: int) -> None:
    now.play.tell(Attacked(seat, now.seat))
    now.play.fire(ATTACKED, now.onward(seat)._replace(rival=now.seat))


def _raise_shield(now: Now, choice: Answer) -> None:
    now.play.set(now.seat, Shields(min(MOST_SHIELDS, now.mine(Shields).count + 1)))
    now.play.tell(Shielded(now.seat))


def plugin(language: Language) -> None:
    language.add_whom("an opponent", Whom(opponents, picked=True))
    language.add_whom("every opponent", Whom(opponents))
    language.add_whom("the next player", Whom(_next_player))
    language.add_whom("a loser", Whom(_losers, picked=True, needs=(LOSERS,)))
    language.add_whom(
        "your rival",
        Whom(lambda now: () if now.scope.rival is None else (now.scope.rival,), needs=(RIVAL,)),
    )
    language.add_count("shield", lambda now: now.mine(Shields).count, many="shields")
    language.occasions[ATTACKED] = Occasion(gives=(RIVAL,), causes=("attack",))
    language.deeds |= {"attack {whom}": aimed(_attack), "raise a shield": Deed(_raise_shield)}
