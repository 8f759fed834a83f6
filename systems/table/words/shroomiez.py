"""Adds the words for Shroomiez. "Your Shroom" is the one that you sent into battle, or else your
first.
"""

from typing import TypeVar

from components.table.agenda import GO, Answer
from components.table.events import Captured, Eliminated, Evolved, PutUnder
from components.table.pieces import (
    COLOURS,
    SIGNS,
    SYMBOLS,
    Evolutions,
    Pick,
    Shroom,
    Strength,
    Team,
)
from systems.table.language import Condition, Deed, Language, Now, Play
from systems.table.needs import CARD, SHROOMIEZ
from systems.table.words.rivals import aimed

C = TypeVar("C")
MOST_EVOLUTIONS = 99
_TRAITS = {
    **{colour: colour for colour in COLOURS},
    **{f"a {symbol}": symbol for symbol in SYMBOLS},
    **{f"{'an' if sign[0] == 'a' else 'a'} {sign.title()}": sign for sign in SIGNS},
}


def your_shroom(play: Play, seat: int) -> int | None:
    """Return the number of a player's Shroom, if they have one.

    A choice for battle counts only once it is revealed, so that no rule can give it away.
    """
    team, picked = play.get(seat, Team).shroomiez, play.get(seat, Pick).shroom
    if picked is not None and play.find(seat, Strength) is not None:
        return picked if picked in team else None
    return team[0] if team else None


def its(play: Play, seat: int, kind: type[C]) -> C | None:
    """Return a component of a player's Shroom, if they have one."""
    number = your_shroom(play, seat)
    return None if number is None else play.world.get(play.cast[number], kind)


def magic_number(play: Play, seat: int) -> int | None:
    shroom = its(play, seat, Shroom)
    return shroom.magic if shroom else None


def with_shroom(now: Now) -> list[Answer]:
    """Offer a deed only to a player who has a Shroom."""
    return [] if your_shroom(now.play, now.seat) is None else [GO]


def _evolutions(now: Now) -> int:
    return (its(now.play, now.seat, Evolutions) or Evolutions()).count


def _evolve(now: Now, choice: Answer) -> None:
    number = your_shroom(now.play, now.seat)
    assert number is not None
    now.world.set(now.play.cast[number], Evolutions(min(MOST_EVOLUTIONS, _evolutions(now) + 1)))
    now.play.tell(Evolved(now.seat, number))


def _take(play: Play, seat: int) -> int:
    number = your_shroom(play, seat)
    assert number is not None
    play.set(seat, Team(tuple([n for n in play.get(seat, Team).shroomiez if n != number])))
    return number


def _lose(now: Now, choice: Answer) -> None:
    number = _take(now.play, now.seat)
    now.world.set(now.play.cast[number], Evolutions())
    now.play.tell(Eliminated(now.seat, number))


def _capture(play: Play, seat: int, by: int) -> None:
    if your_shroom(play, seat) is not None:
        number = _take(play, seat)
        play.set(by, Team((*play.get(by, Team).shroomiez, number)))
        play.tell(Captured(seat, number, by))


def _put_under(now: Now, choice: Answer) -> None:
    number = _take(now.play, now.seat)
    now.play.set(now.seat, Team((*now.mine(Team).shroomiez, number)))
    now.play.tell(PutUnder(now.seat))


def _matches_colour(now: Now) -> bool:
    shroom = its(now.play, now.seat, Shroom)
    return shroom is not None and any(card.colour == shroom.colour for card in now.scope.cards)


def _shows_magic(now: Now) -> bool:
    return any(card.rank == str(magic_number(now.play, now.seat)) for card in now.scope.cards)


def _has_trait(now: Now) -> bool:
    shroom = its(now.play, now.seat, Shroom)
    return shroom is not None and _TRAITS[now.word] in (shroom.colour, shroom.symbol, shroom.sign)


def _has_all(now: Now) -> bool:
    holders = [seat for seat in now.play.still_in if now.play.get(seat, Team).shroomiez]
    return holders == [now.seat]


def plugin(language: Language) -> None:
    needs = (SHROOMIEZ,)
    language.blanks["trait"] = dict.fromkeys(_TRAITS, ())
    language.add_count("Shroom", lambda now: len(now.mine(Team).shroomiez), *needs, many=SHROOMIEZ)
    language.add_count("evolution", _evolutions, *needs, many="evolutions")
    language.conditions |= {
        "your card is your Shroom's colour": Condition(_matches_colour, (CARD, *needs)),
        "your card is your magic number": Condition(_shows_magic, (CARD, *needs)),
        "your Shroom is {trait}": Condition(_has_trait, needs),
        "you have every Shroom": Condition(_has_all, needs),
    }
    language.deeds |= {
        "evolve your Shroom": Deed(_evolve, with_shroom, needs),
        "lose your Shroom": Deed(_lose, with_shroom, needs),
        "put your Shroom at the bottom": Deed(_put_under, with_shroom, needs),
        "capture a Shroom from {whom}": aimed(
            lambda now, seat: _capture(now.play, seat, now.seat),
            lambda now, seat: your_shroom(now.play, seat) is not None,
            needs,
        ),
        "give your Shroom to {whom}": aimed(
            lambda now, seat: _capture(now.play, now.seat, seat),
            lambda now, seat: with_shroom(now),
            needs,
            hostile=False,
        ),
    }
