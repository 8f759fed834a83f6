"""Adds the words for rolling dice, keeping some of them, and finding sets and runs among them."""

from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import combinations

from components.table.agenda import GO, Answer
from components.table.events import Rerolled, Rolled
from components.table.pieces import Latest
from systems.engine.luck import roll
from systems.table.language import Condition, Deed, Language, Now, Occasion, Outcome, Play
from systems.table.needs import DICE, FREE_ROLL, ROLL, SHROOMIEZ, TWO_DICE
from systems.table.words.counting import compared
from systems.table.words.shroomiez import magic_number

ROLLED, ROLL_AGAIN = "rolled", "keep some dice and roll the rest"
SIDES = 6
_FACES = range(1, SIDES + 1)


def throw(play: Play, seat: int, count: int) -> tuple[int, ...]:
    dice = tuple([roll(play.world, SIDES) + 1 for _ in range(count)])
    magic = magic_number(play, seat) in dice and not play.game.setup.hidden_shroomiez
    _note_dice(play, seat, dice)
    play.tell(Rolled(seat, dice, magic))
    return dice


def _note_dice(play: Play, seat: int, dice: tuple[int, ...]) -> None:
    play.set(seat, replace(play.get(seat, Latest), dice=dice))


def _roll(now: Now, count: int) -> None:
    dice = throw(now.play, now.seat, min(count, now.play.game.pieces.dice))
    now.play.fire(ROLLED, now.onward()._replace(dice=dice))


def _ways_to_roll_again(now: Now) -> list[Answer]:
    places = range(1, len(now.scope.dice) + 1)
    return [*(Answer(dice=some) for size in places for some in combinations(places, size)), GO]


def _roll_again(now: Now, choice: Answer) -> None:
    """Change the roll for every rule that is still to hear of it. It is not a new roll."""
    if not choice.dice:
        now.outcome = Outcome.FAILED
        return
    play, before = now.play, now.scope.dice
    dice = tuple(
        roll(now.world, SIDES) + 1 if place in choice.dice else face
        for place, face in enumerate(before, 1)
    )
    now.scope = now.scope._replace(dice=dice)
    for place, step in enumerate(play.steps):
        # The rest of this rule hears of this roll, and so do the later rules of its occasion.
        trail = now.scope.trail if step.stage == "deed" else now.scope.trail[:-1]
        if (step.scope.seat, step.scope.dice, step.scope.trail) == (now.seat, before, trail):
            play.steps[place] = step._replace(scope=step.scope._replace(dice=dice))
    _note_dice(play, now.seat, dice)
    play.tell(Rerolled(now.seat, dice, choice.dice))


def _set_sizes(now: Now) -> list[int]:
    """Count the dice that show each face, from the biggest set down."""
    return [*sorted(Counter(now.scope.dice).values(), reverse=True), 0, 0]


def _has_set_and_pair(now: Now) -> bool:
    biggest, second, *_ = _set_sizes(now)
    return biggest >= now.phrase.number and second >= 2


def _has_run(now: Now) -> bool:
    faces = set(now.scope.dice)
    return any(faces.issuperset(range(low, low + now.phrase.number)) for low in faces)


def _showing(face: int, now: Now) -> int:
    return now.scope.dice.count(face)


def plugin(language: Language) -> None:
    several = (ROLL, TWO_DICE)
    language.occasions[ROLLED] = Occasion((DICE,), (ROLL, FREE_ROLL), ("roll",))
    language.add_count("dot rolled", lambda now: sum(now.scope.dice), ROLL)
    language.add_amount("the roll", lambda now: sum(now.scope.dice), ROLL)
    language.add_amount("your last roll", lambda now: sum(now.mine(Latest).dice), DICE)
    language.add_amount("the highest die", lambda now: max(now.scope.dice, default=0), *several)
    language.add_amount("the lowest die", lambda now: min(now.scope.dice, default=0), *several)
    for face in _FACES:
        language.add_amount(f"the number of {face}s rolled", partial(_showing, face), *several)
        language.add_count(f"{face} rolled", partial(_showing, face), *several)
    language.deeds |= {
        "roll the die": Deed(
            lambda now, _: _roll(now, now.play.game.pieces.dice), needs=(DICE,), always_asks=True
        ),
        "roll {number} dice": Deed(
            lambda now, _: _roll(now, now.amount),
            lambda now: [GO] if now.amount else [],
            (DICE, TWO_DICE),
            always_asks=True,
            scales=True,
        ),
        ROLL_AGAIN: Deed(_roll_again, _ways_to_roll_again, (ROLL, FREE_ROLL)),
    }
    language.conditions |= {
        "you rolled your magic number": Condition(
            lambda now: magic_number(now.play, now.seat) in now.scope.dice, (ROLL, SHROOMIEZ)
        ),
        "you rolled {compare} {number}": Condition(
            lambda now: compared(now, sum(now.scope.dice)), (ROLL,)
        ),
        "you rolled a {number}": Condition(
            lambda now: now.phrase.number in now.scope.dice, (ROLL,)
        ),
        "you rolled doubles": Condition(lambda now: _set_sizes(now)[0] > 1, several),
        "you rolled {number} of a kind": Condition(
            lambda now: _set_sizes(now)[0] >= now.phrase.number, several
        ),
        "you rolled {number} of a kind and another pair": Condition(_has_set_and_pair, several),
        "you rolled a run of {number}": Condition(_has_run, several),
    }
