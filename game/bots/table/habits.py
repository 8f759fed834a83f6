"""Makes the choices that come up while a bot is trying a plan out, without thinking about them.

Most are made at random. But keeping dice at random and then filling any box would make every plan
look equally poor, so those two are done as a beginner would do them.
"""

from collections import Counter
from random import Random

from components.table.agenda import Agenda, Answer, Question
from components.table.events import Scored
from systems.table.table import Table

HIGH_FACE = 4


def quick_choice(table: Table, question: Question, luck: Random) -> Answer:
    # One draw whatever the question, or the plans would fall out of step.
    choices, draw = question.choices, luck.random()
    if keeps := sensible_keeps(table, question):
        return keeps[0]
    if all(it.rule is not None and table.game.rules[it.rule].once for it in choices):
        return max(choices, key=lambda choice: _points_from(table, question.seat, choice))
    return choices[int(draw * len(choices))]


def sensible_keeps(table: Table, question: Question) -> list[Answer]:
    """If the question is which dice to keep, list the few answers that are worth a try."""
    if question.phrase is None or not any(choice.dice for choice in question.choices):
        return []
    dice = table.world.one(Agenda).steps[-1].scope.dice
    counts = Counter(sorted(dice, reverse=True))
    kept = [
        *([face] * count for face, count in counts.most_common(2)),
        [face for face in dice if counts[face] > 1],
        _longest_run(dice),
        [face for face in dice if face >= HIGH_FACE],
        list(dice),
    ]
    return list(dict.fromkeys(_keeping(dice, faces) for faces in kept))


def _longest_run(dice: tuple[int, ...]) -> list[int]:
    runs = (range(low, high + 1) for low in dice for high in dice)
    whole = [list(run) for run in runs if set(run) <= set(dice)]
    return max(whole, key=len)


def _keeping(dice: tuple[int, ...], faces: list[int]) -> Answer:
    """Make the answer that rolls every die again but one for each of these faces."""
    to_keep, places = Counter(faces), []
    for place, face in enumerate(dice, 1):
        to_keep[face] -= 1
        if to_keep[face] < 0:
            places.append(place)
    return Answer(dice=tuple(places))


def _points_from(table: Table, seat: int, choice: Answer) -> int:
    if choice.skip:
        return 0
    events = table.push(choice)
    table.undo()
    return sum([event.count for event in events if type(event) is Scored and event.seat == seat])
