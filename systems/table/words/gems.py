"""Adds the words for gaining, losing, stealing and giving Gems."""

from components.table.agenda import Answer
from components.table.events import Gained, Lost, Passed
from components.table.pieces import Gem, Purse
from systems.table.language import Deed, Language, Now, Play
from systems.table.words.rivals import aimed

GEMS = "Gems"
FULL_PURSE = 999  # each Gem is an entity, and a home-made game may never stop giving them


def gain_gems(play: Play, seat: int, count: int) -> None:
    had = play.get(seat, Purse).gems
    new = [play.world.spawn(Gem()) for _ in range(min(count, FULL_PURSE - len(had)))]
    if new:
        play.set(seat, Purse((*had, *new)))
        play.tell(Gained(seat, len(new)))


def take_gems(play: Play, seat: int, count: int) -> int:
    """Take Gems from a player and out of the game. Return how many there were to take."""
    had = play.get(seat, Purse).gems
    play.set(seat, Purse(had[count:]))
    for gem in had[:count]:
        play.world.despawn(gem)
    return len(had[:count])


def _lose(now: Now, seat: int) -> None:
    if lost := take_gems(now.play, seat, now.amount):
        now.play.tell(Lost(seat, lost))


def _pass(now: Now, giver: int, taker: int) -> None:
    play = now.play
    given, taken = play.get(giver, Purse).gems, play.get(taker, Purse).gems
    if count := min(now.amount, len(given), FULL_PURSE - len(taken)):
        play.set(giver, Purse(given[count:]))
        play.set(taker, Purse(taken + given[:count]))
        play.tell(Passed(giver, count, taker, GEMS, stolen=taker == now.seat))


def _gain(now: Now, choice: Answer) -> None:
    gain_gems(now.play, now.seat, now.amount)


def _has_gems(now: Now, seat: int) -> bool:
    return bool(now.play.get(seat, Purse).gems)


def plugin(language: Language) -> None:
    language.add_count("Gem", lambda now: len(now.mine(Purse).gems), many=GEMS)
    language.deeds |= {
        "gain {number} Gems": Deed(_gain, scales=True),
        "lose {number} Gems": Deed(
            lambda now, _: _lose(now, now.seat), scales=True, all_of="all your"
        ),
        "make {whom} lose {number} Gems": aimed(_lose, _has_gems, scales=True, all_of="all their"),
        "steal {number} Gems from {whom}": aimed(
            lambda now, seat: _pass(now, seat, now.seat), _has_gems, scales=True, all_of="all the"
        ),
        "give {number} Gems to {whom}": aimed(
            lambda now, seat: _pass(now, now.seat, seat),
            lambda now, seat: _has_gems(now, now.seat),
            hostile=False,
            scales=True,
            all_of="all your",
        ),
    }
