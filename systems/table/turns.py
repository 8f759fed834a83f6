"""Dealing, and whose turn comes next."""

from components.table.agenda import GO, Scope, Turns
from components.table.events import TurnBegan
from components.table.games import Order
from components.table.pieces import TurnsOwed
from systems.engine.world import System, World
from systems.table.language import Language, Occasion
from systems.table.play import Play
from systems.table.words.cards import draw
from systems.table.words.gems import gain_gems

GAME_STARTS, TURN_STARTS, TURN_ENDS = "game starts", "turn starts", "turn ends"


class Deal(System[Play]):
    def process(self, world: World, turn: Play) -> None:
        for seat in turn.still_in:
            gain_gems(turn, seat, turn.game.setup.gems)
        for seat in turn.still_in:
            draw(turn, seat, turn.game.setup.cards)
        turn.fire(GAME_STARTS, *map(Scope, turn.still_in))
        turn.then("turn")


class BeginTurn(System[Play]):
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
            return tuple([seat for seat in seats if not self._settles(play, seat, -1)])
        mover = last[0] if last else -1
        if mover in seats and self._settles(play, mover, 1):
            return (mover,)
        while True:
            mover = next((seat for seat in seats if seat > mover), seats[0])
            if not self._settles(play, mover, -1):
                return (mover,)

    def _settles(self, play: Play, seat: int, sign: int) -> bool:
        """Use up one extra turn (1) or missed turn (-1), if the player has one."""
        owed = play.get(seat, TurnsOwed).count
        if owed * sign > 0:
            play.set(seat, TurnsOwed(owed - sign))
        return owed * sign > 0


class CloseTurn(System[Play]):
    def process(self, world: World, turn: Play) -> None:
        turn.fire(TURN_ENDS, *map(Scope, turn.step.seats))


def plugin(language: Language) -> None:
    language.occasions |= dict.fromkeys((GAME_STARTS, TURN_STARTS, TURN_ENDS), Occasion())
    language.schedule.add("deal", "core:deal", Deal())
    language.schedule.add("turn", "core:begin_turn", BeginTurn())
    language.schedule.add("close", "core:close_turn", CloseTurn())
