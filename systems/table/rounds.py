"""Begins and ends rounds, in a game that has them."""

from dataclasses import replace

from components.table.agenda import GO, Scope, TableRound, Turns
from components.table.events import RoundBegan, RoundEnded
from components.table.games import Once, Rounds
from components.table.pieces import Latest, TurnsOwed
from systems.engine.world import System, World
from systems.table.dealing import deal_cards, gather_cards
from systems.table.language import Language, Occasion, Play
from systems.table.needs import ROUNDS
from systems.table.once import free_again
from systems.table.turns import MISSED, use_up_turn
from systems.table.words.rivals import seat_after

ROUND_STARTS, ROUND_ENDS = "round starts", "round ends"


class BeginRound(System[Play]):
    """Starts the next round, with a new deal if the game has one, and fires "round starts"."""

    def process(self, world: World, turn: Play) -> None:
        number = world.one(TableRound).number + 1
        deals_again = number > 1 and turn.game.setup.each_round
        if deals_again and turn.answer is None:  # the players may want to look at the cards first
            turn.ask(turn.still_in[0], (GO,))
            return
        world.put(TableRound(number))
        free_again(turn, Once.ROUND)
        for seat in turn.still_in:
            turn.set(seat, Latest())
        turn.tell(RoundBegan(number))
        if deals_again:
            gather_cards(turn)
            deal_cards(turn)
        turn.fire(ROUND_STARTS, *map(Scope, turn.still_in))


class CloseRound(System[Play]):
    """After each turn, ends the round if it is over, and fires "round ends"."""

    def process(self, world: World, turn: Play) -> None:
        so_far = world.one(TableRound)
        waiting = [seat for seat in turn.still_in if seat not in so_far.played]
        if not so_far.over:
            if turn.game.rounds is Rounds.BY_RULE or self._has_a_turn_to_come(turn, waiting):
                return
            self._miss_last_turns(turn, waiting)
        turn.tell(RoundEnded(so_far.number))
        turn.fire(ROUND_ENDS, *map(Scope, turn.still_in))
        turn.then("round")

    def _miss_last_turns(self, play: Play, waiting: list[int]) -> None:
        """The players who are left all miss their turns, so the next round starts beyond them."""
        for seat in waiting:
            use_up_turn(play, seat, MISSED)
        turns, others = play.world.one(Turns), [s for s in play.still_in if s not in waiting]
        if waiting and others and turns.movers and turns.claimed is None:
            first = seat_after(turns.movers[0], others, backwards=turns.backwards)
            play.world.put(replace(turns, claimed=first))

    def _has_a_turn_to_come(self, play: Play, waiting: list[int]) -> bool:
        movers = [seat for seat in play.world.one(Turns).movers if seat in play.still_in]
        extra = any(play.get(seat, TurnsOwed).count > 0 for seat in movers)
        return extra or any(play.get(seat, TurnsOwed).count >= 0 for seat in waiting)


def plugin(language: Language) -> None:
    language.occasions |= dict.fromkeys((ROUND_STARTS, ROUND_ENDS), Occasion((ROUNDS,)))
    language.add_amount("the round", lambda now: now.world.one(TableRound).number, ROUNDS)
    language.schedule.add("round", "core:begin_round", BeginRound())
    language.schedule.add("close round", "core:close_round", CloseRound())
