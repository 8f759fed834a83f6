"""Adds the words that change a game's course: more turns, random events, going out and winning."""

from itertools import chain

from components.table.agenda import Answer, Step
from components.table.events import TurnsChanged, WentOut
from components.table.pieces import Pick, StillIn, Strength, TurnsOwed
from systems.engine.luck import roll
from systems.table.language import Condition, Deed, Language, Now, Occasion
from systems.table.needs import IN_TURN
from systems.table.words.cards import discard_hand, lay_on_discards
from systems.table.words.counting import leaders
from systems.table.words.rivals import aimed

GAME_STARTS, TURN_STARTS, TURN_ENDS = "game starts", "turn starts", "turn ends"
SURPRISE = "random event"
MOST_OWED = 9


def _owe(now: Now, seat: int, turns: int) -> None:
    owed = now.play.get(seat, TurnsOwed).count + turns
    now.play.set(seat, TurnsOwed(max(-MOST_OWED, min(MOST_OWED, owed))))
    now.play.tell(TurnsChanged(seat, turns))


def _act_again(now: Now, choice: Answer) -> None:
    play = now.play
    rules = tuple(n for n in chain(*play.listeners.get(TURN_STARTS, ())) if play.game.rules[n].may)
    play.next.append(Step("menu", now.onward(), rules))


def _set_off_random_event(now: Now, choice: Answer) -> None:
    play = now.play
    if rules := tuple(chain(*play.listeners.get(SURPRISE, ()))):
        number = rules[roll(now.world, len(rules))]
        stage = "menu" if play.game.rules[number].may else "rule"
        play.next.append(Step(stage, now.onward(), (number,)))


def _go_out(now: Now, choice: Answer) -> None:
    play, waiting = now.play, now.mine(Pick).card
    if waiting is not None and play.find(now.seat, Strength) is None:
        play.set(now.seat, Pick())
        lay_on_discards(now.world, (waiting,))
    now.world.put(StillIn(tuple([seat for seat in play.still_in if seat != now.seat])))
    play.tell(WentOut(now.seat))
    discard_hand(play, now.seat)


def _end_by_count(now: Now, choice: Answer) -> None:
    best = leaders(now)
    now.play.end(best[0] if len(best) == 1 else None)


def plugin(language: Language) -> None:
    language.occasions[SURPRISE] = Occasion(causes=("set off",))
    language.conditions["you are the last player left"] = Condition(
        lambda now: now.play.still_in == (now.seat,)
    )
    language.deeds |= {
        "take another turn": Deed(lambda now, _: _owe(now, now.seat, 1), needs=(IN_TURN,)),
        "take another action": Deed(_act_again),
        "miss a turn": Deed(lambda now, _: _owe(now, now.seat, -1)),
        "make {whom} miss a turn": aimed(lambda now, seat: _owe(now, seat, -1)),
        "set off a random event": Deed(_set_off_random_event),
        "go out": Deed(_go_out),
        "win": Deed(lambda now, _: now.play.end(now.seat)),
        "end the game, won by the most {things}": Deed(_end_by_count),
    }
