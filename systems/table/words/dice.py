"""Adds the words for rolling dice."""

from components.table.agenda import Answer
from components.table.events import Rolled
from systems.engine.luck import roll
from systems.table.language import Condition, Deed, Language, Now, Occasion, Play
from systems.table.needs import DICE, ROLL, SHROOMIEZ, TWO_DICE
from systems.table.words.counting import compared
from systems.table.words.shroomiez import magic_number

ROLLED = "rolled"
SIDES = 6


def throw(play: Play, seat: int, count: int) -> tuple[int, ...]:
    dice = tuple([roll(play.world, SIDES) + 1 for _ in range(count)])
    play.tell(Rolled(seat, dice, magic_number(play, seat) in dice))
    return dice


def _roll(now: Now, choice: Answer) -> None:
    dice = throw(now.play, now.seat, now.play.game.pieces.dice)
    now.play.fire(ROLLED, now.onward()._replace(dice=dice))


def plugin(language: Language) -> None:
    language.occasions[ROLLED] = Occasion((DICE,), (ROLL,), ("roll",))
    language.add_count("dot rolled", lambda now: sum(now.scope.dice), ROLL)
    language.deeds["roll the die"] = Deed(_roll, needs=(DICE,), always_asks=True)
    language.conditions |= {
        "you rolled your magic number": Condition(
            lambda now: magic_number(now.play, now.seat) in now.scope.dice, (ROLL, SHROOMIEZ)
        ),
        "you rolled {compare} {number}": Condition(
            lambda now: compared(now, sum(now.scope.dice)), (ROLL,)
        ),
        "you rolled doubles": Condition(
            lambda now: len(set(now.scope.dice)) < len(now.scope.dice), (ROLL, TWO_DICE)
        ),
    }
