"""Adds the words for points, and those that compare how many of something there are."""

from components.table.agenda import Answer, Turns
from components.table.events import Scored
from components.table.pieces import Points
from systems.table.language import Condition, Deed, Language, Now

MOST_POINTS = 999_999


def compared(now: Now, count: int) -> int:
    """Compare a count with the phrase's number, in the way that its first word says.

    With "at least", a bigger count gives a bigger answer, which settles a race to a goal.
    """
    how, number = now.phrase.words[0], now.phrase.number
    if how == "at least":
        return max(0, count - number + 1)
    return count <= number if how == "at most" else count == number


def leaders(now: Now, sign: int = 1) -> list[int]:
    """List whoever has the most of the phrase's things or, with a `sign` of -1, the fewest."""
    counts = {seat: sign * now.count(now.word, seat) for seat in now.play.still_in}
    return [seat for seat in counts if counts[seat] == max(counts.values())]


def _score(now: Now, amount: int) -> None:
    before = now.mine(Points).count
    after = max(0, min(MOST_POINTS, before + amount))
    if after != before:
        now.play.set(now.seat, Points(after))
        now.play.tell(Scored(now.seat, after - before))


def _gain_points(now: Now, choice: Answer) -> None:
    _score(now, now.amount)


def _lose_points(now: Now, choice: Answer) -> None:
    _score(now, -now.amount)


def plugin(language: Language) -> None:
    language.blanks["compare"] = dict.fromkeys(("at least", "at most", "exactly"), ())
    language.add_count("point", lambda now: now.mine(Points).count, many="points")
    language.add_count("player", lambda now: len(now.play.still_in))
    language.add_count("player before you", lambda now: now.seat)
    language.conditions |= {
        "you have {compare} {number} {things}": Condition(
            lambda now: compared(now, now.count(now.word))
        ),
        "you have no {things}": Condition(lambda now: not now.count(now.word)),
        "you have the most {things}": Condition(lambda now: leaders(now) == [now.seat]),
        "you have the fewest {things}": Condition(lambda now: leaders(now, -1) == [now.seat]),
        "the game began with {compare} {number} players": Condition(
            lambda now: compared(now, len(now.play.players))
        ),
        "the game has lasted {compare} {number} turns": Condition(
            lambda now: compared(now, now.world.one(Turns).count)
        ),
    }
    language.deeds |= {
        "score {number} points": Deed(_gain_points, scales=True),
        "lose {number} points": Deed(_lose_points, scales=True),
    }
