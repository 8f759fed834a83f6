"""Deals the game, and decides whose turn comes next."""

from components.table.agenda import GO, Scope, Turns
from components.table.events import TurnBegan
from components.table.games import Order
from components.table.pieces import TurnsOwed
from systems.engine.world import System, World
from systems.table.language import Language, Occasion, Play
from systems.table.words.cards import draw
from systems.table.words.flow import GAME_STARTS, TURN_ENDS, TURN_STARTS
from systems.table.words.gems import gain_gems

_EXTRA, _MISSED = 1, -1  # the sign that each kind of turn has in `TurnsOwed`


class Deal(System[Play]):
    """Gives each player their first Gems and cards, and fires the rules for "game starts"."""

    def process(self, world: World, turn: Play) -> None:
        for seat in turn.still_in:
            gain_gems(turn, seat, turn.game.setup.gems)
        for seat in turn.still_in:
            draw(turn, seat, turn.game.setup.cards)
        turn.fire(GAME_STARTS, *map(Scope, turn.still_in))
        turn.then("turn")


class BeginTurn(System[Play]):
    """Finds who moves next, and queues the whole of their turn."""

    def process(self, world: World, turn: Play) -> None:
        before = world.one(Turns)
        if turn.turns_begun:  # a game with no choices in it must still let go between turns
            turn.ask(turn.still_in[0], (GO,))
            return
        turn.turns_begun, turn.effort = 1, 0
        movers = self._movers(turn, before.movers)
        world.put(Turns(before.count + 1, movers))
        turn.tell(TurnBegan(movers))
        turn.fire(TURN_STARTS, *map(Scope, movers))
        for stage in ("muster", "close", "turn"):
            turn.then(stage, movers)

    def _movers(self, play: Play, last: tuple[int, ...]) -> tuple[int, ...]:
        seats = play.still_in
        if play.game.order is Order.TOGETHER:
            return tuple([seat for seat in seats if not self._use_up(play, seat, _MISSED)])
        mover = last[0] if last else -1
        if mover in seats and self._use_up(play, mover, _EXTRA):
            return (mover,)
        while True:
            mover = next((seat for seat in seats if seat > mover), seats[0])
            if not self._use_up(play, mover, _MISSED):
                return (mover,)

    def _use_up(self, play: Play, seat: int, sign: int) -> bool:
        """Use up one extra turn or missed turn, and return whether the player had one."""
        owed = play.get(seat, TurnsOwed).count
        if owed * sign > 0:
            play.set(seat, TurnsOwed(owed - sign))
        return owed * sign > 0


class CloseTurn(System[Play]):
    """Fires the rules for "turn ends"."""

    def process(self, world: World, turn: Play) -> None:
        turn.fire(TURN_ENDS, *map(Scope, turn.step.seats))


def plugin(language: Language) -> None:
    language.occasions |= dict.fromkeys((GAME_STARTS, TURN_STARTS, TURN_ENDS), Occasion())
    language.schedule.add("deal", "core:deal", Deal())
    language.schedule.add("turn", "core:begin_turn", BeginTurn())
    language.schedule.add("close", "core:close_turn", CloseTurn())
