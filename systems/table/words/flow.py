"""Adds the words that change a game's course: more turns, random events, going out and winning."""

from collections.abc import Container
from dataclasses import replace
from functools import partial
from itertools import chain

from components.table.agenda import Answer, Step, TableRound, Turns
from components.table.events import ClaimedTurn, Reversed, TurnsChanged, WentOut, WentSafe
from components.table.pieces import Pick, Pile, Safe, StillIn, Strength, TurnsOwed
from systems.engine.luck import roll
from systems.table.language import Condition, Deed, Language, Now, Occasion, Outcome
from systems.table.needs import IN_TURN, ROUNDS
from systems.table.words.cards import discard_hand, lay_on_discards
from systems.table.words.counting import leaders
from systems.table.words.rivals import aimed

GAME_STARTS, TURN_STARTS, TURN_ENDS = "game starts", "turn starts", "turn ends"
SURPRISE = "random event"
THAT_WORKED = "that worked"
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


def _drop_rules(now: Now, seats: Container[int]) -> None:
    """Drop whatever these players' rules still had to do in this turn, which then ends as any does.

    Between turns, as during a deal, it drops only the rest of this rule.
    """
    in_a_turn = any(step.stage == "close" for step in now.play.steps)

    def dropped(step: Step) -> bool:
        if in_a_turn:
            return step.stage in ("rule", "menu", "deed") and step.scope.seat in seats
        return step.stage == "deed" and step.scope == now.scope

    now.play.steps[:] = [step for step in now.play.steps if not dropped(step)]
    now.outcome = Outcome.FINAL


def _end_round(now: Now, choice: Answer) -> None:
    now.world.put(replace(now.world.one(TableRound), over=True))
    _drop_rules(now, now.play.still_in)


def _reverse(now: Now, choice: Answer) -> None:
    turns = now.world.one(Turns)
    now.world.put(replace(turns, backwards=not turns.backwards))
    now.play.tell(Reversed(now.seat))


def _claim_next_turn(now: Now, choice: Answer) -> None:
    now.world.put(replace(now.world.one(Turns), claimed=now.seat))
    now.play.tell(ClaimedTurn(now.seat))


def _leave(now: Now, event: WentOut | WentSafe) -> None:
    """Take the player out of the game, and their cards to the discards."""
    play, waiting = now.play, now.mine(Pick).card
    if waiting is not None and play.find(now.seat, Strength) is None:
        play.set(now.seat, Pick())
        lay_on_discards(now.world, (waiting,))
    if pile := now.mine(Pile).cards:
        play.set(now.seat, Pile(()))
        lay_on_discards(now.world, pile)
    now.world.put(StillIn(tuple([seat for seat in play.still_in if seat != now.seat])))
    play.tell(event)
    discard_hand(play, now.seat)


def _go_out_safe(now: Now, choice: Answer) -> None:
    now.world.put(Safe((*now.world.one(Safe).seats, now.seat)))
    _leave(now, WentSafe(now.seat))


def _end_by_count(sign: int, now: Now, choice: Answer) -> None:
    best = leaders(now, sign)
    now.play.end(best[0] if len(best) == 1 else None)


def plugin(language: Language) -> None:
    language.occasions[SURPRISE] = Occasion(causes=("set off",))
    language.conditions["you are the last player left"] = Condition(
        lambda now: now.play.still_in == (now.seat,)
    )
    language.conditions["it is your turn"] = Condition(
        lambda now: now.seat in now.world.one(Turns).movers
    )
    language.conditions[THAT_WORKED] = Condition(lambda now: now.play.step.after_success)
    language.deeds |= {
        "end your turn": Deed(lambda now, _: _drop_rules(now, (now.seat,))),
        "take another turn": Deed(lambda now, _: _owe(now, now.seat, 1), needs=(IN_TURN,)),
        "take another action": Deed(_act_again),
        "miss a turn": Deed(lambda now, _: _owe(now, now.seat, -1)),
        "make {whom} miss a turn": aimed(lambda now, seat: _owe(now, seat, -1)),
        "take the next turn": Deed(_claim_next_turn, needs=(IN_TURN,)),
        "reverse the order": Deed(_reverse, needs=(IN_TURN,)),
        "end the round": Deed(_end_round, needs=(ROUNDS,)),
        "set off a random event": Deed(_set_off_random_event),
        "go out": Deed(lambda now, _: _leave(now, WentOut(now.seat))),
        "go out safe": Deed(_go_out_safe),
        "win": Deed(lambda now, _: now.play.end(now.seat)),
        "end the game, won by the most {things}": Deed(partial(_end_by_count, 1)),
        "end the game, won by the fewest {things}": Deed(partial(_end_by_count, -1)),
    }
