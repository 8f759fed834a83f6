"""Adds the words for points, and those that compare how many of something there are."""

from components.table.agenda import Answer, Turns
from components.table.events import Scored
from components.table.pieces import Points, Safe
from systems.table.language import Condition, Deed, Language, Now
from systems.table.once import note_score
from systems.table.words.rivals import named_opponents, whom_of

MOST_POINTS = 999_999
# Each gives whether the best is the highest or the lowest, and whether a tie for it will do.
_STANDINGS = {
    "the highest": (1, False),
    "the lowest": (-1, False),
    "the highest or tied": (1, True),
    "the lowest or tied": (-1, True),
}


def compared(now: Now, count: int) -> int:
    """Compare a count with the phrase's number, in the way that its first word says."""
    return _comparison(count, now.phrase.words[0], now.phrase.number)


def _comparison(count: int, how: str, number: int) -> int:
    """With "at least", a bigger count gives a bigger answer, which settles a race to a goal."""
    match how:
        case "at least":
            return max(0, count - number + 1)
        case "more than":
            return max(0, count - number)
        case "at most":
            return count <= number
        case "less than":
            return count < number
    return count == number


def _amount_is(now: Now) -> int:
    amount, how, value = now.phrase.words
    return _comparison(now.count(amount), how, now.value(value))


def _stands(now: Now) -> bool:
    amount, standing = now.phrase.words
    sign, ties_count = _STANDINGS[standing]
    others = (seat for seat in now.play.still_in if seat != now.seat)
    leads = (sign * (now.count(amount) - now.count(amount, seat)) for seat in others)
    return all(lead > 0 or (ties_count and lead == 0) for lead in leads)


def _others_have(now: Now) -> bool:
    """It is enough for one "opponent" to have so many, but "every opponent" means all of them."""
    _, how, things = now.phrase.words
    have = [_comparison(now.count(things, n), how, now.phrase.number) for n in named_opponents(now)]
    return any(have) and (whom_of(now).picked or all(have))


def leaders(now: Now, sign: int = 1) -> list[int]:
    """List whoever has the most of the phrase's things or, with a `sign` of -1, the fewest.

    Those who have gone out safe still count.
    """
    seats = (*now.play.still_in, *now.world.one(Safe).seats)
    counts = {seat: sign * now.count(now.word, seat) for seat in seats}
    return [seat for seat in counts if counts[seat] == max(counts.values())]


def score(now: Now, amount: int) -> None:
    before = now.mine(Points).count
    after = max(0, min(MOST_POINTS, before + amount))
    if after != before:
        now.play.set(now.seat, Points(after))
        if now.scope.trail:
            note_score(now.play, now.seat, now.scope.trail[-1], after - before)
        now.play.tell(Scored(now.seat, after - before))


def _gain_points(now: Now, choice: Answer) -> None:
    score(now, now.amount)


def _lose_points(now: Now, choice: Answer) -> None:
    score(now, -now.amount)


def plugin(language: Language) -> None:
    language.blanks["compare"] = dict.fromkeys(
        ("at least", "at most", "exactly", "more than", "less than"), ()
    )
    language.blanks["standing"] = dict.fromkeys(_STANDINGS, ())
    language.add_count("point", lambda now: now.mine(Points).count, many="points")
    language.add_count("player", lambda now: len(now.play.still_in))
    language.add_amount("the number of players", lambda now: len(now.play.still_in))
    language.add_count("player before you", lambda now: now.seat)
    language.conditions |= {
        "you have {compare} {number} {things}": Condition(
            lambda now: compared(now, now.count(now.word))
        ),
        "you have no {things}": Condition(lambda now: not now.count(now.word)),
        "you have the most {things}": Condition(lambda now: leaders(now) == [now.seat]),
        "you have the fewest {things}": Condition(lambda now: leaders(now, -1) == [now.seat]),
        "{whom} has {compare} {number} {things}": Condition(_others_have),
        "nobody has any {things}": Condition(
            lambda now: not any(now.count(now.word, seat) for seat in now.play.still_in)
        ),
        "{amount} is {compare} {value}": Condition(_amount_is),
        "{amount} is {standing}": Condition(_stands),
        "the game began with {compare} {number} players": Condition(
            lambda now: compared(now, len(now.play.players))
        ),
        "the game has lasted {compare} {number} turns": Condition(
            lambda now: compared(now, now.world.one(Turns).count)
        ),
    }
    language.deeds |= {
        "score {number} points": Deed(_gain_points, scales=True),
        "lose {number} points": Deed(_lose_points, scales=True, all_of="all your"),
    }
