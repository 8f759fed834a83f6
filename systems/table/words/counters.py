"""Adds the words for named counters. A game makes up their names, under `[counters]`."""

from functools import partial

from components.table.agenda import Answer
from components.table.events import Counted
from components.table.games import NamedCounter
from components.table.pieces import Counters
from components.world import ROOT, Entity
from systems.engine.luck import roll
from systems.table.language import Count, Deed, Language, Now
from systems.table.words.counting import MOST_POINTS, score

PICK_NUMBER = "pick a number up to {number} for {counter}"
MOST_TO_PICK_FROM = 20


def _holder(now: Now, counter: NamedCounter) -> Entity:
    return ROOT if counter.shared else now.play.players[now.seat]


def _value(counter: NamedCounter, now: Now) -> int:
    tallies = now.world.get(_holder(now, counter), Counters).tallies
    return next(tally.value or 0 for tally in tallies if tally.name == counter.name)


def _named(now: Now) -> NamedCounter:
    """Return the counter that the phrase changes. The value that it uses may be a counter too."""
    words = now.phrase.words[0 if now.phrase.form.startswith("set") else -1]
    return next(counter for counter in now.play.game.pieces.counters if counter.words == words)


def _set(now: Now, value: int) -> None:
    counter, value = _named(now), max(0, min(MOST_POINTS, value))
    holder, change = _holder(now, counter), value - _value(counter, now)
    tallies = (
        tally._replace(value=value) if tally.name == counter.name else tally
        for tally in now.world.get(holder, Counters).tallies
    )
    now.world.set(holder, Counters(tuple(tallies)))
    if counter.secret:  # it is told even with no change, since silence would say something
        now.play.tell(Counted(now.seat, counter.name, counter.shared, None, None))
    elif change:
        now.play.tell(Counted(now.seat, counter.name, counter.shared, change, value))


def _add(sign: int, now: Now, choice: Answer) -> None:
    times = now.count(now.phrase.each) if now.phrase.each else 1
    _set(now, _value(_named(now), now) + sign * times * now.value(now.phrase.words[0]))


def _bank(now: Now, choice: Answer) -> None:
    points = _value(_named(now), now)
    _set(now, 0)
    score(now, points)


def _numbers_to_pick(now: Now) -> list[Answer]:
    return [Answer(number=n) for n in range(1, min(now.phrase.number, MOST_TO_PICK_FROM) + 1)]


def add_counter(language: Language, counter: NamedCounter) -> None:
    """Let the rules of one game name its counter."""
    value = partial(_value, counter)
    language.blanks["counter"][counter.words] = ()
    language.add_amount(counter.words, value, secret=counter.secret)
    if not counter.shared:
        language.counts[counter.name] = Count(value, counter.name, secret=counter.secret)
        language.blanks["things"][counter.name] = ()


def plugin(language: Language) -> None:
    language.deeds |= {
        "add {value} to {counter}": Deed(partial(_add, 1), scales=True),
        "take {value} from {counter}": Deed(partial(_add, -1), scales=True),
        "set {counter} to {value}": Deed(lambda now, _: _set(now, now.value(now.word))),
        "empty {counter}": Deed(lambda now, _: _set(now, 0)),
        "bank {counter}": Deed(_bank),
        PICK_NUMBER: Deed(lambda now, choice: _set(now, choice.number or 0), _numbers_to_pick),
        "put a random number up to {number} in {counter}": Deed(
            lambda now, _: _set(now, roll(now.world, now.phrase.number) + 1)
        ),
    }
