"""Deals the game, and decides whose turn comes next."""

from dataclasses import replace

from components.table.agenda import GO, Scope, TableRound, Turns
from components.table.events import TurnBegan
from components.table.games import Once, Order, Rounds
from components.table.pieces import TurnsOwed
from components.world import ROOT
from systems.engine.world import System, World
from systems.table.dealing import deal_cards
from systems.table.language import Language, Occasion, Play
from systems.table.once import free_again
from systems.table.words.flow import GAME_STARTS, TURN_ENDS, TURN_STARTS
from systems.table.words.gems import gain_gems
from systems.table.words.rivals import seat_after

EXTRA, MISSED = 1, -1  # the sign that each kind of turn has in `TurnsOwed`


def use_up_turn(play: Play, seat: int, sign: int) -> bool:
    """Use up one extra turn or missed turn, and return whether the player had one."""
    owed = play.get(seat, TurnsOwed).count
    if owed * sign > 0:
        play.set(seat, TurnsOwed(owed - sign))
    return owed * sign > 0


class Deal(System[Play]):
    """Gives each player their first Gems and cards, and fires the rules for "game starts"."""

    def process(self, world: World, turn: Play) -> None:
        for seat in turn.still_in:
            gain_gems(turn, seat, turn.game.setup.gems)
        deal_cards(turn)
        turn.fire(GAME_STARTS, *map(Scope, turn.still_in))
        if turn.game.rounds is not Rounds.NONE:
            turn.then("round")
        turn.then("turn")


class BeginTurn(System[Play]):
    """Finds who moves next, and queues the whole of their turn."""

    def process(self, world: World, turn: Play) -> None:
        before = world.one(Turns)
        if turn.turns_begun:  # a game with no choices in it must still let go between turns
            turn.ask(turn.still_in[0], (GO,))
            return
        turn.turns_begun, turn.effort = 1, 0
        movers = self._movers(turn, before)
        world.put(Turns(before.count + 1, movers, before.backwards))
        free_again(turn, Once.TURN)
        turn.tell(TurnBegan(movers))
        turn.fire(TURN_STARTS, *map(Scope, movers))
        closing = ("close",) if turn.game.rounds is Rounds.NONE else ("close", "close round")
        for stage in ("muster", *closing, "turn"):
            turn.then(stage, movers)

    def _movers(self, play: Play, before: Turns) -> tuple[int, ...]:
        seats = play.still_in
        if play.game.order is Order.TOGETHER:
            return tuple([seat for seat in seats if self._takes_turn(play, seat)])
        if before.claimed in seats and self._takes_turn(play, before.claimed):
            return (before.claimed,)
        mover = before.movers[0] if before.movers else -1
        if mover in seats and use_up_turn(play, mover, EXTRA):
            return (mover,)
        while True:
            mover = seat_after(mover, self._due(play) or seats, backwards=before.backwards)
            if self._takes_turn(play, mover):
                return (mover,)

    def _due(self, play: Play) -> list[int]:
        """Where a round is one turn each, list the players who have not had theirs."""
        if play.game.rounds is not Rounds.ONE_TURN_EACH:
            return []
        return [seat for seat in play.still_in if seat not in play.world.one(TableRound).played]

    def _takes_turn(self, play: Play, seat: int) -> bool:
        """A player's turn has come. Return whether they take it, or have to miss it."""
        so_far = play.world.find(ROOT, TableRound)
        if so_far is not None and seat not in so_far.played:
            play.world.put(replace(so_far, played=(*so_far.played, seat)))
        return not use_up_turn(play, seat, MISSED)


class CloseTurn(System[Play]):
    """Fires the rules for "turn ends"."""

    def process(self, world: World, turn: Play) -> None:
        turn.fire(TURN_ENDS, *map(Scope, turn.step.seats))


def plugin(language: Language) -> None:
    language.occasions |= dict.fromkeys((GAME_STARTS, TURN_STARTS, TURN_ENDS), Occasion())
    language.schedule.add("deal", "core:deal", Deal())
    language.schedule.add("turn", "core:begin_turn", BeginTurn())
    language.schedule.add("close", "core:close_turn", CloseTurn())
